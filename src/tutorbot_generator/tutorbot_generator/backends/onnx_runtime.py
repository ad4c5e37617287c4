"""The default backend: the quantised export."""

import onnxruntime

from tutorbot_generator.model import Model
from tutorbot_generator.weights import Floats, Ids


def one_thread_session(graph: bytes | str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])


class OnnxBackend:
    def __init__(self, model: Model) -> None:
        self._session = one_thread_session(model.graph)

    def step(
        self, tokens: Ids, keywords: Ids, controls: Ids, state: Floats
    ) -> tuple[Floats, Floats]:
        inputs = {"tokens": tokens, "keywords": keywords, "controls": controls, "state": state}
        logits, state = self._session.run(["logits", "next_state"], inputs)
        return logits, state

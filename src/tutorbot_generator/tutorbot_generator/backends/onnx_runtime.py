"""The default backend: the quantised export."""

from tutorbot_generator.model import Model
from tutorbot_generator.weights import Floats, Ids
from tutorbot_runtime.onnx_sessions import open_session


class OnnxBackend:
    def __init__(self, model: Model) -> None:
        self._session = open_session(model.graph)

    def step(
        self, tokens: Ids, keywords: Ids, controls: Ids, state: Floats
    ) -> tuple[Floats, Floats]:
        inputs = {"tokens": tokens, "keywords": keywords, "controls": controls, "state": state}
        logits, state = self._session.run(["logits", "next_state"], inputs)
        return logits, state

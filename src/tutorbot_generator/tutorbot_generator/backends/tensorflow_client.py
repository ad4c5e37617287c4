"""The TensorFlow backend. It runs in a child process, in the environment that has TensorFlow."""

import pickle
import weakref

from tutorbot_generator import tensorflow_process
from tutorbot_generator.model import Model
from tutorbot_generator.weights import Floats, Ids
from tutorbot_runtime.errors import UserError


class TensorFlowBackend:
    def __init__(self, model: Model) -> None:
        self._process = tensorflow_process.start("tutorbot_generator.backends.tensorflow_server")
        # The child ends when its input closes, which also happens if this process is killed.
        weakref.finalize(self, self._process.communicate)
        self._ask(model.graph)

    def step(
        self, tokens: Ids, keywords: Ids, controls: Ids, state: Floats
    ) -> tuple[Floats, Floats]:
        logits, state = self._ask((tokens, keywords, controls, state))
        return logits, state

    def _ask(self, request: object) -> list[Floats]:
        process = self._process
        assert process.stdin and process.stdout
        try:
            pickle.dump(request, process.stdin)
            process.stdin.flush()
            return list(pickle.load(process.stdout))
        except (EOFError, BrokenPipeError) as error:
            raise UserError("the TensorFlow process has stopped") from error

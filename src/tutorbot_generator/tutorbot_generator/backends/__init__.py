"""What runs the network for one word, with its state carried by the caller."""

from typing import Protocol

from tutorbot_generator.model import Model
from tutorbot_generator.weights import Floats, Ids
from tutorbot_runtime.errors import UserError


class Backend(Protocol):
    def step(
        self, tokens: Ids, keywords: Ids, controls: Ids, state: Floats
    ) -> tuple[Floats, Floats]:
        """The logits of each row's next word, and its next state."""
        ...


def load_backend(name: str, model: Model) -> Backend:
    if name == "onnx":
        from tutorbot_generator.backends.onnx_runtime import OnnxBackend

        return OnnxBackend(model)
    if name == "tensorflow":
        from tutorbot_generator.backends.tensorflow_client import TensorFlowBackend

        return TensorFlowBackend(model)
    raise UserError(f"no backend is called {name!r}: choose from onnx, tensorflow")

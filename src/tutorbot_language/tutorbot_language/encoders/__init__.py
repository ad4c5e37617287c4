"""Ways to turn a sentence into a vector."""

from tutorbot_language.encoders.base import Encoder
from tutorbot_runtime.plugins import Plugins

ENCODERS = Plugins[type[Encoder]]("tutorbot.encoders", "encoder")
DEFAULT = "fused"


def make_encoder(name: str, for_examples: bool = False, chinese: bool = False) -> Encoder:
    return ENCODERS.load(name).create(for_examples, chinese)

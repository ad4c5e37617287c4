"""Text-to-speech engines, one a file, behind one interface."""

from collections.abc import Callable
from typing import Protocol

from tutorbot_runtime.plugins import Plugins
from tutorbot_speech.sound import Samples


class Voice(Protocol):
    def render(self, text: str, language: str, rate: float) -> Samples:
        """One clause at VOICE_RATE. A `rate` below 1 is slower."""


VOICES = Plugins[Callable[[str], Voice]]("tutorbot.voices", "voice")


def load_voice(name: str) -> Voice:
    """ENGINE or ENGINE:MODEL. Any other name is that of one of Piper's models."""
    engine, _, model = name.partition(":")
    if engine not in VOICES.names:
        engine, model = "piper", name
    return VOICES.load(engine)(model)

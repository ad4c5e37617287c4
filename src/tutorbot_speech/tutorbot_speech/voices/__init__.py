"""Text-to-speech engines, one a file, behind one interface."""

from typing import Protocol

from tutorbot_speech.sound import Samples


class Voice(Protocol):
    def render(self, text: str, language: str, rate: float) -> Samples:
        """One clause at VOICE_RATE. A `rate` below 1 is slower."""

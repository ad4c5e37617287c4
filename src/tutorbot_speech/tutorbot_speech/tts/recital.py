"""Says texts one after another without a node, aloud or into a file."""

import time
from pathlib import Path

from tutorbot_runtime.errors import UserError
from tutorbot_speech.audio.files import WavFile
from tutorbot_speech.audio.loudspeaker import Loudspeaker
from tutorbot_speech.sound import VOICE_RATE
from tutorbot_speech.tts.synthesis import FASTEST, SLOWEST, Synthesiser


class Recital:
    def __init__(self, voice: str, loudspeaker: str, out: Path | None) -> None:
        if out and out.suffix.lower() not in ("", ".wav"):
            raise UserError(f"{out} would be a WAV file: end its name in .wav")
        self._synthesiser = Synthesiser(voice)
        self._out = out
        self._file: WavFile | None = None
        self._loudspeaker = None if out else Loudspeaker(loudspeaker)

    def say(self, text: str, language: str, rate: float) -> float:
        """Returns the length in seconds, once it has all been played or written."""
        if not SLOWEST <= rate <= FASTEST:
            raise UserError(f"the rate must be from {SLOWEST:g} to {FASTEST:g}")
        length = 0
        for samples in self._synthesiser.stream(text, language, rate):
            length += len(samples)
            if self._out:
                # Opened only now, so that a failure leaves an earlier file alone.
                self._file = self._file or WavFile(self._out, VOICE_RATE)
                self._file.append(samples)
            elif self._loudspeaker:
                self._drain(self._loudspeaker, to_s=1.0)
                self._loudspeaker.play(samples)
        if self._loudspeaker:
            self._drain(self._loudspeaker, to_s=0.0)
        return length / VOICE_RATE

    def close(self) -> None:
        self._synthesiser.close()
        if self._file:
            self._file.close()
        if self._loudspeaker:
            self._loudspeaker.device.close()

    @staticmethod
    def _drain(loudspeaker: Loudspeaker, to_s: float) -> None:
        while loudspeaker.waiting_s > to_s and not loudspeaker.device.problem:
            time.sleep(0.02)
        if loudspeaker.device.problem:
            raise UserError(f"{loudspeaker.device.problem}, or use --out FILE")

"""The robot's own voice: its loudspeaker or, without one, a file."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tutorbot_runtime.errors import UserError
from tutorbot_speech.audio.files import WavFile
from tutorbot_speech.audio.loudspeaker import Loudspeaker
from tutorbot_speech.sound import VOICE_RATE, Samples
from tutorbot_speech.tts.clauses import Clause
from tutorbot_speech.tts.speaking import Outlet, Speech

AHEAD_S = 0.06


@dataclass
class Aloud:
    """An Outlet. `on_sound` gets each clause that is played, and the wall time of its start;
    `elsewhere` gets each that there is no loudspeaker for."""

    loudspeaker: Loudspeaker | None
    fallback_file: Path | None = None
    on_speaking: Callable[[bool], None] = lambda _: None
    on_sound: Callable[[Clause, Samples, float], None] = lambda *_: None
    elsewhere: Outlet | None = None
    first_sound_ms: float = 0.0
    _file: WavFile | None = None
    _speaking: bool = False
    _current: Speech | None = None
    _diverted: Speech | None = None
    _silent_from: float = 0.0

    @property
    def problem(self) -> str:
        return self.loudspeaker.device.problem if self.loudspeaker else ""

    def is_busy(self, finishing: bool) -> bool:
        if not self.loudspeaker:
            return False
        if self.problem:
            if self.loudspeaker.waiting_s:
                raise UserError(self.problem)
            return False
        if finishing:
            # The last clause's pause need not be waited for, or the robot would be deaf in it.
            return self.loudspeaker.waiting_s > 0.25 or time.time() < self._silent_from
        return self.loudspeaker.waiting_s > AHEAD_S

    def put(self, speech: Speech, clause: Clause, samples: Samples) -> None:
        start = time.time()
        if self.loudspeaker and not self.problem:
            self._set_speaking(True)
            start = self.loudspeaker.play(samples)
            self._silent_from = start + len(samples) / VOICE_RATE - clause.pause_s
            self.on_sound(clause, samples, start)
        else:
            if self.elsewhere:
                self._diverted = speech
                self.elsewhere.put(speech, clause, samples)
            speech.problem = "" if self.fallback_file else self.problem
            if self.fallback_file:
                self._file = self._file or WavFile(self.fallback_file, VOICE_RATE, keep=True)
                self._file.append(samples)
        if speech is not self._current:
            self._current, self.first_sound_ms = speech, (start - speech.asked) * 1000

    def end(self, speech: Speech, is_last: bool) -> None:
        if self.loudspeaker:
            self.loudspeaker.clear()
        if self.elsewhere and speech is self._diverted:
            self.elsewhere.end(speech, is_last)
        self._silent_from = 0.0
        if is_last:
            self._set_speaking(False)

    def close(self) -> None:
        if self.loudspeaker:
            self.loudspeaker.device.close()
        if self._file:
            self._file.close()

    def _set_speaking(self, speaking: bool) -> None:
        if speaking != self._speaking:
            self._speaking = speaking
            self.on_speaking(speaking)

"""Turns text into sound, with the right voice for each clause."""

import atexit
import math
from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np
import soxr

from tutorbot_runtime.errors import UserError
from tutorbot_speech.sound import RATE, VOICE_RATE, Samples, silence
from tutorbot_speech.tts.clauses import Clause, split_clauses
from tutorbot_speech.voices.process import PYTTSX3, VoiceProcess

DEFAULT_VOICE = "piper"
PIPER_NAMES = {
    "piper": "en_US-john-medium",
    "american": "en_US-john-medium",
    "british": "en_GB-cori-high",
}
SLOWEST, FASTEST = 0.5, 2.0
# About 30 MB at the most.
CACHED_CLAUSES, CACHED_CHARACTERS = 128, 48


class Synthesiser:
    """`voice` speaks English. Chinese is always pyttsx3's."""

    def __init__(self, voice: str = DEFAULT_VOICE, niceness: int = 0) -> None:
        self._niceness = niceness
        self._english = PIPER_NAMES.get(voice, voice)
        self.engines: dict[str, VoiceProcess] = {}
        self._cached = lru_cache(CACHED_CLAUSES)(self._render)

    @property
    def problem(self) -> str:
        """Why an engine is failing now; empty if none is."""
        return next((each.problem for each in self.engines.copy().values() if each.problem), "")

    def start(self, language: str) -> VoiceProcess:
        """The language's engine, which loads in the background."""
        name = self._english if language == "en" else PYTTSX3
        if name not in self.engines:
            self.engines[name] = VoiceProcess(name, self._niceness)
        return self.engines[name]

    def render(self, clause: Clause, rate: float = 1.0) -> Samples:
        """At VOICE_RATE, from the first sound to the end of the pause that follows."""
        rate = min(max(rate, SLOWEST), FASTEST) if rate > 0 and math.isfinite(rate) else 1.0
        is_short = len(clause.text) <= CACHED_CHARACTERS
        return (self._cached if is_short else self._render)(clause, round(rate, 2))

    def stream(self, text: str, language: str = "", rate: float = 1.0) -> Iterator[Samples]:
        clauses = split_clauses(text, language)
        if not clauses:
            raise UserError("there are no words to say")
        return (self.render(clause, rate) for clause in clauses)

    def close(self) -> None:
        for engine in self.engines.values():
            engine.close()

    def _render(self, clause: Clause, rate: float) -> Samples:
        samples = self.start(clause.language).render(clause.text, clause.language, rate)
        audible = np.flatnonzero(np.abs(samples) > 0.004)
        if len(audible):
            samples = samples[max(audible[0] - 100, 0) : audible[-1] + 400]
        return np.concatenate([samples, silence(clause.pause_s / rate, VOICE_RATE)])


@cache
def _shared_synthesiser(voice: str) -> Synthesiser:
    synthesiser = Synthesiser(voice)
    atexit.register(synthesiser.close)
    return synthesiser


def synthesise(text: str, voice: str = DEFAULT_VOICE, language: str = "") -> Samples:
    """The text at RATE. It sounds the same every time."""
    samples = np.concatenate(list(_shared_synthesiser(voice).stream(text, language)))
    return np.asarray(soxr.resample(samples, VOICE_RATE, RATE))

"""Sound as the package passes it around: mono float32 from -1 to 1."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Samples = NDArray[np.float32]

RATE = 16_000
VOICE_RATE = 22_050


def from_int16(samples: ArrayLike, channels: int = 1) -> Samples:
    frames = np.asarray(samples, np.float32).reshape(-1, channels)
    return np.asarray(frames.mean(axis=1) / 32768, np.float32)


def to_int16(samples: Samples) -> NDArray[np.int16]:
    return np.asarray(np.clip(np.rint(samples * 32768), -32768, 32767), np.int16)


def silence(seconds: float, rate: int = RATE) -> Samples:
    return np.zeros(round(seconds * rate), np.float32)


class SampleClock:
    """Wall time by counting samples, because echo cancellation cannot bear a callback's jitter."""

    def __init__(self, rate: int) -> None:
        self.origin = 0.0
        self._rate, self._count = rate, 0
        self._off_for = 0

    def stamp(self, count: int, roughly: float) -> float:
        """The time of the first of `count` samples."""
        error_s = roughly - (self.origin + self._count / self._rate)
        self._off_for = self._off_for + count if abs(error_s) > 0.05 else 0
        # Late callbacks catch up. An error that lasts means that samples were lost.
        if self._off_for > self._rate / 2 or abs(error_s) > 0.5:
            self.origin, self._count, self._off_for = roughly, 0, 0
        self._count += count
        return self.origin + (self._count - count) / self._rate

"""Plays sound, and says when it will be heard."""

import threading
import time

import numpy as np
import soxr

from tutorbot_speech.audio.devices import Device
from tutorbot_speech.sound import VOICE_RATE, Samples, silence


class Loudspeaker:
    def __init__(self, name: str) -> None:
        self._lock = threading.Lock()
        self._waiting = silence(0)
        self._next_block = 0.0
        self.device = Device("output", name, self._fill)

    @property
    def waiting_s(self) -> float:
        """How much sound the device has yet to take."""
        return len(self._waiting) / (self.device.rate or 1)

    def play(self, samples: Samples) -> float:
        """Queues sound at VOICE_RATE, and gives the wall time at which it will start."""
        converted = soxr.resample(samples, VOICE_RATE, self.device.rate)
        with self._lock:
            start = (self._next_block or time.time()) + self.waiting_s
            self._waiting = np.concatenate([self._waiting, converted])
        return start

    def clear(self) -> None:
        with self._lock:
            self._waiting = silence(0)

    def _fill(self, block: Samples, rate: int, start: float) -> None:
        with self._lock:
            taken, self._waiting = self._waiting[: len(block)], self._waiting[len(block) :]
            self._next_block = start + len(block) / rate
        block[: len(taken)] = taken
        block[len(taken) :] = 0

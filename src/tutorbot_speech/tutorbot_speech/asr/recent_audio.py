"""Keeps the sound of the last turns in memory, for a node that judges pronunciation."""

import threading
import time

from tutorbot_speech.sound import RATE, Samples, silence

KEPT_S = 60.0
MOST_SAMPLES = 600 * RATE


class RecentAudio:
    def __init__(self) -> None:
        self._kept: dict[tuple[str, str], tuple[float, Samples]] = {}
        self._lock = threading.Lock()

    def add(self, seat: str, turn: str, samples: Samples) -> None:
        with self._lock:
            self._kept[seat, turn] = time.monotonic(), samples

    def get(self, seat: str, turn: str) -> Samples:
        return self._kept.get((seat, turn), (0.0, silence(0)))[1]

    def forget_old(self) -> None:
        with self._lock:
            total = 0
            for key, (added, samples) in reversed(self._kept.copy().items()):
                total += len(samples)
                if total > MOST_SAMPLES or time.monotonic() - added > KEPT_S:
                    del self._kept[key]

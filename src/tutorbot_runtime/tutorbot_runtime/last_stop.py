"""When the robot was last told to stop, by the wall clock."""

import math
import time

_JITTER_S = 1.0


class LastStop:
    def __init__(self) -> None:
        self._at = -math.inf

    @property
    def at(self) -> float:
        # The clock was set back, and the stop would outdate every turn until it caught up.
        if self._at > time.time() + _JITTER_S:
            self._at = -math.inf
        return self._at

    def note(self, when: float) -> None:
        self._at = max(self.at, when)

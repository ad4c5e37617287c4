"""A node that was frozen reads old input as new, which could then pass for later than a stop."""

import math
import time
from typing import Any

from tutorbot_runtime.ros.node import TutorbotNode

_TICK_S, _HELD_UP_S = 0.2, 0.7
_CATCHING_UP_S = 1.0


class HoldUps:
    def __init__(self, node: TutorbotNode[Any]) -> None:
        self._ticked = math.inf
        self._last = (-math.inf, -math.inf)
        node.create_wall_timer(_TICK_S, self._tick)

    def earliest(self, read_at: float) -> float:
        """The wall time since which input that was read at `read_at` may have been waiting."""
        self._tick()
        began, caught_up = self._last
        return began if began < read_at < caught_up else read_at

    def catch_up(self) -> None:
        """Blocks a worker until any stop that came during a hold-up has been read."""
        self._tick()
        time.sleep(min(max(0.0, self._last[1] - time.time()), _CATCHING_UP_S))

    def _tick(self) -> None:
        ticked, now = self._ticked, time.time()
        if now - ticked > _HELD_UP_S:
            self._last = (ticked, now + _CATCHING_UP_S)
        self._ticked = now

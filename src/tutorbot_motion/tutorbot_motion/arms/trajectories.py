"""Gives a path through joint space its timing, within the joints' limits."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
import ruckig

from tutorbot_motion.geometry import Array

Path = Sequence[Array]

# Gazebo's controller does not interpolate, so the points are dense.
PERIOD_S = 0.02
_SHARE_OF_LIMIT = 0.85
_TIME_TO_SPEED_S = 0.16
_TIME_TO_ACCELERATION_S = 0.06


def timed(paths: Iterable[Path], max_speeds: Array, speed: float = 1.0) -> Array:
    """A posture for every PERIOD_S. The joints pause between one path and the next."""
    pieces = [_timed(np.array(path), max_speeds, speed * _SHARE_OF_LIMIT) for path in paths]
    return np.concatenate(pieces)


def _timed(path: Array, max_speeds: Array, speed: float) -> Array:
    # Progress is measured in the seconds that the slowest joint needs at its limit.
    steps_s = (np.abs(np.diff(path, axis=0)) / max_speeds).max(axis=1, initial=0)
    marks_s = np.concatenate([[0], np.cumsum(steps_s)])
    if marks_s[-1] < 1e-4:
        return path[-1:]
    places = np.interp(_progress(float(marks_s[-1]), speed), marks_s, np.arange(len(path)))
    before = np.minimum(places.astype(int), len(path) - 2)
    return np.asarray(path[before] + (places - before)[:, None] * np.diff(path, axis=0)[before])


# Gestures go to and fro by the same amounts.
@lru_cache(64)
def _progress(length_s: float, speed: float) -> list[float]:
    request = ruckig.InputParameter(1)
    request.target_position = [length_s]
    request.max_velocity = [speed]
    request.max_acceleration = [speed**2 / _TIME_TO_SPEED_S]
    request.max_jerk = [speed**3 / _TIME_TO_SPEED_S / _TIME_TO_ACCELERATION_S]
    profile = ruckig.Trajectory(1)
    ruckig.Ruckig(1).calculate(request, profile)
    times = np.arange(PERIOD_S, profile.duration + PERIOD_S, PERIOD_S)
    return [profile.at_time(time)[0][0] for time in times]

"""Gains with their confidence intervals, and the difference adjusted for the pre-test (ANCOVA)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import stdtr, stdtrit

from tutorbot_tutor.lesson import LEVELS
from tutorbot_tutor.study.groups import GROUPS, Pair

Interval = tuple[float, float]


@dataclass(frozen=True)
class Gain:
    group: str
    learners: int
    pre: float
    post: float
    gain: float
    interval: Interval | None


@dataclass(frozen=True)
class Effect:
    """Robot minus control, in bands. Its size is Hedges' g: over the post-test's pooled spread."""

    difference: float
    interval: Interval
    p: float
    effect_size: float


@dataclass(frozen=True)
class Comparison:
    level: str  # "all" for everyone
    gains: list[Gain]
    effect: Effect | None


def compare(pairs: Sequence[Pair]) -> list[Comparison]:
    levels = sorted(
        {pair.level for pair in pairs} - {""}, key=lambda each: (*LEVELS, each).index(each)
    )
    subsets = {"all": list(pairs)} | {
        level: [pair for pair in pairs if pair.level == level] for level in levels
    }
    return [
        Comparison(level, [gain for group in GROUPS if (gain := _gain(group, own))], _effect(own))
        for level, own in subsets.items()
        if own
    ]


def _gain(group: str, pairs: Sequence[Pair]) -> Gain | None:
    bands = np.array([(pair.pre, pair.post) for pair in pairs if pair.group == group])
    if not (count := len(bands)):
        return None
    gains = bands[:, 1] - bands[:, 0]
    mean = float(gains.mean())
    interval = (
        _interval(mean, gains.std(ddof=1) / math.sqrt(count), count - 1) if count > 1 else None
    )
    return Gain(group, count, float(bands[:, 0].mean()), float(bands[:, 1].mean()), mean, interval)


def _effect(pairs: Sequence[Pair]) -> Effect | None:
    """None with fewer than two learners in a group, or with no spread to judge by."""
    is_robot = np.array([pair.group == "robot" for pair in pairs])
    pre, post = np.array([(pair.pre, pair.post) for pair in pairs]).T
    if min(is_robot.sum(), (~is_robot).sum()) < 2:
        return None
    design = np.column_stack([np.ones(len(pairs)), is_robot, *[pre] * bool(np.ptp(pre))])
    weights, _, rank, _ = np.linalg.lstsq(design, post, rcond=None)
    freedom = len(pairs) - int(rank)
    variance = ((post - design @ weights) ** 2).sum() / freedom
    if rank < design.shape[1] or variance < 1e-12:
        return None
    difference = float(weights[1])
    error = math.sqrt(variance * np.linalg.inv(design.T @ design)[1, 1])
    within = sum(post[side].var() * side.sum() for side in (is_robot, ~is_robot))
    size = difference / math.sqrt(within / (len(pairs) - 2)) * (1 - 3 / (4 * len(pairs) - 9))
    p = float(2 * stdtr(freedom, -abs(difference) / error))
    return Effect(difference, _interval(difference, error, freedom), p, size)


def _interval(mean: float, error: float, freedom: int) -> Interval:
    reach = float(stdtrit(freedom, 0.975) * error)
    return mean - reach, mean + reach

"""Brings a hand down to a grip, driving first if it is out of reach."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tutorbot_motion.actor import Actor
from tutorbot_motion.arms.planner import Grip
from tutorbot_motion.arms.trajectories import Path
from tutorbot_motion.geometry import Pose
from tutorbot_motion.refusals import Cause, Refusal
from tutorbot_motion.situation import Situation
from tutorbot_motion.skills.travel import around

Grips = Callable[[Situation], Sequence[Grip]]

_DESCENT_SPEED = 0.6
_GRIPS_A_STANCE = 6
_STANCES = 12
_STANDING_GAP_M = 0.07
# How many seconds of driving it is worth to stretch a metre less.
_STRETCH_S_PER_M = 8.0


@dataclass(frozen=True)
class Reach:
    situation: Situation
    grip: Grip
    transit: list[Path]
    descent: Path


def get_within_reach(actor: Actor, subject: str, grips: Grips, touching: Collection[str]) -> Reach:
    """`grips` gives the alternatives. The first says where to drive if none is in reach."""
    for drives_left in (2, 1, 0):
        situation = actor.observe()
        if reach := plan_reach(actor, situation, grips(situation), touching):
            return reach
        if drives_left:
            actor.drive_to([_stance(actor, situation, subject, grips, touching)])
    raise Refusal(Cause.OUT_OF_REACH, subject)


def plan_reach(
    actor: Actor, situation: Situation, grips: Sequence[Grip], touching: Collection[str]
) -> Reach | None:
    base = situation.base
    near = [
        grip
        for grip in grips
        if base.distance_m(grip.position) < grip.arm.reach_m
        and abs(base.bearing(grip.position)) < 1.1
    ]
    for grip in sorted(near, key=lambda grip: _stretch_m(base, grip))[:_GRIPS_A_STANCE]:
        actor.body.check()
        if descent := actor.arms.descent(situation, grip, touching):
            try:
                return Reach(situation, grip, actor.arms.move(situation, descent[0]), descent)
            except Refusal:
                continue
    return None


def go_down(actor: Actor, reach: Reach, *then: Path) -> None:
    """The last stretch is slow, for a quick stop would make the hand overshoot."""
    actor.body.play(reach.transit)
    actor.body.play([reach.descent, *then], _DESCENT_SPEED)


def withdrawal(actor: Actor, situation: Situation, ascent: Path) -> list[Path]:
    """Up along `ascent`, and back to rest."""
    above = situation.standing_at(situation.base, ascent[-1])
    return [ascent, *actor.arms.move(above, actor.kinematics.rest)]


def _stretch_m(base: Pose, grip: Grip) -> float:
    return float(np.linalg.norm(base.inner(grip.position) - grip.arm.easy_reach_m))


def _stance(
    actor: Actor, situation: Situation, subject: str, grips: Grips, touching: Collection[str]
) -> Pose:
    wanted = grips(situation)
    stances = list(_stances(actor, wanted))
    ways = actor.ways_to(stances) if stances else []
    if stances and not ways and len(situation.unmapped_obstacles):
        raise Refusal(Cause.BLOCKED, detail=f"no free way leads to {subject}")
    ways.sort(
        key=lambda way: way[0] + _STRETCH_S_PER_M * min(_stretch_m(way[1], g) for g in wanted)
    )
    for _, stance, _ in ways[:_STANCES]:
        there = situation.standing_at(stance, actor.kinematics.rest)
        if plan_reach(actor, there, grips(there), touching):
            return stance
    raise Refusal(Cause.OUT_OF_REACH, subject)


def _stances(actor: Actor, grips: Sequence[Grip]) -> Iterator[Pose]:
    """From each side, the nearest pose to the first grip that keeps clear of the furniture."""
    plan, target = actor.floor_plan(), grips[0].position
    for arm in dict.fromkeys(grip.arm for grip in grips):
        forward_m, sideways_m = arm.easy_reach_m
        distances_m = np.arange(forward_m, arm.reach_m - 0.03, 0.02)
        for pose in around(target, 0):
            offsets = np.column_stack([-distances_m, np.full_like(distances_m, -sideways_m)])
            spots = pose.outer(offsets)
            if len(clear := spots[plan.gap_m(spots) >= _STANDING_GAP_M]):
                yield Pose.at(clear[0], pose.yaw)

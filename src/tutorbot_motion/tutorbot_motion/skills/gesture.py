"""Gestures from config/gestures.yaml."""

from collections.abc import Callable

from tutorbot_motion.actor import Actor
from tutorbot_motion.arms.trajectories import Path
from tutorbot_motion.config.gestures import Gesture
from tutorbot_motion.refusals import Cause, Refusal
from tutorbot_motion.situation import Situation
from tutorbot_motion.skills import skill
from tutorbot_motion.skills.slots import Slots, word
from tutorbot_motion.skills.travel import straight

_STEPS_ASIDE_M = (-0.15, -0.3, -0.45, 0.15, 0.3)


@skill("name")
def perform_gesture(actor: Actor, slots: Slots) -> None:
    name = word(slots, "name")
    gesture = actor.gestures.gestures[name]
    if absent := {joint for pose in gesture.poses for joint in pose} - set(actor.kinematics.joints):
        raise Refusal(Cause.NOT_ABLE, name, f"this robot has no joint called {min(absent)}")
    paths = with_room(actor, actor.observe(), lambda there: _plan(actor, there, gesture))
    actor.announce("gesturing")
    actor.body.play(paths, gesture.speed)
    actor.lingering = gesture.stay


def with_room(
    actor: Actor, situation: Situation, plan: Callable[[Situation], list[Path]]
) -> list[Path]:
    """The plan's paths, after stepping away from furniture if that leaves the arms no room."""
    try:
        return plan(situation)
    except Refusal as refusal:
        if refusal.cause != Cause.NO_SPACE:
            raise
        for distance_m in _STEPS_ASIDE_M:
            there = situation.base.ahead(distance_m)
            if not actor.floor_plan().in_the_way(situation.base.xy, there.xy, 0.1):
                try:
                    plan(situation.standing_at(there, actor.kinematics.rest))
                except Refusal:
                    continue
                straight(actor, distance_m)
                return plan(actor.observe())
        raise


def _plan(actor: Actor, situation: Situation, gesture: Gesture) -> list[Path]:
    kinematics, collisions = actor.kinematics, actor.arms.collisions
    postures = [kinematics.rest]
    for pose in gesture.poses:
        posture = kinematics.posed(postures[-1], pose)
        if situation.held and collisions.obstacle_at(situation, posture) in situation.held:
            raise Refusal(Cause.HANDS_FULL)
        postures.append(posture)
    paths: list[Path] = []
    # Most gestures go to and fro, and a way that is clear needs no second check, even backward.
    ways: dict[tuple[bytes, bytes], list[Path]] = {}
    for posture in postures[1:] if gesture.stay else [*postures[1:], kinematics.rest]:
        ends = situation.posture.tobytes(), posture.tobytes()
        if ends not in ways:
            ways[ends] = actor.arms.move(situation, posture)
            ways[ends[::-1]] = [path[::-1] for path in reversed(ways[ends])]
        paths += ways[ends]
        situation = situation.standing_at(situation.base, paths[-1][-1])
    return paths

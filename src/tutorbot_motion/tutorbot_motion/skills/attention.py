"""Looking and pointing."""

import numpy as np

from tutorbot_motion.actor import Actor
from tutorbot_motion.arms.trajectories import Path
from tutorbot_motion.geometry import Array
from tutorbot_motion.refusals import Cause, Refusal
from tutorbot_motion.situation import Situation
from tutorbot_motion.skills import skill
from tutorbot_motion.skills.gesture import with_room
from tutorbot_motion.skills.slots import Slots, known, word
from tutorbot_motion.skills.travel import turn_by

_HEAD_ALONE_RAD = 0.9
_ARM_ALONE_RAD = 0.5
_AIMED_RAD = 0.05


@skill("target", "object")
def look_at(actor: Actor, slots: Slots) -> None:
    name = word(slots, "target") or word(slots, "object")
    situation = actor.observe()
    target = situation.locate(known(actor.room, name)) if name else np.array(actor.room.learner)
    _face(actor, target, _HEAD_ALONE_RAD if actor.robot.head else 0.0)
    if actor.robot.head:
        situation = actor.observe()
        if name in situation.held:
            target = situation.locate(name)
        actor.announce("looking")
        posture = actor.arms.looking(actor.kinematics.rest, situation.base, target)
        actor.body.play(actor.arms.move(situation, posture), 0.7)
        actor.lingering = True


@skill("target", "object")
def point_at(actor: Actor, slots: Slots) -> None:
    name = known(actor.room, word(slots, "target") or word(slots, "object"))
    situation = actor.observe()
    if name not in situation.held:
        _face(actor, situation.locate(name), _ARM_ALONE_RAD)
    paths = with_room(actor, actor.observe(), lambda there: _pointing(actor, there, name))
    actor.announce("pointing")
    actor.body.play(paths, 0.8)
    actor.lingering = True


def _face(actor: Actor, target: Array, within_rad: float) -> None:
    base = actor.sensors.base
    if abs(bearing := base.bearing(target)) > within_rad and base.distance_m(target) > 0.35:
        turn_by(actor, bearing)


def _pointing(actor: Actor, situation: Situation, name: str) -> list[Path]:
    target, base = situation.locate(name), situation.base
    if grasp := situation.held.get(name):
        # What is in the hand is shown by holding it out.
        posture = actor.kinematics.posed(actor.kinematics.rest, grasp.arm.named(grasp.arm.pointing))
        return actor.arms.move(situation, posture)
    arms = situation.free_arms(actor.robot) or list(actor.robot.arms.values())
    arms.sort(key=lambda arm: -arm.easy_reach_m[1] * base.inner(target)[1])
    for outstretched in (True, False):
        for arm in arms:
            angles = arm.named(arm.pointing) if outstretched else {}
            start = actor.kinematics.posed(actor.kinematics.rest, angles)
            joints = arm.joints[:2] if outstretched else arm.joints
            posture, miss = actor.arms.aiming(arm.grip_link, joints, start, base, target)
            if miss < _AIMED_RAD and not actor.arms.collisions.obstacle_at(situation, posture):
                return actor.arms.move(situation, actor.arms.looking(posture, base, target))
    raise Refusal(Cause.NO_SPACE, detail=f"no arm can point at {name} from here")

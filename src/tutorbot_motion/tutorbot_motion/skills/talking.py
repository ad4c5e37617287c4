"""The small movements of talking. They leave the base where it is."""

from collections.abc import Callable
from itertools import cycle

import numpy as np

from tutorbot_motion.actor import Actor
from tutorbot_motion.geometry import Array

_SPEED = 0.2
_PAUSE_S = 0.25


def talk(actor: Actor, is_speaking: Callable[[], bool]) -> None:
    kinematics, situation = actor.kinematics, actor.observe()
    if not kinematics.joints:
        return
    head = actor.robot.head.joints if actor.robot.head else ()
    # Arms that were stopped halfway, or that hold something, stay as they are.
    arms_free = actor.arms_from_rest_rad() < 0.05 and not situation.held
    usable = kinematics.joints if arms_free else head
    facing = actor.arms.looking(situation.posture, situation.base, np.array(actor.room.learner))
    gaze_deg = {joint: np.degrees(facing[kinematics.joints.index(joint)]) for joint in head}
    _go(actor, facing, 0.6)
    for pose in cycle(actor.gestures.talking):
        if not is_speaking():
            break
        angles = {j: angle + gaze_deg.get(j, 0) for j, angle in pose.items() if j in usable}
        _go(actor, kinematics.posed(facing, angles), _SPEED)
        actor.body.wait_until(lambda: not is_speaking(), _PAUSE_S)
    _go(actor, facing, 2 * _SPEED)


def _go(actor: Actor, posture: Array, speed: float) -> None:
    path = [actor.body.posture, posture]
    if not actor.arms.collisions.obstacle(actor.glance(), path):
        actor.body.play([path], speed)

"""Where a hand can take an object, and where it can leave one."""

import math
from itertools import product

import numpy as np

from tutorbot_motion.arms.planner import Grip
from tutorbot_motion.config.robot import Robot
from tutorbot_motion.geometry import Array
from tutorbot_motion.refusals import Cause, Refusal
from tutorbot_motion.situation import Situation

_DROP_M = 0.004
_EDGE_M = 0.09
_GRID_M = 0.05
# Enough for open fingers to pass between two objects.
_SPACING_M = 0.11


def on_object(situation: Situation, robot: Robot, name: str) -> list[Grip]:
    frame = situation.frame(name)
    level_axes = [axis for axis in frame.rotation.T if abs(axis[2]) < 0.6]
    yaws = [math.atan2(axis[1], axis[0]) for axis in level_axes]
    if situation.room.objects[name].shape == "cylinder":
        along = frame.rotation[:, 2]
        lying = [math.atan2(along[1], along[0]) + math.pi / 2]
        standing = [situation.base.yaw + math.radians(angle) for angle in (90, 45, 135, 0)]
        yaws = standing if abs(along[2]) > 0.7 else lying
    return [
        Grip(arm, frame.position, yaw, arm.open_m)
        for yaw, arm in product(yaws, situation.free_arms(robot))
    ]


def to_set_down(situation: Situation, name: str, target: str) -> list[Grip]:
    """The nearest spot comes first."""
    if name not in situation.held:
        raise Refusal(Cause.DROPPED, name)
    grasp = situation.held[name]
    # The object goes down on the face that is furthest out of the hand.
    axes = grasp.in_hand.rotation
    face = int(np.abs(axes[0]).argmax())
    down = axes[:, face] * np.sign(axes[0, face])
    if situation.room.objects[name].shape == "cylinder" and face != 2:
        down = np.array([1.0, 0, 0])
    lift_m = situation.half_height_m(name, np.eye(3)[face]) + _DROP_M
    spots, height_m, yaws = _spots(situation, target)
    if not len(spots):
        raise Refusal(Cause.NO_SPACE, target)
    nearest = np.linalg.norm(spots - situation.base.xy, axis=1).argsort()
    tool, arm = grasp.in_hand.position, grasp.arm
    return [
        Grip(arm, np.array([*spot, height_m + lift_m]), yaw, arm.open_m, tool, down)
        for spot, yaw in product(spots[nearest], yaws)
    ]


def _spots(situation: Situation, target: str) -> tuple[Array, float, list[float]]:
    """Free spots, their height, and the headings along which the fingers may open there."""
    room = situation.room
    if target in room.objects:
        pose = situation.frame(target).pose
        return pose.xy[None], situation.top_m(target), [pose.yaw, pose.yaw + math.pi / 2]
    if drawer := room.drawers.get(target):
        pose, (length, width, depth) = drawer.pose(situation.opening_m(target)), drawer.tray
        across = np.arange(-width / 2 + 0.06, width / 2 - 0.05, _SPACING_M + 0.01)
        grid = [(length / 2 - drawer.travel_m / 2, y) for y in across]
        height_m, yaws, spacing_m = drawer.closed[2] - depth / 2, [pose.yaw], 0.08
    else:
        piece = room.furniture[target]
        pose, height_m, spacing_m = piece.pose, piece.size[2], _SPACING_M
        grid = list(product(*(_across(side) for side in piece.size[:2])))
        yaws = [pose.yaw, pose.yaw + math.pi / 2]
    spots = pose.outer(np.array(grid).reshape(-1, 2))
    for other in situation.loose:
        spots = spots[
            np.linalg.norm(spots - situation.things[other].position[:2], axis=1) > spacing_m
        ]
    return spots, height_m, yaws


def _across(side_m: float) -> Array:
    half_m = max(0, side_m / 2 - _EDGE_M)
    return np.linspace(-half_m, half_m, round(2 * half_m / _GRID_M) + 1)

"""What is where at one moment, read from the world and never from memory of what was done."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from tutorbot_motion.arms.kinematics import Kinematics
from tutorbot_motion.config.robot import Arm, Robot
from tutorbot_motion.config.room import Room
from tutorbot_motion.geometry import Array, Frame, Pose
from tutorbot_motion.refusals import Cause, Refusal

_TOUCHING_M = 0.012


@dataclass(frozen=True)
class Grasp:
    arm: Arm
    in_hand: Frame


@dataclass(frozen=True)
class Situation:
    """`unmapped_obstacles` are the points of the scan that nothing in the room's file explains."""

    room: Room
    base: Pose
    posture: Array
    things: Mapping[str, Frame]
    held: Mapping[str, Grasp]
    unmapped_obstacles: Array

    def standing_at(self, base: Pose, posture: Array) -> "Situation":
        return replace(self, base=base, posture=posture)

    def frame(self, name: str) -> Frame:
        if name not in self.things:
            raise Refusal(Cause.NOT_SEEN, name, f"nothing arrives on poses/{name}")
        return self.things[name]

    def locate(self, name: str) -> Array:
        """The point at which to look or point."""
        if name in self.room.tracked:
            return self.frame(name).position
        if place := self.room.places.get(name):
            return np.array(place.at)
        if piece := self.room.furniture.get(name):
            return np.array([*piece.centre, piece.size[2]])
        raise Refusal(Cause.UNKNOWN_THING, name)

    @property
    def loose(self) -> list[str]:
        return [name for name in self.room.objects if name in self.things and name not in self.held]

    def free_arms(self, robot: Robot) -> list[Arm]:
        busy = [grasp.arm for grasp in self.held.values()]
        return [arm for arm in robot.arms.values() if arm not in busy]

    def half_height_m(self, name: str, up: Array | None = None) -> float:
        """Of the object as it lies, or with its own direction `up` upward."""
        thing = self.room.objects[name]
        upright = abs((self.frame(name).rotation[2] if up is None else up)[2]) > 0.7
        return (thing.height_m if upright else thing.width_m) / 2

    def top_m(self, name: str) -> float:
        return float(self.frame(name).position[2] + self.half_height_m(name))

    def lying_on(self, name: str) -> str | None:
        """The object that rests on this one."""
        below = self.frame(name)
        for other in self.loose:
            position = self.things[other].position
            gap_m = position[2] - self.half_height_m(other) - self.top_m(name)
            overlap = below.pose.distance_m(position) < 0.9 * self.room.objects[name].width_m
            if overlap and abs(gap_m) < _TOUCHING_M:
                return other
        return None

    def opening_m(self, drawer: str) -> float:
        return float(self.room.drawers[drawer].pose(0).inner(self.frame(drawer).position)[0])

    def drawer_with(self, name: str) -> str | None:
        """The drawer that the object is in, or stacked in."""
        position = self.frame(name).position
        for drawer_name, drawer in self.room.drawers.items():
            if drawer_name in self.things:
                along, across = drawer.pose(self.opening_m(drawer_name)).inner(position)
                inside = abs(along) < drawer.tray[0] / 2 and abs(across) < drawer.tray[1] / 2
                if inside and position[2] > drawer.closed[2] - drawer.tray[2] / 2:
                    return drawer_name
        return None


def find_grasps(
    kinematics: Kinematics, robot: Robot, situation: Situation, joints: Array
) -> dict[str, Grasp]:
    """An object is held if it is between the fingers, and they press on it."""
    grasps = {}
    for arm in robot.arms.values():
        gap_m = kinematics.gap_m(joints, arm)
        for name in situation.loose:
            width_m = situation.room.objects[name].width_m
            if 0.8 < gap_m / width_m < 1.1:
                hand = kinematics.frame(arm.grip_link, joints, situation.base)
                in_hand = hand.inverse().then(situation.things[name])
                if np.linalg.norm(in_hand.position) < 0.6 * width_m:
                    grasps[name] = Grasp(arm, in_hand)
    return grasps

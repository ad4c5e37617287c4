"""Says whether a step had its effect, from Gazebo's poses alone. It shares no code with motion."""

import math
from dataclasses import dataclass

import numpy as np

from tutorbot_gazebo.world_view import Pose, WorldView
from tutorbot_runtime.steps import Step

OBJECTS = ("red_cube", "blue_cube", "red_cylinder", "blue_cylinder")
PLACES = ("table", "drawer", "door", "window", "board", "home")
TABLE_TOP_M = 0.48
TRAY_FLOOR_M = 0.43

_LINKS = [f"{side}_{part}" for side in ("left", "right") for part in ("hand", "finger", "thumb")]


def half_height_m(name: str) -> float:
    return 0.03 if name.endswith("cylinder") else 0.025


@dataclass(frozen=True)
class Snapshot:
    poses: dict[str, Pose]

    @classmethod
    def of(cls, world: WorldView) -> "Snapshot":
        names = ["tutorbot", "cabinet", "head", *OBJECTS, *PLACES, *_LINKS]
        return cls({name: pose for name in names if (pose := world.pose(name))})

    @property
    def robot(self) -> Pose:
        return self.poses["tutorbot"]

    @property
    def opening_m(self) -> float:
        return self.poses["drawer"].distance_m(self.poses["cabinet"]) - 0.03

    def seen_from(self, origin: str, name: str) -> np.ndarray:
        frame, pose = self.poses[origin], self.poses[name]
        offset = complex(pose.x - frame.x, pose.y - frame.y) * np.exp(-1j * frame.yaw)
        return np.array([offset.real, offset.imag, pose.z])

    def hand(self, side: str) -> tuple[np.ndarray, np.ndarray]:
        """The wrist and the hand's direction, in the robot's frame."""
        wrist, finger, thumb = (
            np.array([p.x, p.y, p.z])
            for p in (self.poses[f"{side}_{part}"] for part in ("hand", "finger", "thumb"))
        )
        direction = (finger + thumb) / 2 - wrist
        return wrist, direction / np.linalg.norm(direction)

    def holds(self, name: str) -> bool:
        thing = self.seen_from("tutorbot", name)
        grips = [wrist + 0.115 * ahead for wrist, ahead in map(self.hand, ("left", "right"))]
        return thing[2] > 0.62 and min(np.linalg.norm(thing - grip) for grip in grips) < 0.04

    def rests_on(self, name: str, target: str) -> bool:
        x, y, z = self.seen_from(target, name)
        if target == "table":
            within, height_m = abs(x) < 0.48 and abs(y) < 0.23, TABLE_TOP_M
        elif target == "drawer":
            within, height_m = abs(x) < 0.15 and abs(y) < 0.24, TRAY_FLOOR_M
        else:
            within, height_m = math.hypot(x, y) < 0.02, self.poses[target].z + half_height_m(target)
        return within and abs(z - half_height_m(name) - height_m) < 0.004

    def points_at(self, side: str, name: str) -> bool:
        wrist, direction = self.hand(side)
        toward = self.seen_from("tutorbot", name) - wrist
        return bool(direction @ toward / np.linalg.norm(toward) > math.cos(math.radians(8)))


def _is_small(angle: float, degrees: float) -> bool:
    return abs(math.remainder(angle, math.tau)) < math.radians(degrees)


def had_effect(step: Step, before: Snapshot, after: Snapshot) -> bool:
    name, target = str(step.slots.get("object", "")), str(step.slots.get("target", ""))
    match step.intent:
        case "pick":
            return after.holds(name)
        case "place":
            return after.rests_on(name, target or "table")
        case "go_to":
            return after.robot.distance_m(after.poses[target]) < (0.05 if target == "home" else 0.8)
        case "open":
            return after.opening_m > 0.19
        case "close":
            return after.opening_m < 0.02
        case "move":
            sign = 1 if step.slots["direction"] == "forward" else -1
            start, length_m = before.robot, sign * float(step.slots["distance_m"])
            end = Pose(
                start.x + length_m * math.cos(start.yaw), start.y + length_m * math.sin(start.yaw)
            )
            return after.robot.distance_m(end) < 0.04
        case "turn":
            sign = 1 if step.slots["direction"] == "left" else -1
            angle = sign * math.radians(float(step.slots["angle_deg"]))
            return _is_small(after.robot.yaw - before.robot.yaw - angle, 3)
        case "look_at":
            x, y, _ = after.seen_from("tutorbot", target)
            return _is_small(math.atan2(y, x) - after.poses["head"].yaw, 5)
        case "point_at":
            return after.points_at("left", target) or after.points_at("right", target)
        case "gesture":
            side = str(step.slots["name"]).split("_")[1]
            return bool(after.hand(side)[0][2] > after.poses["head"].z + 0.2)
    raise ValueError(f"cannot judge {step}")

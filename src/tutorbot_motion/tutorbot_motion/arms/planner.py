"""Finds movements of the joints that touch nothing."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

import numpy as np

from tutorbot_motion.arms.collisions import BODY, UNMAPPED, Collisions
from tutorbot_motion.arms.kinematics import Error, Kinematics
from tutorbot_motion.arms.trajectories import Path
from tutorbot_motion.config.robot import Arm, Robot
from tutorbot_motion.geometry import UP, Array, Frame, Pose
from tutorbot_motion.refusals import Cause, Refusal
from tutorbot_motion.situation import Situation

HOVER_M = 0.11
CLOSE_MARGIN_M = 0.002
_TOLERANCE_M = 0.002
_LINE_STEP_M = 0.03
# How many metres of error a radian is worth.
_LEVER_M = 0.15
_DETOURS = 25


@dataclass(frozen=True)
class Grip:
    """A hand that points down at `position`, with its fingers closing along the heading `yaw`.

    For a hand that holds something, `tool` and `down` give its middle and its bottom.
    """

    arm: Arm
    position: Array
    yaw: float
    opening_m: float
    tool: Array = field(default_factory=lambda: np.zeros(3))
    down: Array = field(default_factory=lambda: np.array([1.0, 0, 0]))

    def error(self, offset: Array) -> Error:
        def error(hand: Frame) -> Array:
            miss = hand.position + hand.rotation @ self.tool - self.position - offset
            tilt = hand.rotation @ self.down + UP
            # Half a turn gives the same grip.
            twist = math.remainder(closing_yaw(hand) - self.yaw, math.pi)
            return np.concatenate([miss, _LEVER_M * tilt, [_LEVER_M * twist]])

        return error


class ArmPlanner:
    def __init__(self, kinematics: Kinematics, robot: Robot, collisions: Collisions) -> None:
        self.kinematics, self.robot, self.collisions = kinematics, robot, collisions

    def pressing(self, situation: Situation, posture: Array) -> Array:
        """`posture` with the fingers closed on whatever they hold."""
        for name, grasp in situation.held.items():
            gap_m = situation.room.objects[name].width_m - grasp.arm.squeeze_m
            posture = self.kinematics.with_gap(posture, grasp.arm, gap_m)
        return posture

    def move(self, situation: Situation, goal: Array) -> list[Path]:
        """Straight if it can be; otherwise with the hands lifted first, or by a detour."""
        goal = self.pressing(situation, goal)
        obstacle = self.collisions.obstacle(situation, [situation.posture, goal])
        if not obstacle:
            return [[situation.posture, goal]]
        if not self.collisions.obstacle_at(situation, goal):
            for paths in self._detours(situation, goal):
                if not self.collisions.obstacle(situation, [p for path in paths for p in path]):
                    return paths
        raise no_room(obstacle)

    def descent(self, situation: Situation, grip: Grip, touching: Collection[str]) -> Path | None:
        """From above the grip straight down to it. There is room for the fingers to be open."""
        rough = self.kinematics.with_gap(self.rough(situation.base, grip), grip.arm, grip.opening_m)
        ascent = self.line(situation.base, rough, grip, HOVER_M * UP)
        if ascent is None:
            return None
        gaze = self.looking(ascent[0], situation.base, grip.position) - ascent[0]
        path = [posture + gaze for posture in reversed(ascent)]
        if self.collisions.obstacle_at(situation, path[0]):
            return None
        if self.collisions.obstacle(situation, path, touching, CLOSE_MARGIN_M):
            return None
        return [self.pressing(situation, posture) for posture in path]

    def rough(self, base: Pose, grip: Grip) -> Array:
        """An easy posture with the hand near the grip. It decides how far the body leans."""
        arm = grip.arm
        start = self.kinematics.posed(self.kinematics.rest, arm.named(arm.reaching))
        stiffness = dict.fromkeys(arm.joints, 0.03) | dict.fromkeys(arm.leans_with, 0.07)
        return self.kinematics.solve(
            arm.grip_link, grip.error(np.zeros(3)), start, base, stiffness
        )[0]

    def line(
        self, base: Pose, posture: Array, grip: Grip, shift: Array, lean_to: Array | None = None
    ) -> list[Array] | None:
        """Takes the hand from the grip along `shift` without turning it.

        The body keeps its lean, which steadies the hand, or changes it evenly to that of `lean_to`.
        """
        arm, path = grip.arm, []
        lean = self.kinematics.indices(arm.leans_with)
        steps = math.ceil(np.linalg.norm(shift) / _LINE_STEP_M) + 1
        leans = np.linspace(posture[lean], (posture if lean_to is None else lean_to)[lean], steps)
        stiffness = dict.fromkeys(arm.joints, 0.003)
        for offset, leaning in zip(np.linspace(0, shift, steps), leans, strict=True):
            start = posture.copy()
            start[lean] = leaning
            posture, miss = self.kinematics.solve(
                arm.grip_link, grip.error(offset), start, base, stiffness
            )
            if miss > _TOLERANCE_M:
                return None
            path.append(posture)
        return path

    def aiming(
        self, link: str, joints: Collection[str], posture: Array, base: Pose, target: Array
    ) -> tuple[Array, float]:
        """A posture with the link's x toward `target`, and by about what angle it misses."""

        def error(frame: Frame) -> Array:
            toward = target - frame.position
            return np.asarray(frame.rotation[:, 0] - toward / np.linalg.norm(toward))

        return self.kinematics.solve(link, error, posture, base, dict.fromkeys(joints, 0.03))

    def looking(self, posture: Array, base: Pose, target: Array) -> Array:
        head = self.robot.head
        return self.aiming(head.link, head.joints, posture, base, target)[0] if head else posture

    def _detours(self, situation: Situation, goal: Array) -> Iterator[list[Path]]:
        start = situation.posture
        lift = self._lift(situation, start, goal)
        lower = self._lift(situation, goal, start)[::-1]
        yield [lift, [lift[-1], goal]]
        yield [[start, lower[0]], lower]
        yield [lift, [lift[-1], lower[0]], lower]
        moving = (np.abs(goal - start) > 0.02) & ~self.kinematics.slides
        random = np.random.default_rng(0)
        for _ in range(_DETOURS):
            via = (lift[-1] + goal) / 2 + moving * random.normal(0, 0.5, len(goal))
            via = np.clip(via, self.kinematics.lower, self.kinematics.upper)
            yield [lift, [lift[-1], via], [via, goal]]

    def _lift(self, situation: Situation, posture: Array, other: Array) -> list[Array]:
        """Raises each hand that differs from `other`, as far as it will go straight up."""
        path = [posture]
        for arm in self.robot.arms.values():
            joints = self.kinematics.indices(arm.joints)
            hand = self.kinematics.frame(arm.grip_link, path[-1], situation.base)
            if np.abs(posture - other)[joints].max() > 0.1 and hand.rotation[2, 0] < -0.7:
                grip = Grip(arm, hand.position, closing_yaw(hand), 0, down=-hand.rotation[2])
                path += self.line(situation.base, path[-1], grip, HOVER_M * UP) or []
        return path


def closing_yaw(hand: Frame) -> float:
    return math.atan2(hand.rotation[1, 1], hand.rotation[0, 1])


def no_room(obstacle: str) -> Refusal:
    cause = Cause.BLOCKED if obstacle == UNMAPPED else Cause.NO_SPACE
    return Refusal(Cause.NOT_ABLE if obstacle == BODY else cause, "", f"it would touch {obstacle}")

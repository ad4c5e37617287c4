"""Where the links are, and which joint positions put them somewhere. MuJoCo does the sums."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any
from xml.etree import ElementTree

import mujoco
import numpy as np
from mujoco import minimize

from tutorbot_motion.config.robot import Arm, Robot
from tutorbot_motion.geometry import Array, Frame, Pose
from tutorbot_runtime.errors import UserError

Error = Callable[[Frame], Array]

_LIMIT_MARGIN = 0.01


class Kinematics:
    """A posture is an array with a position for each of `joints`. Frames are in the room."""

    def __init__(self, urdf: str, robot: Robot) -> None:
        self._urdf = urdf
        limits = {
            joint.attrib["name"]: (joint.get("type"), limit.attrib)
            for joint in ElementTree.fromstring(urdf).findall("joint")
            if joint.get("type") in ("revolute", "prismatic")
            and joint.find("mimic") is None
            and (limit := joint.find("limit")) is not None
        }
        self.joints = list(limits)
        self.slides = np.array([kind == "prismatic" for kind, _ in limits.values()], dtype=bool)
        lower, upper, self.max_speeds = (
            np.array([float(limit.get(key, 0)) for _, limit in limits.values()])
            for key in ("lower", "upper", "velocity")
        )
        margin = _LIMIT_MARGIN * (upper - lower)
        # A joint may rest against its limit at zero.
        self.lower = np.where(lower == 0, 0, lower + margin)
        self.upper = np.where(upper == 0, 0, upper - margin)
        try:
            self._model = self.new_spec().compile()
        except ValueError as error:
            raise UserError(f"cannot use {robot.description}: {error}") from error
        self._data = mujoco.MjData(self._model)
        self._addresses = [self._model.joint(name).qposadr[0] for name in self.joints]
        self._check_names(robot)
        self.rest = self.posed(np.zeros(len(self.joints)), robot.rest)

    def new_spec(self) -> Any:
        spec = mujoco.MjSpec.from_string(self._urdf)
        spec.compiler.fusestatic = False
        return spec

    def indices(self, joints: Sequence[str]) -> list[int]:
        return [self.joints.index(joint) for joint in joints]

    def posed(self, posture: Array, amounts: Mapping[str, float]) -> Array:
        """`posture` with some joints set, in degrees or metres, as far as their limits allow."""
        result = posture.copy()
        for index, amount in zip(self.indices(list(amounts)), amounts.values(), strict=True):
            result[index] = amount if self.slides[index] else math.radians(amount)
        return np.asarray(np.clip(result, self.lower, self.upper))

    def with_gap(self, posture: Array, arm: Arm, gap_m: float) -> Array:
        """`posture` with the arm's fingers that far apart."""
        each_m = (gap_m - arm.gap_at_zero_m) / len(arm.fingers)
        return self.posed(posture, dict.fromkeys(arm.fingers, each_m))

    def gap_m(self, posture: Array, arm: Arm) -> float:
        return arm.gap_at_zero_m + float(posture[self.indices(arm.fingers)].sum())

    def frame(self, link: str, posture: Array, base: Pose) -> Frame:
        return Frame.on_floor(base).then(self._local(link, posture))

    def solve(
        self, link: str, error: Error, start: Array, base: Pose, stiffness: Mapping[str, float]
    ) -> tuple[Array, float]:
        """The posture that makes `error` of the link least, and the size of that error.

        Only the joints in `stiffness` move, and the stiffer ones keep closer to `start`.
        """
        moving = self.indices(list(stiffness))
        weights = np.array(list(stiffness.values()))
        floor, posture = Frame.on_floor(base), start.copy()

        def miss(positions: Array) -> Array:
            posture[moving] = positions
            return error(floor.then(self._local(link, posture)))

        def residuals(columns: Array) -> Array:
            strain = weights[:, None] * (columns - start[moving, None])
            return np.vstack([np.column_stack([miss(column) for column in columns.T]), strain])

        bounds = [self.lower[moving], self.upper[moving]]
        best, _ = minimize.least_squares(
            start[moving], residuals, bounds, xtol=1e-3, gtol=1e-6, max_iter=20, verbose=0
        )
        return posture, float(np.linalg.norm(miss(best)))

    def _local(self, link: str, posture: Array) -> Frame:
        self._data.qpos[self._addresses] = posture
        mujoco.mj_kinematics(self._model, self._data)
        body = self._data.body(link)
        return Frame(body.xpos.copy(), body.xmat.reshape(3, 3).copy())

    def _check_names(self, robot: Robot) -> None:
        links, joints = [robot.base.lidar_link], list(robot.rest)
        if robot.head:
            links.append(robot.head.link)
            joints += robot.head.joints
        for arm in robot.arms.values():
            links.append(arm.grip_link)
            joints += arm.joints + arm.leans_with + arm.fingers
        known = {self._model.body(index).name for index in range(self._model.nbody)}
        if unknown := (set(links) - known) | (set(joints) - set(self.joints)):
            raise UserError(f"{robot.description} has no link or joint called {min(unknown)}")


def rotation_of(quaternion_wxyz: Sequence[float]) -> Array:
    quaternion, matrix = np.array(quaternion_wxyz), np.empty(9)
    mujoco.mju_normalize4(quaternion)
    mujoco.mju_quat2Mat(matrix, quaternion)
    return matrix.reshape(3, 3)


def quaternion_of(rotation: Array) -> Array:
    quaternion = np.empty(4)
    mujoco.mju_mat2Quat(quaternion, rotation.ravel())
    return quaternion

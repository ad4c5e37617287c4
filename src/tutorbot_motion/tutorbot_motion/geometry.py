"""Poses on the floor and in space."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]

# What rviz and /tf call the frame of room.yaml and of the `poses/NAME` topics.
ROOM_FRAME = "map"
UP = np.array([0.0, 0.0, 1.0])


def wrap(angle: float) -> float:
    return math.remainder(angle, math.tau)


class Pose(NamedTuple):
    """A position and heading on the floor."""

    x: float
    y: float
    yaw: float = 0.0

    @classmethod
    def at(cls, point: Array, yaw: float) -> "Pose":
        return cls(float(point[0]), float(point[1]), yaw)

    @property
    def xy(self) -> Array:
        return np.array([self.x, self.y])

    @property
    def rotation(self) -> Array:
        cos, sin = math.cos(self.yaw), math.sin(self.yaw)
        return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])

    def outer(self, points: ArrayLike) -> Array:
        """Points given in this pose's frame, in the frame that the pose is given in."""
        return np.asarray(np.asarray(points) @ self.rotation[:2, :2].T + self.xy)

    def inner(self, points: ArrayLike) -> Array:
        return np.asarray((np.asarray(points)[..., :2] - self.xy) @ self.rotation[:2, :2])

    def then(self, other: "Pose") -> "Pose":
        return Pose.at(self.outer(other.xy), wrap(self.yaw + other.yaw))

    def inverse(self) -> "Pose":
        return Pose.at(self.inner([0, 0]), -self.yaw)

    def ahead(self, distance_m: float) -> "Pose":
        return self.then(Pose(distance_m, 0))

    def bearing(self, point: ArrayLike) -> float:
        x, y = self.inner(point)
        return math.atan2(y, x)

    def distance_m(self, point: ArrayLike) -> float:
        return math.hypot(*self.inner(point))

    def facing(self, point: ArrayLike) -> "Pose":
        return self._replace(yaw=wrap(self.yaw + self.bearing(point)))


class Frame(NamedTuple):
    """A position and a rotation matrix in space."""

    position: Array
    rotation: Array

    @classmethod
    def on_floor(cls, pose: Pose, z: float = 0.0) -> "Frame":
        return cls(np.array([pose.x, pose.y, z]), pose.rotation)

    @property
    def pose(self) -> Pose:
        return Pose.at(self.position, math.atan2(self.rotation[1, 0], self.rotation[0, 0]))

    def then(self, other: "Frame") -> "Frame":
        return Frame(self.position + self.rotation @ other.position, self.rotation @ other.rotation)

    def inverse(self) -> "Frame":
        return Frame(-self.rotation.T @ self.position, self.rotation.T)

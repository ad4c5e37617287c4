"""Gazebo's own account of the world, for tests and benchmarks. It needs no ROS."""

import math
from dataclasses import dataclass
from typing import Any, Self

from tutorbot_gazebo.bindings import WORLD, Connection, message_type, seconds
from tutorbot_runtime.errors import UserError


@dataclass(frozen=True)
class Pose:
    x: float
    y: float
    z: float = 0.0
    yaw: float = 0.0

    def distance_m(self, other: "Pose") -> float:
        """Along the floor."""
        return math.hypot(self.x - other.x, self.y - other.y)


class WorldView:
    """With `simulator --contacts`, `touches` gathers each link of the robot and what it met."""

    def __init__(self) -> None:
        self._connection = Connection()
        self._latest = message_type("Pose_V")()
        self.touches: set[tuple[str, str]] = set()

    def __enter__(self) -> Self:
        self._connection.subscribe(f"{WORLD}/pose/info", "Pose_V", self._on_poses, max_hz=20)
        self._connection.subscribe("/classroom/contacts", "Contacts", self._on_contacts)
        return self

    def __exit__(self, *_: object) -> None:
        self._connection.close()

    @property
    def time_s(self) -> float:
        """Simulated time."""
        return seconds(self._latest.header.stamp)

    def pose(self, model: str) -> Pose | None:
        """A link's name gives its pose within its model."""
        # Models come first in the message, so a link or a visual of the same name is no trouble.
        for pose in self._latest.pose:
            if pose.name == model:
                at, q = pose.position, pose.orientation
                yaw = math.atan2(2 * (q.w * q.z + q.x * q.y), 1 - 2 * (q.y**2 + q.z**2))
                return Pose(at.x, at.y, at.z, yaw)
        return None

    def put(self, model: str, pose: Pose) -> None:
        """Moves a model at once, to set a scene."""
        request = message_type("Pose")(name=model)
        _fill(request, pose)
        self._command("set_pose", request)

    def add_box(self, name: str, pose: Pose, size: tuple[float, float, float]) -> None:
        shape = f"<geometry><box><size>{' '.join(map(str, size))}</size></box></geometry>"
        request = message_type("EntityFactory")(
            name=name,
            sdf="<sdf version='1.9'><model name='box'><static>true</static><link name='link'>"
            f"<visual name='look'>{shape}</visual><collision name='solid'>{shape}</collision>"
            "</link></model></sdf>",
        )
        _fill(request.pose, pose)
        self._command("create", request)

    def remove(self, model: str) -> None:
        self._command("remove", message_type("Entity")(name=model, type="MODEL"))

    def _command(self, service: str, request: Any) -> None:
        for timeout_ms in (500, 1000, 2000, 4000, 8000):
            if self._connection.call(service, request, "Boolean", timeout_ms) is not None:
                return
        raise UserError(f"Gazebo does not answer {service}")

    def _on_poses(self, poses: Any) -> None:
        self._latest = poses

    def _on_contacts(self, contacts: Any) -> None:
        for contact in contacts.contact:
            names = [contact.collision1.name, contact.collision2.name]
            own, other = sorted(names, key=lambda name: not name.startswith("tutorbot"))
            self.touches.add((own.split("::")[1], other))


def _fill(message: Any, pose: Pose) -> None:
    message.position.x, message.position.y, message.position.z = pose.x, pose.y, pose.z
    message.orientation.w, message.orientation.z = math.cos(pose.yaw / 2), math.sin(pose.yaw / 2)

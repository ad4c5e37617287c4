"""Follows the robot's joints and every moving thing's pose, but only while a page is open."""

from collections.abc import Callable
from dataclasses import asdict
from functools import cached_property, partial
from typing import Any

from geometry_msgs.msg import PoseStamped
from sensor_msgs.msg import JointState

from tutorbot_description.expand import robot_urdf
from tutorbot_description.scene import classroom_parts, robot_parts
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.node import TutorbotNode
from tutorbot_web.stack import Event

_FRAME_S = 0.1


class World:
    def __init__(
        self, node: TutorbotNode[Any], description: str, show: Callable[[Event], None]
    ) -> None:
        self._node, self._description, self._show = node, description, show
        self._now: Event = {}
        self._subscriptions: list[Any] = []
        self._timer = node.create_wall_timer(_FRAME_S, lambda: show(self._now.copy()))
        self._timer.cancel()

    @cached_property
    def parts(self) -> list[Event]:
        return list(map(asdict, [*classroom_parts(), *robot_parts(robot_urdf(self._description))]))

    def follow(self, is_wanted: bool) -> None:
        subscribe = partial(self._node.create_subscription, qos_profile=qos.SENSOR)
        if is_wanted and not self._subscriptions:
            self._subscriptions = [subscribe(JointState, "joint_states", self._on_joints)] + [
                subscribe(PoseStamped, f"poses/{name}", partial(self._on_pose, name))
                for part in self.parts
                if (name := part["tracked"])
            ]
            self._timer.reset()
        while self._subscriptions and not is_wanted:
            self._node.destroy_subscription(self._subscriptions.pop())
            self._timer.cancel()

    def _on_joints(self, joints: JointState) -> None:
        for name, position in zip(joints.name, joints.position, strict=False):
            self._now[f"joints/{name}"] = [round(position, 3)]

    def _on_pose(self, name: str, message: PoseStamped) -> None:
        at, turn = message.pose.position, message.pose.orientation
        values = at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w
        self._now[f"poses/{name}"] = [round(value, 3) for value in values]

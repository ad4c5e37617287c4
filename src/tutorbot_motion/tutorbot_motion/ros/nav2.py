"""Hands goals to Nav2 over interfaces that need none of its packages."""

import math
import time

from action_msgs.msg import GoalStatus, GoalStatusArray
from action_msgs.srv import CancelGoal
from geometry_msgs.msg import PoseStamped, TwistStamped
from rclpy.node import Node

from tutorbot_motion.geometry import Pose
from tutorbot_runtime.ros import qos

_ACTION = "navigate_to_pose/_action"
_ENDED = (GoalStatus.STATUS_SUCCEEDED, GoalStatus.STATUS_CANCELED, GoalStatus.STATUS_ABORTED)
_ANSWER_WITHIN_S = 5.0
_SILENT_AFTER_S = 30.0
_COMMAND_LASTS_S = 0.3


class Nav2:
    """Nav2's velocities come here on `nav2/cmd_vel`, so that motion can still stop the base."""

    def __init__(self, node: Node, frame: str) -> None:
        self._frame = frame
        self._statuses: dict[bytes, int] = {}
        self._earlier: set[bytes] = set()
        self._sent_at = self._commanded_at = -math.inf
        self._velocity = (0.0, 0.0)
        self._goals = node.create_publisher(PoseStamped, "goal_pose", 1)
        self._cancel = node.create_client(CancelGoal, f"{_ACTION}/cancel_goal")
        node.create_subscription(GoalStatusArray, f"{_ACTION}/status", self._on_status, qos.LATCHED)
        node.create_subscription(TwistStamped, "nav2/cmd_vel", self._on_velocity, qos.SENSOR)

    @property
    def connected(self) -> bool:
        return bool(self._goals.get_subscription_count() and self._cancel.service_is_ready())

    def send(self, goal: Pose) -> None:
        message = PoseStamped()
        message.header.frame_id = self._frame
        message.pose.position.x, message.pose.position.y = float(goal.x), float(goal.y)
        turn = message.pose.orientation
        turn.z, turn.w = math.sin(goal.yaw / 2), math.cos(goal.yaw / 2)
        self._earlier, self._sent_at = set(self._statuses), time.monotonic()
        self._goals.publish(message)

    def command(self) -> tuple[float, float] | None:
        now = time.monotonic()
        ours = [status for goal, status in self._statuses.items() if goal not in self._earlier]
        quiet_s = now - max(self._sent_at, self._commanded_at if ours else 0)
        if quiet_s > (_SILENT_AFTER_S if ours else _ANSWER_WITHIN_S):
            self.cancel()
            return None
        if ours and all(status in _ENDED for status in ours):
            return None
        return self._velocity if ours and now - self._commanded_at < _COMMAND_LASTS_S else (0, 0)

    def cancel(self) -> None:
        # A request that names no goal cancels them all.
        self._cancel.call_async(CancelGoal.Request())

    def _on_status(self, statuses: GoalStatusArray) -> None:
        self._statuses = {bytes(s.goal_info.goal_id.uuid): s.status for s in statuses.status_list}

    def _on_velocity(self, command: TwistStamped) -> None:
        self._velocity = (command.twist.linear.x, command.twist.angular.z)
        self._commanded_at = time.monotonic()

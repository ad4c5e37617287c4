"""The only source of the controllers' commands. It halts the robot on `stop`, or if motion dies.

Motion numbers each movement, and puts the number in its heartbeat and in each command's frame_id.
A halt refuses every number heard so far, so commands that were on their way cannot undo it.
"""

import math
import time

from builtin_interfaces.msg import Duration
from geometry_msgs.msg import TwistStamped
from rclpy.serialization import deserialize_message
from sensor_msgs.msg import JointState
from std_msgs.msg import Header, String, UInt64
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from tutorbot_motion.refusals import Cause
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.node import TutorbotNode, run
from tutorbot_runtime.ros.parameters import Parameters, parameter
from tutorbot_runtime.ros.stops import obey_stops

_CHECK_PERIOD_S = 0.05
# A shorter lapse halts the robot too, but the goal that it ends is report enough.
_GONE_AFTER_S = 2.0
_MOVED = 0.1  # radians or metres


class WatchdogParameters(Parameters):
    timeout_s: float = parameter(
        0.3, "Silence from motion after which the robot is halted.", live=True, ge=0.2, le=2.0
    )


class Watchdog(TutorbotNode[WatchdogParameters]):
    by_events = True

    def __init__(self) -> None:
        super().__init__("watchdog", WatchdogParameters)
        self._run: int | None = None
        self._halted = (0, Cause.LINK_LOST)
        self._heard_at = self._reported_at = -math.inf
        self._lapsed_at = math.inf
        self._driven_at: float | None = None
        self._suspicious = False
        self._joint_states = self._commanded_from = b""
        self._trajectory: JointTrajectory | None = None
        self._wheels = self.create_publisher(TwistStamped, "cmd_vel", 10)
        self._joints = self.create_publisher(JointTrajectory, "joint_trajectory", 10)
        self._heartbeat = self.create_publisher(String, "watchdog_heartbeat", 10)
        obey_stops(self, lambda _: self._halt(Cause.STOPPED))
        self.create_subscription(UInt64, "motion_heartbeat", self._on_heartbeat, qos.SENSOR)
        self.create_subscription(TwistStamped, "motion/cmd_vel", self._on_velocity, 1)
        self.create_subscription(
            JointTrajectory, "motion/joint_trajectory", self._on_trajectory, 5, raw=True
        )
        self.create_subscription(JointState, "joint_states", self._on_joints, qos.SENSOR, raw=True)
        self.create_wall_timer(_CHECK_PERIOD_S, self._check)
        self.report("ok", "watching")

    def close(self) -> None:
        self._halt(Cause.LINK_LOST)

    def _on_joints(self, serialised: bytes) -> None:
        self._joint_states = serialised

    def _on_heartbeat(self, heartbeat: UInt64) -> None:
        first = self._run is None
        self._run, self._heard_at = max(self._run or 0, heartbeat.data), time.monotonic()
        if first:
            # An earlier watchdog may have died in the middle of this movement.
            self._halt(Cause.LINK_LOST)
        self.report("ok", "watching")

    def _admits(self, frame_id: str) -> bool:
        if self._run is None or not frame_id.isdecimal() or int(frame_id) <= self._halted[0]:
            return False
        self._run, self._heard_at = max(self._run, int(frame_id)), time.monotonic()
        return True

    def _on_velocity(self, command: TwistStamped) -> None:
        if self._admits(command.header.frame_id):
            self._drive(command)

    def _on_trajectory(self, serialised: bytes) -> None:
        # Reading its hundreds of points takes milliseconds, so only the header is read first.
        if self._admits(deserialize_message(serialised, Header).frame_id):
            self._joints.publish(serialised)
            self._trajectory = deserialize_message(serialised, JointTrajectory)
            self._commanded_from = self._joint_states

    def _drive(self, command: TwistStamped) -> None:
        command.header.frame_id, command.header.stamp = "base_link", self.get_clock().now().to_msg()
        self._wheels.publish(command)
        moving = command.twist.linear.x or command.twist.angular.z
        self._driven_at = time.monotonic() if moving else None

    def _check(self) -> None:
        now = time.monotonic()
        # After a hiccup of this process, messages wait unread: so silence must last two checks.
        overdue = now - self.params.timeout_s + _CHECK_PERIOD_S
        silent = -math.inf < self._heard_at < overdue
        coasting = self._driven_at is not None and self._driven_at < overdue
        if self._suspicious and silent:
            self._halt(Cause.LINK_LOST)
            self._lapsed_at, self._heard_at = self._heard_at, -math.inf
        elif self._suspicious and coasting:
            self._drive(TwistStamped())
        self._suspicious = silent or coasting
        if self._heard_at == -math.inf and now - self._lapsed_at > _GONE_AFTER_S:
            self.report("warn", "motion is silent: the robot is halted")
        if now - self._reported_at > 0.18:
            self._tell_motion()

    def _halt(self, cause: Cause) -> None:
        self._drive(TwistStamped())
        self._hold()
        self._halted = (self._run or 0, cause)
        self._tell_motion()

    def _hold(self) -> None:
        if not (self._trajectory and self._trajectory.points and self._joint_states):
            return
        now, before = map(_positions, (self._joint_states, self._commanded_from))
        commands = zip(*(point.positions for point in self._trajectory.points), strict=True)
        positions = []
        for name, track in zip(self._trajectory.joint_names, commands, strict=True):
            measured = now.get(name, track[0])
            # A joint at rest keeps its command, so that fingers go on pressing. One that a hand
            # or a reset has moved since must not be thrown back.
            was_moved = abs(measured - before.get(name, measured)) > _MOVED
            positions.append(measured if was_moved or max(track) - min(track) > 1e-6 else track[0])
        soon = Duration(nanosec=100_000_000)
        self._trajectory.points = [JointTrajectoryPoint(positions=positions, time_from_start=soon)]
        self._commanded_from = self._joint_states
        self._joints.publish(self._trajectory)

    def _tell_motion(self) -> None:
        """Silent until commands can get through, so that motion is not ready before then."""
        self._reported_at = time.monotonic()
        if self._run is not None and self._wheels.get_subscription_count():
            self._heartbeat.publish(String(data=f"{self._halted[0]} {self._halted[1]}"))


def _positions(serialised: bytes) -> dict[str, float]:
    state = deserialize_message(serialised, JointState) if serialised else JointState()
    return dict(zip(state.name, state.position, strict=False))


def main() -> None:
    run(Watchdog)

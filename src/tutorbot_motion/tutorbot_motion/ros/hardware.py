"""Motion's side of the robot's topics: readings in, and commands out to the watchdog."""

from array import array
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

import numpy as np
from builtin_interfaces.msg import Duration
from geometry_msgs.msg import PoseStamped, TwistStamped
from nav_msgs.msg import Odometry, Path
from rclpy.node import Node
from sensor_msgs.msg import JointState, LaserScan
from std_msgs.msg import String
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from tutorbot_motion.arms.kinematics import rotation_of
from tutorbot_motion.arms.trajectories import PERIOD_S
from tutorbot_motion.geometry import ROOM_FRAME, Array, Frame
from tutorbot_motion.sensor_state import SensorState
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.convert import from_time


class SensorTopics:
    def __init__(self, node: Node, sensors: SensorState, lidar: Frame, radius_m: float) -> None:
        self._node, self._sensors, self._lidar, self._radius_m = node, sensors, lidar, radius_m
        self._tracked: set[str] = set()
        node.create_subscription(Odometry, "odom", self._on_odometry, qos.SENSOR)
        node.create_subscription(JointState, "joint_states", self._on_joints, qos.SENSOR)
        node.create_subscription(LaserScan, "scan", self._on_scan, qos.SENSOR)

    def track(self, names: Iterable[str]) -> None:
        for name in set(names) - self._tracked:
            self._tracked.add(name)
            on_pose = partial(self._on_pose, name)
            self._node.create_subscription(PoseStamped, f"poses/{name}", on_pose, qos.SENSOR)

    def _on_odometry(self, message: Odometry) -> None:
        twist, pose = message.twist.twist, _frame(message.pose.pose).pose
        self._sensors.on_odometry(_stamp_s(message), pose, twist.linear.x, twist.angular.z)

    def _on_joints(self, message: JointState) -> None:
        self._sensors.on_joints(_stamp_s(message), message.name, message.position)

    def _on_pose(self, name: str, message: PoseStamped) -> None:
        self._sensors.on_pose(name, _stamp_s(message), _frame(message.pose))

    def _on_scan(self, scan: LaserScan) -> None:
        ranges = np.array(scan.ranges, dtype=float)
        # NaN is a failed ray, -inf something too near to measure, and +inf a clear way.
        ranges[np.isneginf(ranges)] = max(scan.range_min, self._radius_m)
        if not (ranges > 0).any():
            return
        hit = np.flatnonzero((ranges >= scan.range_min) & (ranges <= scan.range_max))
        angles = scan.angle_min + scan.angle_increment * hit
        rays = np.column_stack([np.cos(angles), np.sin(angles)]) * ranges[hit, None]
        points = rays @ self._lidar.rotation[:2, :2].T + self._lidar.position[:2]
        beyond_the_base = np.linalg.norm(points, axis=1) > 0.9 * self._radius_m
        self._sensors.on_scan(_stamp_s(scan), points[beyond_the_base])


class CommandTopics:
    def __init__(self, node: Node, joints: Sequence[str]) -> None:
        self._names = joints
        self._points: list[JointTrajectoryPoint] = []
        self._wheels = node.create_publisher(TwistStamped, "motion/cmd_vel", 1)
        self._joints = node.create_publisher(JointTrajectory, "motion/joint_trajectory", 5)
        self._grips = node.create_publisher(String, "simulator/grip", 10)
        self._routes = node.create_publisher(Path, "route", qos.LATCHED)

    @property
    def connected(self) -> bool:
        return bool(self._wheels.get_subscription_count() and self._joints.get_subscription_count())

    def drive(self, run: int, speed_m_s: float, turn_rate: float) -> None:
        command = TwistStamped()
        command.header.frame_id = str(run)
        command.twist.linear.x, command.twist.angular.z = float(speed_m_s), float(turn_rate)
        self._wheels.publish(command)

    def follow(self, run: int, postures: Array) -> None:
        # Making points takes longer than filling them, so they are kept.
        self._points += map(_point, range(len(self._points), len(postures)))
        points = self._points[: len(postures)]
        for point, posture in zip(points, np.asarray(postures, dtype=float), strict=True):
            point.positions = array("d", posture.tobytes())
        trajectory = JointTrajectory(joint_names=self._names, points=points)
        trajectory.header.frame_id = str(run)
        self._joints.publish(trajectory)

    def grip(self, link: str, thing: str) -> None:
        self._grips.publish(String(data=f"{link} {thing or 'empty'}"))

    def show(self, route: Array) -> None:
        path = Path()
        path.header.frame_id = ROOM_FRAME
        for x, y in route.tolist():
            path.poses.append(point := PoseStamped(header=path.header))
            point.pose.position.x, point.pose.position.y = x, y
        self._routes.publish(path)


def _point(index: int) -> JointTrajectoryPoint:
    sec, nanosec = divmod(round((index + 1) * PERIOD_S * 1e9), 10**9)
    return JointTrajectoryPoint(time_from_start=Duration(sec=sec, nanosec=nanosec))


def _stamp_s(message: Any) -> float:
    return from_time(message.header.stamp)


def _frame(pose: Any) -> Frame:
    at, q = pose.position, pose.orientation
    return Frame(np.array([at.x, at.y, at.z]), rotation_of([q.w, q.x, q.y, q.z]))

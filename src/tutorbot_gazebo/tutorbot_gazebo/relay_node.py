"""Stands in for ros_gz_bridge, from the same configuration file, where that is not installed."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from geometry_msgs.msg import PoseStamped, TwistStamped
from nav_msgs.msg import Odometry
from pydantic import RootModel
from rclpy.exceptions import InvalidHandle
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import Image, JointState, LaserScan
from std_msgs.msg import Empty, String
from trajectory_msgs.msg import JointTrajectory

from tutorbot_gazebo import conversions
from tutorbot_gazebo.bindings import Connection, message_type
from tutorbot_runtime.paths import config_file
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.node import TutorbotNode, run
from tutorbot_runtime.ros.parameters import Parameters, parameter
from tutorbot_runtime.yaml_files import Schema, load_yaml, mistake

_SILENT_AFTER_S = 3.0
_CARRIED: dict[tuple[str, str, str], tuple[type, Callable[[Any, Any], None]]] = {
    (direction, f"{ros.__module__.partition('.')[0]}/msg/{ros.__name__}", f"gz.msgs.{gz}"): (
        ros,
        convert,
    )
    for direction, ros, gz, convert in [
        ("GZ_TO_ROS", Clock, "Clock", conversions.clock),
        ("GZ_TO_ROS", Image, "Image", conversions.image),
        ("GZ_TO_ROS", JointState, "Model", conversions.joint_state),
        ("GZ_TO_ROS", LaserScan, "LaserScan", conversions.scan),
        ("GZ_TO_ROS", Odometry, "Odometry", conversions.odometry),
        ("GZ_TO_ROS", PoseStamped, "Pose", conversions.pose),
        ("ROS_TO_GZ", Empty, "Empty", conversions.empty),
        ("ROS_TO_GZ", JointTrajectory, "JointTrajectory", conversions.trajectory),
        ("ROS_TO_GZ", String, "StringMsg", conversions.text),
        ("ROS_TO_GZ", TwistStamped, "Twist", conversions.twist),
    ]
}


class Entry(Schema):
    ros_topic_name: str
    gz_topic_name: str
    ros_type_name: str
    gz_type_name: str
    direction: Literal["GZ_TO_ROS", "ROS_TO_GZ"]
    lazy: bool = False

    @property
    def gz_kind(self) -> str:
        return self.gz_type_name.removeprefix("gz.msgs.")

    @property
    def kind(self) -> tuple[str, str, str]:
        return self.direction, self.ros_type_name, self.gz_type_name


class BridgeFile(RootModel[list[Entry]]):
    pass


class RelayParameters(Parameters):
    config_file: str = parameter("", "The bridge's YAML file; empty: config/bridge.yaml.")
    step_topics_hz: int = parameter(
        20, "Rate of the clock and joint states, which Gazebo sends at every step.", ge=5, le=1000
    )


class Relay(TutorbotNode[RelayParameters]):
    by_events = True

    def __init__(self) -> None:
        super().__init__("relay", RelayParameters)
        path = Path(self.params.config_file or config_file("bridge.yaml"))
        entries = load_yaml(path, BridgeFile).root
        for index, entry in enumerate(entries):
            if entry.kind not in _CARRIED:
                raise mistake(path, [index], "the relay cannot carry these types in this direction")
        self._gazebo = Connection()
        self._controllers: list[Any] = []
        self._to_ros: list[tuple[Entry, Any]] = []
        self._open: set[Entry] = set()
        self._heard_at = -math.inf
        for entry in entries:
            if entry.direction == "ROS_TO_GZ":
                self._carry_to_gazebo(entry)
            else:
                kind, _ = _CARRIED[entry.kind]
                self._to_ros.append((entry, self.create_publisher(kind, entry.ros_topic_name, 10)))
        self._review()
        self.create_wall_timer(0.5, self._review)

    def close(self) -> None:
        self._gazebo.close()

    def _carry_to_gazebo(self, entry: Entry) -> None:
        ros_kind, convert = _CARRIED[entry.kind]
        gz_kind = message_type(entry.gz_kind)
        publisher = self._gazebo.publisher(entry.gz_topic_name, entry.gz_kind)
        if ros_kind is JointTrajectory:
            self._controllers.append(publisher)

        def carry(message: Any) -> None:
            convert(message, converted := gz_kind())
            publisher.publish(converted)

        self.create_subscription(ros_kind, entry.ros_topic_name, carry, qos.EVENTS)

    def _carry_to_ros(self, entry: Entry, publisher: Any) -> None:
        kind, convert = _CARRIED[entry.kind]

        def carry(message: Any) -> None:
            self._heard_at = time.monotonic()
            convert(message, converted := kind())
            # A message can be on its way while the node closes.
            with suppress(InvalidHandle):
                publisher.publish(converted)

        max_hz = self.params.step_topics_hz if kind in (Clock, JointState) else None
        self._gazebo.subscribe(entry.gz_topic_name, entry.gz_kind, carry, max_hz)

    def _review(self) -> None:
        for entry, publisher in self._to_ros:
            wanted = not entry.lazy or publisher.get_subscription_count() > 0
            if wanted and entry not in self._open:
                self._open.add(entry)
                self._carry_to_ros(entry, publisher)
            elif not wanted and entry in self._open:
                self._open.remove(entry)
                self._gazebo.unsubscribe(entry.gz_topic_name)
        if _SILENT_AFTER_S < time.monotonic() - self._heard_at < math.inf:
            self.report("warn", "Gazebo is silent")
        elif self._heard_at > 0 and all(link.has_connections() for link in self._controllers):
            self.report("ok", "connected to Gazebo")


def main() -> None:
    run(Relay)

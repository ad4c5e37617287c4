"""A latched publisher that can take back what it has said."""

from functools import partial
from typing import Any

from rclpy.node import Node
from rclpy.qos import QoSProfile


class ErasablePublisher:
    def __init__(self, node: Node, kind: type, topic: str, profile: QoSProfile) -> None:
        self._node = node
        self._create = partial(node.create_publisher, kind, topic, profile)
        self._publisher = self._create()

    def publish(self, message: Any) -> None:
        self._publisher.publish(message)

    def get_subscription_count(self) -> int:
        return int(self._publisher.get_subscription_count())

    def erase(self) -> None:
        """DDS drops a history only with its writer."""
        old, self._publisher = self._publisher, self._create()
        self._node.destroy_publisher(old)

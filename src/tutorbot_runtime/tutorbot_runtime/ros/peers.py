"""Tells a node that another has been started again."""

from collections.abc import Callable
from typing import Any

from rclpy.publisher import Publisher

from tutorbot_runtime.ros.erasable import ErasablePublisher
from tutorbot_runtime.ros.node import TutorbotNode

_WATCH_S = 0.5


def writers(node: TutorbotNode[Any], topic: str, *, no_mangle: bool = False) -> set[bytes]:
    """DDS lists a killed publisher for a long while, so a new one here is the first sign."""
    return {
        bytes(each.endpoint_gid) for each in node.get_publishers_info_by_topic(topic, no_mangle)
    }


def on_new_subscriber(
    node: TutorbotNode[Any],
    publisher: Publisher | ErasablePublisher,
    callback: Callable[[], object],
) -> None:
    known = 0

    def look() -> None:
        nonlocal known
        before, known = known, publisher.get_subscription_count()
        if known > before:
            callback()

    node.create_wall_timer(_WATCH_S, look)

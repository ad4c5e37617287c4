"""Gazebo's Python modules, whose names carry a version in Harmonic and none in Jetty."""

import importlib
from collections.abc import Callable
from typing import Any

try:
    import gz.transport as transport

    _MESSAGES = "gz.msgs"
except ImportError:
    import gz.transport13 as transport  # type: ignore[no-redef, unused-ignore]

    _MESSAGES = "gz.msgs10"

WORLD = "/world/classroom"
ROBOT = "/model/tutorbot"

_MODULES = {
    "EntityFactory": "entity_factory",
    "JointTrajectory": "joint_trajectory",
    "WorldControl": "world_control",
}


def message_type(name: str) -> Any:
    """The class of a Gazebo message, such as `LaserScan`."""
    module = importlib.import_module(f"{_MESSAGES}.{_MODULES.get(name, name.lower())}_pb2")
    return getattr(module, name)


def seconds(stamp: Any) -> float:
    return float(stamp.sec + stamp.nsec / 1e9)


class Connection:
    """A Gazebo transport node. Callbacks run on Gazebo's own thread."""

    def __init__(self) -> None:
        self._node = transport.Node()

    def publisher(self, topic: str, kind: str) -> Any:
        return self._node.advertise(topic, message_type(kind))

    def subscribe(
        self, topic: str, kind: str, callback: Callable[[Any], None], max_hz: int | None = None
    ) -> None:
        options = transport.SubscribeOptions()
        if max_hz:
            options.msgs_per_sec = max_hz
        self._node.subscribe(message_type(kind), topic, callback, options)

    def unsubscribe(self, topic: str) -> None:
        self._node.unsubscribe(topic)

    def topics(self) -> list[str]:
        return list(self._node.topic_list())

    def call(self, service: str, request: Any, reply_kind: str, timeout_ms: int = 5000) -> Any:
        """The service's reply, or None if there is none in time."""
        answered, reply = self._node.request(
            f"{WORLD}/{service}", request, type(request), message_type(reply_kind), timeout_ms
        )
        return reply if answered else None

    def close(self) -> None:
        for topic in self._node.subscribed_topics():
            self.unsubscribe(topic)

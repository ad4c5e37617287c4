"""Gazebo's Python modules, whose names carry a version in Harmonic and none in Jetty."""

import importlib
import time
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
        self._subscriptions: dict[str, tuple[Any, ...]] = {}

    def publisher(self, topic: str, kind: str) -> Any:
        return self._node.advertise(topic, message_type(kind))

    def subscribe(
        self, topic: str, kind: str, callback: Callable[[Any], None], max_hz: int | None = None
    ) -> None:
        options = transport.SubscribeOptions()
        if max_hz:
            options.msgs_per_sec = max_hz
        self._subscriptions[topic] = (message_type(kind), topic, callback, options)
        self._node.subscribe(*self._subscriptions[topic])

    def unsubscribe(self, topic: str) -> None:
        del self._subscriptions[topic]
        self._node.unsubscribe(topic)

    def call(self, service: str, request: Any, reply_kind: str, timeout_ms: int) -> Any:
        """The service's reply, or None if there is none in time."""
        # A request holds the interpreter lock. The thread that would receive the reply must
        # therefore not be waiting for that lock to run a callback.
        for topic in self._subscriptions:
            self._node.unsubscribe(topic)
        time.sleep(0.01)
        answered, reply = self._node.request(
            f"{WORLD}/{service}", request, type(request), message_type(reply_kind), timeout_ms
        )
        for subscription in self._subscriptions.values():
            self._node.subscribe(*subscription)
        return reply if answered else None

    def close(self) -> None:
        for topic in list(self._subscriptions):
            self.unsubscribe(topic)

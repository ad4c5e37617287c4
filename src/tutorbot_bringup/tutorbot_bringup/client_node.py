"""A node that talks to a running stack from ordinary, sequential code."""

import os
import time
from collections.abc import Callable
from typing import Any, Self, TypeVar

import rclpy
from rclpy.context import Context
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.publisher import Publisher
from rclpy.qos import QoSProfile
from rclpy.signals import SignalHandlerOptions

from tutorbot_bringup.stack import Stack
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.interrupts import interruptible
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.health import HealthWatch

T = TypeVar("T")

NAMESPACE = "/tutorbot"


class Client(Node):
    """Messages arrive while `wait_for` or `spin` runs."""

    def __init__(self) -> None:
        context = Context()
        rclpy.init(
            args=["--ros-args", "--disable-external-lib-logs"],
            context=context,
            signal_handler_options=SignalHandlerOptions.NO,
        )
        super().__init__(f"_client_{os.getpid()}", namespace=NAMESPACE, context=context)
        self._spinner = SingleThreadedExecutor(context=context)
        self._spinner.add_node(self)
        self._senders: dict[str, Publisher] = {}
        self.watch = HealthWatch(self)
        self.health = self.watch.latest

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._spinner.shutdown()
        self.destroy_node()
        self.context.try_shutdown()

    def spin(self, timeout_s: float = 0.05) -> None:
        with interruptible():
            self._spinner.spin_once(timeout_sec=timeout_s)

    def wait_for(self, condition: Callable[[], T | None], what: str, timeout_s: float = 60) -> T:
        """The first true value that `condition` gives."""
        deadline = time.monotonic() + timeout_s
        while not (value := condition()):
            if time.monotonic() > deadline:
                raise UserError(f"waited {timeout_s:g} s in vain for {what}")
            self.spin()
        return value

    def wait_until_ready(self, stack: Stack, timeout_s: float = 180) -> None:
        """Returns when every node of the stack has finished starting."""

        def has_started(name: str) -> bool:
            stack.check()
            return name in self.health and self.health[name].level != "starting"

        for name in stack.nodes:
            self.wait_for(lambda n=name: has_started(n), f"{name} to start", timeout_s)  # type: ignore[misc]

    def collect(self, kind: type, topic: str, profile: QoSProfile = qos.EVENTS) -> list[Any]:
        """A list that grows with the topic's messages. Returns once a publisher is known."""
        messages: list[Any] = []
        subscription = self.create_subscription(kind, topic, messages.append, profile)
        self.wait_for(subscription.get_publisher_count, f"a publisher of {topic}")
        return messages

    def send(self, topic: str, message: Any) -> None:
        """Publishes once the topic's subscribers are connected: anything earlier would vanish."""
        if topic not in self._senders:
            publisher = self.create_publisher(type(message), topic, qos.EVENTS)
            self.wait_for(
                lambda: publisher.get_subscription_count() >= max(1, self.count_subscribers(topic)),
                f"a subscriber of {topic}",
            )
            self._senders[topic] = publisher
        self._senders[topic].publish(message)

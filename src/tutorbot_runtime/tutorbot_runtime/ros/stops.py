"""A `stop` that reaches any one node reaches them all.

`ros2 topic pub --once` publishes as soon as it has found one subscriber, which need not be the
watchdog. So each node passes a stop on, over connections that are already made.
"""

import math
import time
from collections.abc import Callable

from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from std_msgs.msg import Empty, Float64

from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.convert import sent_at

_SAME_STOP_S = 1.0
# A node that was held up takes an old stop for new, until it reads that others passed it on.
_READ_ON_S = 0.02


def obey_stops(node: Node, halt: Callable[[float], object], *, by_events: bool = False) -> None:
    """`halt` gets the wall time of the stop: of its sending, unless the node runs `by_events`."""
    # An age in seconds, since the hosts' clocks may differ.
    others = node.create_publisher(Float64, "stop_heard", qos.EVENTS)
    latest = told_at = -math.inf

    def on_stop(_: Empty, when: float) -> None:
        nonlocal latest
        halt(when)
        latest = when
        if soon.is_canceled():
            soon.reset()

    def pass_on() -> None:
        soon.cancel()
        if time.monotonic() > told_at + _SAME_STOP_S:
            others.publish(Float64(data=time.time() - latest))

    def on_passed_on(age: Float64, sent: float) -> None:
        nonlocal latest, told_at
        told_at = time.monotonic()
        # Obeying the same stop again would end the command that came after it.
        if (when := sent - age.data) > latest + _SAME_STOP_S:
            latest = when
            halt(when)

    def timed(callback: Callable[..., None]) -> Callable[..., None]:
        if by_events:
            return lambda message: callback(message, time.time())
        return lambda message, info: callback(message, sent_at(info))

    soon = node.create_timer(_READ_ON_S, pass_on, clock=Clock(clock_type=ClockType.STEADY_TIME))
    soon.cancel()
    node.create_subscription(Empty, "stop", timed(on_stop), qos.EVENTS)
    node.create_subscription(Float64, "stop_heard", timed(on_passed_on), qos.EVENTS)

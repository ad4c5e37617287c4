"""A `stop` that reaches any one node reaches them all.

`ros2 topic pub --once` publishes as soon as it has found one subscriber, which need not be the
watchdog. So each node passes a stop on, over connections that are already made.
"""

import math
import time
from collections.abc import Callable
from typing import Any

from std_msgs.msg import Empty, Float64

from tutorbot_runtime.last_stop import LastStop
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.convert import sent_at
from tutorbot_runtime.ros.node import TutorbotNode

_SAME_STOP_S = 1.0
# A node that was held up takes an old stop for new, until it reads that others passed it on.
_READ_ON_S = 0.02


def obey_stops(node: TutorbotNode[Any], halt: Callable[[float], object]) -> None:
    """`halt` gets the wall time of the stop: of its sending, unless the node runs `by_events`."""
    # An age in seconds, since the hosts' clocks may differ.
    others = node.create_publisher(Float64, "stop_heard", qos.EVENTS)
    latest, told_at = LastStop(), -math.inf

    def on_stop(_: Empty, when: float) -> None:
        halt(when)
        latest.note(when)
        if soon.is_canceled():
            soon.reset()

    def pass_on() -> None:
        soon.cancel()
        if time.monotonic() > told_at + _SAME_STOP_S:
            others.publish(Float64(data=time.time() - latest.at))

    def on_passed_on(age: Float64, sent: float) -> None:
        nonlocal told_at
        told_at = time.monotonic()
        # Obeying the same stop again would end the command that came after it.
        if (when := sent - age.data) > latest.at + _SAME_STOP_S:
            latest.note(when)
            halt(when)

    def timed(callback: Callable[..., None]) -> Callable[..., None]:
        if node.by_events:
            return lambda message: callback(message, time.time())
        return lambda message, info: callback(message, sent_at(info))

    soon = node.create_wall_timer(_READ_ON_S, pass_on)
    soon.cancel()
    node.create_subscription(Empty, "stop", timed(on_stop), qos.EVENTS)
    node.create_subscription(Float64, "stop_heard", timed(on_passed_on), qos.EVENTS)

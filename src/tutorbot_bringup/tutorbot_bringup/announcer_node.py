"""Prints `ready` once the nodes named on its command line have started, and ends."""

import os
import sys
import time
from contextlib import suppress

import rclpy
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions
from rclpy.utilities import remove_ros_args

from tutorbot_runtime.interrupts import interrupt_on_signals, interruptible
from tutorbot_runtime.ros.health import HealthWatch

_REMIND_EVERY_S = 30.0


def _announce(node: Node, awaited: list[str]) -> None:
    watch, reminded_at = HealthWatch(node), time.monotonic()
    while True:
        rclpy.spin_once(node, timeout_sec=0.2)
        started = {name: h for name, h in watch.current().items() if h.level != "starting"}
        if not (late := [name for name in awaited if name not in started]):
            print(f"ready: {started['web'].message}" if "web" in awaited else "ready", flush=True)
            return
        if time.monotonic() - reminded_at > _REMIND_EVERY_S:
            reminded_at = time.monotonic()
            print(f"waiting for {', '.join(late)}", flush=True)


def main() -> None:
    interrupt_on_signals()
    with suppress(KeyboardInterrupt), interruptible():
        rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
        # No TutorbotNode, whose health would show as lost once it has ended.
        node = Node(f"_announcer_{os.getpid()}", namespace="tutorbot")
        _announce(node, remove_ros_args(sys.argv)[1:])
    rclpy.try_shutdown()

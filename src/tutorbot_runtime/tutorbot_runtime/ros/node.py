"""What every Tutorbot node has: checked parameters, a health report, and a quiet exit."""

import sys
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

import rclpy
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from pydantic import ValidationError
from rcl_interfaces.msg import SetParametersResult
from rclpy.clock import Clock, ClockType
from rclpy.exceptions import ParameterException
from rclpy.executors import SingleThreadedExecutor
from rclpy.experimental import EventsExecutor
from rclpy.node import Node
from rclpy.parameter import Parameter
from rclpy.signals import SignalHandlerOptions
from rclpy.timer import Timer

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.interrupts import interrupt_on_signals, interruptible
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.health import LEVELS
from tutorbot_runtime.ros.parameters import Parameters, describe

P = TypeVar("P", bound=Parameters)


class TutorbotNode(Node, Generic[P]):
    """`params` always holds the current values. The node is "starting" until it reports."""

    # Takes far less time for each message, which matters to nodes that follow sensors,
    # but cannot give a callback the message's info.
    by_events = False

    def __init__(self, name: str, parameters: type[P]) -> None:
        super().__init__(name, namespace="tutorbot")
        self.params = self._declare(parameters)
        self.add_on_set_parameters_callback(self._update)
        self._health = ("starting", "starting")
        self._chores: deque[Callable[[], object]] = deque()
        self._figures: dict[str, str] = {}
        self._diagnostics = self.create_publisher(DiagnosticArray, "/diagnostics", qos.EVENTS)
        self.create_wall_timer(1.0, self._publish_health)

    def create_wall_timer(self, period_s: float, callback: Callable[[], None]) -> Timer:
        """A timer that goes on while the simulation is paused."""
        return self.create_timer(period_s, callback, clock=Clock(clock_type=ClockType.STEADY_TIME))

    def later(self, chore: Callable[..., object], *arguments: object) -> None:
        """Has the executor's thread do it, in order. Any thread may ask."""
        self._chores.append(partial(chore, *arguments))
        if executor := self.executor:
            executor.create_task(self.do_chores)

    def do_chores(self) -> None:
        while self._chores:
            self._chores.popleft()()

    def report(self, level: str, message: str) -> None:
        """Sets the node's health: ok, warn or error. A change is published and logged at once."""
        if (level, message) == self._health:
            return
        self._health = (level, message)
        if level == "error":
            self.get_logger().error(message)
        elif level == "warn":
            self.get_logger().warning(message)
        self._publish_health()

    def record(self, name: str, value: object) -> None:
        """Shows a figure, such as a latency, with the node's health."""
        self._figures[name] = f"{value:.1f}" if isinstance(value, float) else str(value)

    def close(self) -> None:
        """Releases threads, devices and child processes. The node can still publish."""

    def _declare(self, parameters: type[P]) -> P:
        try:
            return parameters.model_validate(
                {
                    name: self.declare_parameter(name, field.default, describe(field)).value
                    for name, field in parameters.model_fields.items()
                }
            )
        except ValidationError as error:
            raise UserError(_explain(error)) from error
        except ParameterException as error:
            raise UserError(str(error)) from error

    def _update(self, changes: list[Parameter]) -> SetParametersResult:
        values = self.params.model_dump() | {change.name: change.value for change in changes}
        try:
            self.params = self.params.model_validate(values)
        except ValidationError as error:
            return SetParametersResult(successful=False, reason=_explain(error))
        return SetParametersResult(successful=True)

    def _publish_health(self) -> None:
        level, message = self._health
        report = DiagnosticArray()
        report.header.stamp = self.get_clock().now().to_msg()
        report.status = [
            DiagnosticStatus(
                level=LEVELS[level],
                name=self.get_fully_qualified_name(),
                message=message,
                hardware_id=self.get_namespace(),
                values=[KeyValue(key=k, value=v) for k, v in self._figures.copy().items()],
            )
        ]
        self._diagnostics.publish(report)


def _explain(error: ValidationError) -> str:
    first = error.errors()[0]
    return f"parameter {'.'.join(map(str, first['loc']))}: {first['msg']}"


def run(make_node: Callable[[], TutorbotNode[Any]]) -> None:
    """Spins one node on one thread until SIGINT or SIGTERM."""
    interrupt_on_signals()
    node = None
    try:
        # Our own handlers keep the context alive, so that `close` can still halt the robot.
        rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
        node = make_node()
        executor = EventsExecutor() if node.by_events else SingleThreadedExecutor()
        executor.add_node(node)
        node.do_chores()
        with interruptible():
            while True:
                # Python handles signals only between waits.
                executor.spin_once(timeout_sec=0.2)
    except KeyboardInterrupt:
        pass
    except UserError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    finally:
        if node is not None:
            node.close()
            node.destroy_node()
        rclpy.try_shutdown()

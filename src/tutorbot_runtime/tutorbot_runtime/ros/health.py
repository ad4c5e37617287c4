"""Follows what the nodes of one stack report on /diagnostics."""

import time
from dataclasses import dataclass, field

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rclpy.node import Node

from tutorbot_runtime.ros import qos

LEVELS = {
    "ok": DiagnosticStatus.OK,
    "warn": DiagnosticStatus.WARN,
    "error": DiagnosticStatus.ERROR,
    "starting": DiagnosticStatus.STALE,
}
_NAMES = {code: name for name, code in LEVELS.items()}
_SILENT_AFTER_S = 5.0


@dataclass(frozen=True)
class Health:
    level: str
    message: str
    figures: dict[str, str] = field(default_factory=dict, compare=False)


SILENT = Health("error", "not responding")


class HealthWatch:
    def __init__(self, node: Node) -> None:
        self._namespace = node.get_namespace()
        self.latest: dict[str, Health] = {}
        self._heard_at: dict[str, float] = {}
        node.create_subscription(DiagnosticArray, "/diagnostics", self._note, qos.EVENTS)

    def current(self) -> dict[str, Health]:
        """By node. One that has fallen silent is in error, whatever it said last."""
        now = time.monotonic()
        return {
            name: health if now - self._heard_at[name] < _SILENT_AFTER_S else SILENT
            for name, health in sorted(self.latest.copy().items())
        }

    def _note(self, report: DiagnosticArray) -> None:
        for status in report.status:
            if status.hardware_id == self._namespace:
                figures = {each.key: each.value for each in status.values}
                health = Health(_NAMES.get(status.level, "error"), status.message, figures)
                name = status.name.rpartition("/")[2]
                self._heard_at[name], self.latest[name] = time.monotonic(), health

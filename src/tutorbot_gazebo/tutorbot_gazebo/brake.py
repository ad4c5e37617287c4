"""The command timeout that a real drive controller has and Gazebo's lacks."""

import time
from typing import Any

from tutorbot_gazebo.bindings import ROBOT, Connection, message_type

TIMEOUT_S = 0.5


class Brake:
    """Stops the wheels when commands cease, as they do if the watchdog or the bridge is killed."""

    def __init__(self, connection: Connection) -> None:
        self._publisher = connection.publisher(f"{ROBOT}/cmd_vel", "Twist")
        self._moving_since: float | None = None
        connection.subscribe(f"{ROBOT}/cmd_vel", "Twist", self._on_command)

    def _on_command(self, twist: Any) -> None:
        self._moving_since = time.monotonic() if twist.linear.x or twist.angular.z else None

    def update(self) -> None:
        since = self._moving_since
        if since is not None and time.monotonic() - since > TIMEOUT_S:
            self._publisher.publish(message_type("Twist")())

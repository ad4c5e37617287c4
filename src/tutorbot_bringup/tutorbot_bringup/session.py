"""The whole stack, run from a terminal: alone on its domain, and gone on Ctrl-C."""

import os
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from std_msgs.msg import Empty, String

from tutorbot_bringup import domains
from tutorbot_bringup.client_node import NAMESPACE, Client
from tutorbot_bringup.nodes import PROGRAMS
from tutorbot_bringup.stack import Stack
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.interrupts import interrupt_on_signals
from tutorbot_runtime.paths import cache_dir
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.health import Health

_DISCOVERY_S = 0.5


class Session:
    def __init__(self, stack: Stack, client: Client) -> None:
        self.stack = stack
        self.client = client
        self._stops = client.create_publisher(Empty, "stop", qos.EVENTS)
        self._losses = client.create_publisher(String, "program_lost", qos.EVENTS)
        self._shown: dict[str, Health] = {}

    def stop_robot(self, lost: str) -> None:
        self._losses.publish(String(data=lost))
        self._stops.publish(Empty())

    def show_problems(self) -> None:
        """Prints each node's warning or error once, and its recovery."""
        for name, health in self.client.watch.current().items():
            if health.level in ("warn", "error") and self._shown.get(name) != health:
                self._shown[name] = health
                print(f"{name}: {health.message}", file=sys.stderr)
            elif health.level == "ok" and name in self._shown:
                del self._shown[name]
                print(f"{name}: working again", file=sys.stderr)


@contextmanager
def ready_stack(
    parameters: Mapping[str, Mapping[str, object]], simulator_arguments: Sequence[str]
) -> Iterator[Session]:
    interrupt_on_signals()
    os.environ.update(domains.this_host_only())
    domain = domains.current_domain()
    taken = UserError(
        f"Tutorbot is already running on ROS domain {domain}: end it, or set another ROS_DOMAIN_ID"
    )
    if not (claim := domains.claim(domain)):
        raise taken
    with claim, Client() as client:
        # One started by ros2 launch holds no claim, and may be driving a real robot.
        time.sleep(_DISCOVERY_S)
        if set(client.get_node_names_and_namespaces()) & {(name, NAMESPACE) for name in PROGRAMS}:
            raise taken
        logs = cache_dir() / "logs" / f"domain-{domain}"
        print(f"Starting Gazebo and the nodes (logs: {logs})", file=sys.stderr)
        with Stack(logs, PROGRAMS, parameters, {"simulator": simulator_arguments}) as stack:
            session = Session(stack, client)
            client.wait_until_ready(stack)
            session.show_problems()
            yield session

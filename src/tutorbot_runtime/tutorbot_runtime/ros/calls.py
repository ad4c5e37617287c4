"""Calls a service without blocking, and always gets back to the caller."""

import time
from collections.abc import Callable
from typing import Any

from rclpy.client import Client
from rclpy.task import Future

from tutorbot_runtime.ros.node import TutorbotNode
from tutorbot_runtime.ros.peers import writers

_WATCH_S = 1.0


def call(
    node: TutorbotNode[Any],
    client: Client,
    request: Any,
    timeout_s: float,
    on_end: Callable[[Any], None],
) -> None:
    """`on_end` gets the response, or None if there is no server or it takes too long."""
    if not client.service_is_ready():
        on_end(None)
        return
    future = client.call_async(request)

    deadline = time.monotonic() + timeout_s
    servers = _servers(node, client)

    def give_up() -> None:
        is_lost = not client.service_is_ready() or _servers(node, client) - servers
        if not future.done() and (is_lost or time.monotonic() > deadline):
            client.remove_pending_request(future)
            future.set_result(None)

    def ended(_: Future) -> None:
        node.destroy_timer(timer)
        on_end(future.result())

    timer = node.create_wall_timer(_WATCH_S, give_up)
    future.add_done_callback(ended)


def _servers(node: TutorbotNode[Any], client: Client) -> set[bytes]:
    """Services have no identity in the graph, so their reply topic's writers stand for them."""
    return writers(node, f"rr{node.resolve_service_name(client.srv_name)}Reply", no_mangle=True)

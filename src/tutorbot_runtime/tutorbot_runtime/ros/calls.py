"""Calls a service without blocking, and always gets back to the caller."""

from collections.abc import Callable
from typing import Any

from rclpy.client import Client
from rclpy.task import Future

from tutorbot_runtime.ros.node import TutorbotNode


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

    def give_up() -> None:
        if not future.done():
            client.remove_pending_request(future)
            future.set_result(None)

    def ended(_: Future) -> None:
        node.destroy_timer(timer)
        on_end(future.result())

    timer = node.create_wall_timer(timeout_s, give_up)
    future.add_done_callback(ended)

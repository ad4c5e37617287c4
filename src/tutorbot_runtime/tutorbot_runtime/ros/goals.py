"""Sends action goals, and always tells how each one ended, even if its server dies."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rclpy.action import ActionClient
from rclpy.task import Future

from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.node import TutorbotNode
from tutorbot_runtime.ros.peers import writers


@dataclass(eq=False)
class _Sent:
    on_end: Callable[[Any], None]
    seat: str
    servers: set[bytes]
    handle: Any = None
    cancelled: bool = False


class Goals:
    def __init__(self, node: TutorbotNode[Any], action: type, name: str) -> None:
        self._node = node
        self._status_topic = node.resolve_topic_name(name) + "/_action/status"
        self._client = ActionClient(node, action, name, **qos.ACTION)
        self._open: list[_Sent] = []
        node.create_wall_timer(1.0, self._end_orphans)

    def is_available(self) -> bool:
        return bool(self._client.server_is_ready())

    def send(self, goal: Any, seat: str, on_end: Callable[[Any], None]) -> None:
        """`on_end` gets the result, or None if the goal was rejected or has no server."""
        if not self.is_available():
            on_end(None)
            return
        answer = self._client.send_goal_async(goal)
        self._open.append(sent := _Sent(on_end, seat, writers(self._node, self._status_topic)))
        answer.add_done_callback(lambda f: self._answered(sent, f))

    def cancel(self, of_seat: Callable[[str], bool]) -> None:
        for sent in (each for each in self._open if of_seat(each.seat)):
            sent.cancelled = True
            if sent.handle:
                sent.handle.cancel_goal_async()

    def _answered(self, sent: _Sent, future: Future) -> None:
        if not (handle := future.result()).accepted:
            self._end(sent, None)
            return
        sent.handle = handle
        if sent.cancelled:
            handle.cancel_goal_async()
        handle.get_result_async().add_done_callback(lambda f: self._end(sent, f.result().result))

    def _end(self, sent: _Sent, result: Any) -> None:
        if sent in self._open:
            self._open.remove(sent)
            sent.on_end(result)

    def _end_orphans(self) -> None:
        servers = writers(self._node, self._status_topic) if self._open else set()
        for sent in self._open.copy():
            if not servers or servers - sent.servers:
                self._end(sent, None)

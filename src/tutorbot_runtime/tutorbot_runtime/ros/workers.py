"""Lets a coroutine callback wait for slow work while the node goes on spinning."""

import queue
import threading
import traceback
from collections.abc import Callable
from typing import Any, TypeVar, cast

from rclpy.node import Node
from rclpy.task import Future

from tutorbot_runtime.errors import UserError

T = TypeVar("T")


class Workers:
    def __init__(self, node: Node, threads: int) -> None:
        self._node = node
        self._jobs: queue.SimpleQueue[tuple[Callable[[], Any], Future]] = queue.SimpleQueue()
        self._results: queue.SimpleQueue[tuple[Future, Any, Exception | None]] = queue.SimpleQueue()
        self._wake = node.create_guard_condition(self._deliver)
        for _ in range(threads):
            threading.Thread(target=self._work, daemon=True).start()

    async def run(self, work: Callable[[], T]) -> T:
        """Any failure is a UserError, so that one request cannot end the node for everyone."""
        future = Future(executor=self._node.executor)
        self._jobs.put((work, future))
        result, error = await future
        if error:
            raise error
        return cast(T, result)

    def _work(self) -> None:
        while True:
            work, future = self._jobs.get()
            try:
                self._results.put((future, work(), None))
            except (UserError, OSError) as error:
                self._results.put((future, None, UserError(str(error))))
            except Exception as error:
                traceback.print_exc()
                self._results.put((future, None, UserError(f"internal error: {error!r}")))
            self._wake.trigger()

    def _deliver(self) -> None:
        # Futures are not safe to complete from other threads.
        while not self._results.empty():
            future, *outcome = self._results.get()
            future.set_result(outcome)

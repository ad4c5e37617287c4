"""Lets a coroutine callback wait for slow work while the node goes on spinning."""

import queue
import threading
import traceback
from collections.abc import Callable
from typing import Any, TypeVar, cast

from rclpy.task import Future

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.ros.node import TutorbotNode

T = TypeVar("T")


class Workers:
    def __init__(self, node: TutorbotNode[Any], threads: int) -> None:
        self._node = node
        self._jobs: queue.SimpleQueue[tuple[Callable[[], Any], Future]] = queue.SimpleQueue()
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
            # Futures are not safe to complete from other threads.
            self._node.later(self._finish, future, _outcome(work))

    def _finish(self, future: Future, outcome: tuple[Any, UserError | None]) -> None:
        future.set_result(outcome)
        # The executor would not look at the waiting coroutine until something else woke it.
        self._node.executor.wake()


def _outcome(work: Callable[[], Any]) -> tuple[Any, UserError | None]:
    try:
        return work(), None
    except (UserError, OSError) as error:
        return None, UserError(str(error))
    except Exception as error:
        traceback.print_exc()
        return None, UserError(f"internal error: {error!r}")

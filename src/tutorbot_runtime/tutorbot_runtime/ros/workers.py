"""Lets a coroutine callback wait for slow work while the node goes on spinning."""

import queue
import threading
import traceback
from collections import deque
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar, cast

from rclpy.task import Future

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.ros.node import TutorbotNode

T = TypeVar("T")


class _Job(NamedTuple):
    work: Callable[[], Any]
    lane: Hashable
    future: Future


class Workers:
    """Threads are started as they are needed, up to `threads`."""

    def __init__(self, node: TutorbotNode[Any], threads: int) -> None:
        self._node, self._most_threads, self._threads = node, threads, 0
        # Only the first job of each lane has been handed to the threads.
        self._lanes: dict[Hashable, deque[_Job]] = {}
        self._jobs: queue.SimpleQueue[_Job] = queue.SimpleQueue()

    async def run(self, work: Callable[[], T], lane: Hashable = None) -> T:
        """The work of one lane is done in order, and takes up one thread however much there is.

        Any failure is a UserError, so that one request cannot end the node for everyone.
        """
        job = _Job(work, object() if lane is None else lane, Future(executor=self._node.executor))
        waiting = self._lanes.setdefault(job.lane, deque())
        waiting.append(job)
        if len(waiting) == 1:
            self._jobs.put(job)
        if self._threads < min(len(self._lanes), self._most_threads):
            self._threads += 1
            threading.Thread(target=self._work, daemon=True).start()
        result, error = await job.future
        if error:
            raise error
        return cast(T, result)

    def _work(self) -> None:
        while True:
            job = self._jobs.get()
            # Futures are not safe to complete from other threads.
            self._node.later(self._finish, job, _outcome(job.work))

    def _finish(self, job: _Job, outcome: tuple[Any, UserError | None]) -> None:
        waiting = self._lanes[job.lane]
        waiting.popleft()
        if waiting:
            self._jobs.put(waiting[0])
        else:
            del self._lanes[job.lane]
        job.future.set_result(outcome)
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

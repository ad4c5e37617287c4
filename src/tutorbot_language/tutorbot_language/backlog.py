"""A bounded queue in which every item gets exactly one answer, in order."""

import threading
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")


class Backlog(Generic[Item, Answer]):
    """`work` runs on a thread of its own. `deliver` is never called by two threads at once."""

    def __init__(
        self, work: Callable[[Item], Answer], deliver: Callable[[Item, Answer], None]
    ) -> None:
        self._work, self._deliver = work, deliver
        # The item being worked on stays at the head, so that it can be given up like any other.
        self._waiting: deque[Item] = deque()
        self._changed = threading.Condition()
        self._is_closed = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def add(self, item: Item) -> None:
        with self._changed:
            self._waiting.append(item)
            self._changed.notify()

    def shed(
        self,
        keep: int,
        excuse: Callable[[Item], Answer],
        among: Callable[[Item], bool] = lambda _: True,
    ) -> None:
        """Answers the oldest items with `excuse`, at once, until only `keep` are left."""
        with self._changed:
            if len(self._waiting) <= keep:
                return
            items = list(filter(among, self._waiting))
            for item in items[: max(0, len(items) - keep)]:
                self._waiting.remove(item)
                self._deliver(item, excuse(item))

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify()
        self._thread.join()

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._is_closed)
                if self._is_closed:
                    return
                item = self._waiting[0]
            answer = self._work(item)
            with self._changed:
                if self._waiting and self._waiting[0] is item:
                    self._deliver(self._waiting.popleft(), answer)

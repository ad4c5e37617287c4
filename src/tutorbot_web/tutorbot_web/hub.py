"""Passes each event to the browsers that may see it. It lives on the server's event loop."""

import asyncio
import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tutorbot_web.stack import Event

OPERATOR = "\0operator"

_WAITING_EVENTS = 500
# The listener answers every held turn, unless it dies.
_HEARD_WITHIN_S = 180
# After a reload or a restart, the page that had the robot has this long to come back.
_RECONNECTING_S = 8.0

Outbox = asyncio.Queue[str | bytes | None]


class Hub:
    def __init__(self, offer_robot: Callable[[str], None], is_shared: bool) -> None:
        """If the robot is not `is_shared`, it is offered to whoever is there."""
        self.robot_seat, self.is_assigned, self.is_in_lesson = "", False, False
        self._offer_robot, self._is_shared = offer_robot, is_shared
        self._settled_at = time.monotonic() + _RECONNECTING_S
        self._outboxes: defaultdict[str, list[Outbox]] = defaultdict(list)
        self._world: Event = {}
        self._being_spoken: set[str] = set()
        self._speakers: dict[str, tuple[str, float]] = {}
        self._left_at: dict[str, float] = {}
        self._started_at = time.time()

    @property
    def is_watched(self) -> bool:
        return bool(self._outboxes)

    @property
    def seats(self) -> list[str]:
        """Of the learners who have a page open."""
        return [each for each in self._outboxes if each != OPERATOR]

    def connections(self, seat: str) -> int:
        return len(self._outboxes.get(seat, ()))

    def has_left(self, seat: str, since: float) -> bool:
        """Whether its last page was closed after that wall time, as a restart closes them all."""
        return not self.connections(seat) and self._left_at.get(seat, self._started_at) > since

    @contextmanager
    def connected(self, seat: str) -> Iterator[Outbox]:
        """None in the outbox asks for the connection to be closed."""
        outbox: Outbox = asyncio.Queue()
        self._outboxes[seat].append(outbox)
        self.pass_robot_on()
        for event in (self._robot_event(seat), {"type": "world", "moved": self._world}):
            outbox.put_nowait(json.dumps(event))
        try:
            yield outbox
        finally:
            self._outboxes[seat].remove(outbox)
            if not self._outboxes[seat]:
                del self._outboxes[seat]
                self._left_at[seat] = time.time()
                if seat == self.robot_seat:
                    self._settled_at = time.monotonic() + _RECONNECTING_S
            self.pass_robot_on()

    def note_signed_out(self, seat: str) -> None:
        """That page will not come back, so the next learner need not wait for the robot."""
        if seat == self.robot_seat:
            self._settled_at = 0.0
            self.pass_robot_on()

    def disconnect(self, seat: str) -> None:
        for outbox in self._outboxes.get(seat, ()):
            outbox.put_nowait(None)

    def show_seating(self, robot_seat: str, is_assigned: bool, is_in_lesson: bool = False) -> None:
        """As dialogue has decided it."""
        is_news = robot_seat != self.robot_seat
        self.robot_seat, self.is_assigned, self.is_in_lesson = robot_seat, is_assigned, is_in_lesson
        for each in self._outboxes if is_news else ():
            self.send(each, self._robot_event(each))

    def pass_robot_on(self) -> None:
        if self._is_shared or self.is_assigned or self.connections(self.robot_seat):
            return
        if not self.robot_seat or time.monotonic() > self._settled_at:
            seat = next(iter(self.seats), "")
            if seat != self.robot_seat:
                self._offer_robot(seat)

    def deliver(self, seat: str, event: Event | bytes) -> None:
        """What happens at the robot itself is also shown to whoever has it, and to the operator."""
        self.send(seat or self.robot_seat, event)
        if not (isinstance(event, bytes) and self.connections(self.robot_seat)):
            self.show_operator(seat, event)

    def show_operator(self, seat: str, event: Event | bytes) -> None:
        """Only the robot's own turns, and of a private reply only that there was one."""
        if seat in ("", self.robot_seat):
            if isinstance(event, dict) and event.get("is_private"):
                event = event | {"text": ""}
            self.send(OPERATOR, event)

    def send(self, seat: str, event: Event | bytes) -> None:
        message = event if isinstance(event, bytes) else json.dumps(event)
        for outbox in self._outboxes.get(seat, ()):
            # A browser that has fallen this far behind does better to connect again.
            if outbox.qsize() <= _WAITING_EVENTS:
                outbox.put_nowait(None if outbox.qsize() == _WAITING_EVENTS else message)

    def show_world(self, world: Event) -> None:
        moved = {name: value for name, value in world.items() if self._world.get(name) != value}
        self._world |= moved
        for seat in self._outboxes if moved else ():
            self.send(seat, {"type": "world", "moved": moved})

    def show_lesson(self, seat: str, screen: Event) -> None:
        self.send(seat, {"type": "lesson", **screen})

    def note_speaking(self, turn: str) -> None:
        self._being_spoken.add(turn)

    def note_spoken(self, seat: str, turn: str) -> None:
        # The listener ends a turn itself if its sound stalls, and will not answer it again.
        if turn in self._being_spoken:
            self._being_spoken.remove(turn)
            self._speakers[turn] = seat, time.monotonic()
            self._show_queue()

    def note_heard(self, turn: str) -> None:
        self._being_spoken.discard(turn)
        if self._speakers.pop(turn, None):
            self._show_queue()

    def forget_speakers(self) -> None:
        """Their sound has gone with a listener that died, so they may speak again."""
        self._speakers.clear()

    def is_waiting_to_be_heard(self, seat: str) -> bool:
        return seat in self._queue()

    def _queue(self) -> list[str]:
        oldest = time.monotonic() - _HEARD_WITHIN_S
        self._speakers = {turn: each for turn, each in self._speakers.items() if each[1] > oldest}
        return [seat for seat, _ in self._speakers.values()]

    def _show_queue(self) -> None:
        queue = [seat for seat in self._queue() if seat != self.robot_seat]
        for ahead, seat in enumerate(queue):
            self.send(seat, {"type": "queue", "ahead": ahead})

    def _robot_event(self, seat: str) -> Event:
        return {"type": "robot", "is_yours": seat == self.robot_seat}

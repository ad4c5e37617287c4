"""State kept for each seat of a class."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

MAX_SEATS = 256


@dataclass(kw_only=True)
class Seating:
    """The empty seat is the robot's own microphone, which serves whoever has the robot."""

    robot_seat: str = ""
    is_assigned: bool = False
    # The seats that are to answer in a lesson, each with the very words if it is to say them.
    answering: dict[str, str] = field(default_factory=dict)

    def has_robot(self, seat: str) -> bool:
        return seat in ("", self.robot_seat)

    def awaits_answer(self, seat: str) -> bool:
        return (seat or self.robot_seat) in self.answering

    def expected_text(self, seat: str) -> str:
        return self.answering.get(seat or self.robot_seat, "")


def per_seat(make: Callable[[], T]) -> Callable[[str], T]:
    """Gives each seat its own `make()`. Past the limit, the longest idle seat is forgotten."""
    return lru_cache(MAX_SEATS)(lambda _seat: make())

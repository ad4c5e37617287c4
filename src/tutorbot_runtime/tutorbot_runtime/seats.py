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
    answering: set[str] = field(default_factory=set)

    def has_robot(self, seat: str) -> bool:
        return seat in ("", self.robot_seat)

    def awaits_answer(self, seat: str) -> bool:
        return (seat or self.robot_seat) in self.answering


def per_seat(make: Callable[[], T]) -> Callable[[str], T]:
    """Gives each seat its own `make()`. Past the limit, the longest idle seat is forgotten."""
    return lru_cache(MAX_SEATS)(lambda _seat: make())

"""State kept for each seat of a class."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

MAX_SEATS = 256


def per_seat(make: Callable[[], T]) -> Callable[[str], T]:
    """Gives each seat its own `make()`. Past the limit, the longest idle seat is forgotten."""
    return lru_cache(MAX_SEATS)(lambda _seat: make())

"""Hands back to the system what loading a model has left unused."""

import ctypes
from contextlib import suppress


def release_spare_memory() -> None:
    # The allocator keeps the gaps between repacked weights, which no later work fills.
    with suppress(AttributeError):  # Only glibc has it.
        ctypes.CDLL(None).malloc_trim(0)

"""A set of keys in a few bits each. Now and then it claims a key that it was never given."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Keys = NDArray[np.uint64]

_BITS_A_KEY = 5
# This gives about one false claim in forty.
_KEYS_A_BLOCK, _FEWEST_BLOCKS = 8, 100_000
_ONE = np.uint64(1)


def key_of(kind: int, codes: Sequence[Any]) -> Any:
    """Of numbers, or of arrays of them. Python's own hash may change between versions."""
    key: Any = kind * 0x9E3779B9
    for code in codes:
        key = (key + code) * 0x9E3779B97F4A7C15 & 0xFFFFFFFFFFFFFFFF
        key ^= key >> 29
    return key


class BloomFilter:
    """A key's bits all lie in one 64-bit block, so a look-up reads memory once."""

    def __init__(self, stored: bytes) -> None:
        self._blocks = np.frombuffer(stored, "<u8").copy()

    def to_bytes(self) -> bytes:
        return self._blocks.tobytes()

    def add(self, keys: Keys) -> None:
        if not len(self._blocks):
            self._blocks = np.zeros(max(_FEWEST_BLOCKS, len(keys) // _KEYS_A_BLOCK), "<u8")
        np.bitwise_or.at(self._blocks, *self._locate(keys))

    def lacks(self, keys: Keys) -> NDArray[np.bool_]:
        places, masks = self._locate(keys)
        lacking: NDArray[np.bool_] = self._blocks[places] & masks != masks
        return lacking

    def _locate(self, keys: Keys) -> tuple[NDArray[np.intp], Keys]:
        masks: Any = _ONE << (keys & 63)
        for bit in range(1, _BITS_A_KEY):
            masks |= _ONE << (keys >> 6 * bit & 63)
        return ((keys >> 32) * len(self._blocks) >> 32).astype(np.intp), masks

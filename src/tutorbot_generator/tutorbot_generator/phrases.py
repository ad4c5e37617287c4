"""A Bloom filter of the training text: its sentences, its short runs of words, and its word pairs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from tutorbot_generator.vocabulary import START, UNKNOWN, Vocabulary

FILTER_BYTES = 2**22
_PROBES = 4
_SENTENCE, _RUN, _NEIGHBOURS, _PAIR = range(4)
_MODULUS = 2**61 - 1


@dataclass(frozen=True)
class Familiarity:
    """How many of a sentence's parts the training text lacks."""

    is_copy: bool
    new_triples: int
    new_quadruples: int
    new_neighbours: int  # content words that follow each other
    new_pairs: int  # content words anywhere in the sentence


class Phrases:
    def __init__(self, vocabulary: Vocabulary, bits: bytes = bytes(FILTER_BYTES)) -> None:
        self._vocabulary = vocabulary
        self._bits = np.frombuffer(bits, np.uint8).copy()

    def to_bytes(self) -> bytes:
        return self._bits.tobytes()

    def add(self, sentences: Sequence[Sequence[str]]) -> None:
        keys = {key for tokens in sentences for keys in self._keys(tokens) for key in keys}
        places, masks = _probes(list(keys))
        np.bitwise_or.at(self._bits, places, masks)

    def familiarity(self, tokens: Sequence[str], given: int = 0) -> Familiarity:
        """Parts that lie within the first `given` tokens, or hold an unknown word, do not count."""
        groups = list(self._keys(tokens))
        if given:
            old = {key for keys in list(self._keys(tokens[:given]))[1:] for key in keys}
            groups = [[key for key in keys if key not in old] for keys in groups]
        places, masks = _probes([key for keys in groups for key in keys])
        new = iter((self._bits[places] & masks == 0).any(axis=1).tolist())
        whole, *parts = (sum(next(new) for _ in keys) for keys in groups)
        return Familiarity(not whole, *parts)

    def _keys(self, tokens: Sequence[str]) -> Iterator[list[int]]:
        vocabulary = self._vocabulary
        ids = [START, *vocabulary.encode(tokens)]
        content = [stem for token in tokens if (stem := vocabulary.stem(token))]
        # "!" for "." does not make a sentence new.
        yield [_key(_SENTENCE, *ids[:-1])]
        for length in (3, 4):
            runs = (ids[end - length : end] for end in range(length, len(ids) + 1))
            yield [_key(_RUN, *run) for run in runs if UNKNOWN not in run]
        yield [_key(_NEIGHBOURS, *content[end - 2 : end]) for end in range(2, len(content) + 1)]
        yield [_key(_PAIR, *pair) for pair in combinations(sorted(set(content)), 2)]


def _key(*numbers: int) -> int:
    # Python's own hash may change between versions, and the filter is stored.
    key = 1
    for number in numbers:
        key = (key * 0x1E3779B97F4A7C15 + number) % _MODULUS
    return key * 0x14D049BB133111EB % _MODULUS


def _probes(keys: list[int]) -> tuple[NDArray[np.int64], NDArray[np.uint8]]:
    hashed = np.array(keys, np.int64)[:, None]
    bits = (hashed + np.arange(_PROBES) * (hashed >> 30 | 1)) % (8 * FILTER_BYTES)
    return bits >> 3, (1 << (bits & 7)).astype(np.uint8)

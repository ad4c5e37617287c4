"""TF-IDF of words, word pairs and pieces of words. It needs no download."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from zlib import crc32

import numpy as np

from tutorbot_language.encoders.base import Encoder, Vector, idf, unit
from tutorbot_language.text import has_chinese, words

PAIR_WEIGHT = 0.5
PIECE_LENGTHS = (2, 3, 4)
# Unseen terms are hashed to these columns, so that they count against a match.
UNSEEN_COLUMNS = 1024


class TfidfEncoder(Encoder):
    def _fit(self, texts: Sequence[str]) -> None:
        frequencies = Counter(term for text in texts for part in _terms(text) for term in part)
        self._known = {
            term: (column, idf(len(texts), frequency))
            for column, (term, frequency) in enumerate(frequencies.items(), UNSEEN_COLUMNS)
        }
        self._unseen_idf = idf(len(texts), 0)

    def _encode(self, text: str) -> Vector:
        vector = np.zeros(UNSEEN_COLUMNS + len(self._known), np.float32)
        parts = [part for part in _terms(text) if part]
        for part in parts:
            columns, rarities = zip(*map(self._look_up, part), strict=True)
            weights = unit(np.multiply(rarities, list(part.values()), dtype=np.float32))
            np.add.at(vector, list(columns), weights / math.sqrt(len(parts)))
        return unit(vector)

    def _look_up(self, term: str) -> tuple[int, float]:
        return self._known.get(term) or (crc32(term.encode()) % UNSEEN_COLUMNS, self._unseen_idf)


def _terms(text: str) -> tuple[dict[str, float], dict[str, float]]:
    """Words with their pairs, and pieces of words: each kind gets half of the vector's weight."""
    tokens = words(text)
    pairs = [f"{a} {b}" for a, b in pairwise(["^", *tokens, "$"])] if tokens else []
    pieces = [
        f"#{padded[start : start + length]}"
        for padded in (f"<{token}>" for token in tokens if not has_chinese(token))
        for length in PIECE_LENGTHS
        for start in range(len(padded) - length + 1)
    ]
    return _damped(tokens) | _damped(pairs, PAIR_WEIGHT), _damped(pieces)


def _damped(terms: list[str], weight: float = 1) -> dict[str, float]:
    return {term: weight * (1 + math.log(count)) for term, count in Counter(terms).items()}

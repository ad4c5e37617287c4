"""A short vector in which each word adds its IDF at one position and subtracts it at another."""

from collections import Counter
from collections.abc import Sequence
from hashlib import shake_128

import numpy as np

from tutorbot_language.encoders.base import Encoder, Vector, idf, unit
from tutorbot_language.text import words


class HashedEncoder(Encoder):
    def __init__(self, dimensions: int = 64, salt: int = 0) -> None:
        self.dense_size = dimensions
        self._salt = salt

    def _fit(self, texts: Sequence[str]) -> None:
        self._documents = len(texts)
        self._frequencies = Counter(word for text in texts for word in dict.fromkeys(words(text)))
        # Fitted words share a position only once all are taken, so no salt is luckier than another.
        self._load = np.zeros(self.dense_size, int)
        self._positions: dict[str, tuple[int, int]] = {}
        for word, _ in self._frequencies.most_common():
            self._positions[word] = positions = self._place(word, self._load)
            self._load[list(positions)] += 1

    def _encode(self, text: str) -> Vector:
        vector = np.zeros(self.dense_size, np.float32)
        for word in words(text):
            plus, minus = self._positions.get(word) or self._place(word, 0 * self._load)
            weight = idf(self._documents, self._frequencies[word])
            vector[plus] += weight
            vector[minus] -= weight
        return unit(vector)

    def _place(self, word: str, load: np.ndarray) -> tuple[int, int]:
        """The two least used positions, with ties broken by the word's hash."""
        digest = shake_128(f"{self._salt}:{word}".encode()).digest(4 * self.dense_size)
        plus, minus = np.lexsort((np.frombuffer(digest, "<u4"), load))[:2]
        return int(plus), int(minus)

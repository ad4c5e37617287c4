"""The two simplest encodings. Neither knows what a word means."""

from collections.abc import Sequence

import numpy as np

from tutorbot_language.encoders.base import Encoder, Vector
from tutorbot_language.text import words


class _VocabularyEncoder(Encoder):
    def _fit(self, texts: Sequence[str]) -> None:
        documents = [words(text) for text in texts]
        in_order = dict.fromkeys(word for document in documents for word in document)
        self._ids = {word: number for number, word in enumerate(in_order, 1)}
        self._longest = max(map(len, documents), default=0)


class IdEncoder(_VocabularyEncoder):
    """Words are 1, 2, 3… by first appearance, padded with 0. Unseen words share the next id."""

    def _encode(self, text: str) -> Vector:
        ids = [self._ids.get(word, len(self._ids) + 1) for word in words(text)]
        return np.array(ids + [0] * (self._longest - len(ids)), np.float32)


class OneHotEncoder(_VocabularyEncoder):
    """Marks the entries of the vocabulary that occur."""

    def _encode(self, text: str) -> Vector:
        vector = np.zeros(len(self._ids), np.float32)
        vector[[self._ids[word] - 1 for word in words(text) if word in self._ids]] = 1
        return vector

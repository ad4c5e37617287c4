"""What all encoders have in common."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Self

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float32]


class NotFittedError(RuntimeError):
    pass


class Encoder(ABC):
    # A vector's first `dense_size` entries are mostly not zero, and the rest mostly are.
    dense_size = 0
    _is_fitted = False

    @classmethod
    def create(cls, for_examples: bool, chinese: bool) -> "Encoder":
        """With `for_examples`, a pretrained model may use its inner layers, which takes examples.

        `chinese` says that Chinese will be encoded, even if none of the fitted texts is.
        """
        return cls()

    def fit(self, texts: Sequence[str]) -> Self:
        self._fit(texts)
        self._is_fitted = True
        return self

    def encode(self, text: str) -> Vector:
        if not self._is_fitted:
            raise NotFittedError(f"call fit before encoding with {type(self).__name__}")
        return self._encode(text)

    def encode_batch(self, texts: Sequence[str]) -> Vector:
        vectors = [self.encode(text) for text in texts]
        size = max(map(len, vectors), default=0)
        return np.array([np.pad(each, (0, size - len(each))) for each in vectors], np.float32)

    def encode_examples(self, texts: Sequence[str]) -> Iterator[Vector]:
        """As `encode`, for texts that are worth keeping the work on."""
        return map(self.encode, texts)

    def similarity(self, first: str, second: str) -> float:
        """The cosine, or 0 if either text has nothing to encode."""
        one, other = unit(self.encode_batch([first, second]))
        return float(np.clip(one @ other, -1, 1))

    @abstractmethod
    def _fit(self, texts: Sequence[str]) -> None: ...

    @abstractmethod
    def _encode(self, text: str) -> Vector: ...


def unit(vectors: Vector) -> Vector:
    """Scales along the last axis to length 1. Zero stays zero."""
    scaled: Vector = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return scaled


def idf(documents: int, frequency: int) -> float:
    return math.log((1 + documents) / (1 + frequency)) + 1

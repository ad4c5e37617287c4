"""Meaning from a pretrained model, and exact wording from TF-IDF, side by side."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from tutorbot_language.encoders.base import Encoder, Vector
from tutorbot_language.encoders.neural import NeuralEncoder
from tutorbot_language.encoders.tfidf import TfidfEncoder


class FusedEncoder(Encoder):
    """The cosine of two vectors is a weighted mean of the two encoders' cosines."""

    def __init__(self, meaning: NeuralEncoder, wording: Encoder) -> None:
        self._meaning, self._wording = meaning, wording

    @classmethod
    def create(cls, for_examples: bool, chinese: bool) -> Encoder:
        return cls(NeuralEncoder.create(for_examples, chinese), TfidfEncoder())

    def _fit(self, texts: Sequence[str]) -> None:
        self._meaning.fit(texts)
        self._wording.fit(texts)
        self.dense_size = self._meaning.dense_size

    def _encode(self, text: str) -> Vector:
        return self._fuse(self._meaning.encode(text), text)

    def encode_examples(self, texts: Sequence[str]) -> Iterator[Vector]:
        return map(self._fuse, self._meaning.encode_examples(texts), texts)

    def _fuse(self, meaning: Vector, text: str) -> Vector:
        share = self._meaning.model.wording_share
        wording = self._wording.encode(text)
        return np.concatenate([math.sqrt(1 - share) * meaning, math.sqrt(share) * wording])

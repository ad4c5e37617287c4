"""Sentence vectors from a pretrained transformer."""

from collections.abc import Iterator, Sequence

import numpy as np

from tutorbot_language.encoders.base import Encoder, Vector, unit
from tutorbot_language.encoders.pretrained import MULTILINGUAL, model_for
from tutorbot_language.encoders.transformer import transformer

CENTRING_SAMPLE = 2000
# So that the mean of a handful of examples does not push them all apart.
CENTRING_PRIOR = 4


class NeuralEncoder(Encoder):
    """The model's own sentence vector. The fitted texts only decide which model that is."""

    def __init__(self, chinese: bool = False) -> None:
        self._chinese = chinese

    @classmethod
    def create(cls, for_examples: bool, chinese: bool) -> "NeuralEncoder":
        return LayeredEncoder(chinese) if for_examples else cls(chinese)

    def _fit(self, texts: Sequence[str]) -> None:
        self.model = MULTILINGUAL if self._chinese else model_for(texts)
        self.dense_size = self.model.width

    def _encode(self, text: str) -> Vector:
        return self._vector(transformer(self.model).layers(text))

    def encode_examples(self, texts: Sequence[str]) -> Iterator[Vector]:
        return map(self._vector, transformer(self.model).remembered_layers(texts))

    def _vector(self, layers: Vector) -> Vector:
        return unit(layers[-1])


class LayeredEncoder(NeuralEncoder):
    """Adds inner layers, which keep the verbs and function words that the last one plays down."""

    def _fit(self, texts: Sequence[str]) -> None:
        super()._fit(texts)
        self.dense_size *= len(self.model.layers)
        # An inner layer's vectors all point much the same way until their mean is taken off.
        sample = texts[:: 1 + len(texts) // CENTRING_SAMPLE]
        total = np.sum(list(transformer(self.model).remembered_layers(sample)), axis=0)
        self._mean: Vector = total / (len(sample) + CENTRING_PRIOR)

    def _vector(self, layers: Vector) -> Vector:
        return unit(unit(layers - self._mean).ravel())

"""Scores a sentence against labelled examples by cosine similarity."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tutorbot_language.centroids import Centroids
from tutorbot_language.encoders.base import Encoder, Vector, unit
from tutorbot_language.rows import Packed, Rows

FOLDS = 5
MIN_HELD_OUT = 12
MAX_HELD_OUT = 1000


@dataclass(frozen=True)
class Neighbour:
    text: str
    label: int
    score: float


@dataclass(frozen=True)
class Thresholds:
    """Below `ask` a sentence is like no example. Acting takes `act`, and a lead of `margin`."""

    ask: float = 0.4
    act: float = 0.6
    margin: float = 0.05


class Index:
    """Gives each label the score of its nearest example: right for examples that are patterns."""

    def __init__(
        self, examples: Sequence[tuple[str, int]], names: list[str], encoder: Encoder
    ) -> None:
        """`names` say in words what each label is, and count as one more example of it."""
        self.count = len(examples)
        examples = [*examples, *((name, label) for label, name in enumerate(names) if name)]
        self.texts = [text for text, _ in examples]
        self.labels = np.array([label for _, label in examples])
        self.thresholds = Thresholds()
        self._encoder = encoder.fit(self.texts)
        self._learn()

    def scores(self, text: str) -> Vector:
        scores = np.full(self.labels.max() + 1, -1, np.float32)
        np.maximum.at(scores, self.labels, self._similarities(text))
        return scores

    def nearest(self, text: str, count: int) -> list[Neighbour]:
        similarities = self._similarities(text)
        return [
            Neighbour(self.texts[each], int(self.labels[each]), float(similarities[each]))
            for each in np.argsort(-similarities, kind="stable")[:count]
        ]

    def held_out_scores(self) -> Vector:
        """Each example's scores, had it not been among the examples."""
        vectors = self._vectors()
        scores = np.full((len(vectors), self.labels.max() + 1), -1, np.float32)
        for position, vector in enumerate(vectors):
            similarities = self._rows.dot([vector])[0]
            similarities[position] = -1
            np.maximum.at(scores[position], self.labels, similarities)
        return scores

    def _learn(self) -> None:
        _ = self._rows

    @cached_property
    def _rows(self) -> Rows:
        return Rows(self._vectors())

    def _similarities(self, text: str) -> Vector:
        cosines: Vector = self._rows.dot([self._pack(self._encoder.encode(text))])[0].clip(-1, 1)
        return cosines

    def _vectors(self) -> list[Packed]:
        return [self._pack(vector) for vector in self._encoder.encode_examples(self.texts)]

    def _pack(self, vector: Vector) -> Packed:
        return Packed.of(unit(vector), self._encoder.dense_size)


class CentroidIndex(Index):
    """Scores by each label's whitened mean: right for examples that are samples of real speech."""

    def scores(self, text: str) -> Vector:
        scores: Vector = self._centroids.scores([self._pack(self._encoder.encode(text))])[0]
        return scores

    def held_out_scores(self) -> Vector:
        vectors = self._vectors()
        scores = self._centroids.scores(vectors)
        for fold in range(FOLDS):
            if len(held := self._fold(fold)):
                scores[held] = self._without(held, vectors)
        return scores[: self.count]

    def _learn(self) -> None:
        vectors = self._vectors()
        self._centroids = Centroids(vectors, self.labels)
        held = self._fold(0)
        held = held[:: 1 + len(held) // MAX_HELD_OUT]
        if len(held) >= MIN_HELD_OUT and self.labels.any():
            ranked = np.sort(self._without(held, vectors), axis=1)
            ask, act = np.quantile(ranked[:, -1], [0.03, 0.12])
            self.thresholds = Thresholds(float(ask), float(act), float(act) / 10)

    def _fold(self, fold: int) -> np.ndarray:
        """Every fifth example of each label that has more than one."""
        labels = self.labels[: self.count]
        members = (np.flatnonzero(labels == label) for label in range(labels.max() + 1))
        return np.concatenate([each[fold::FOLDS][: len(each) - 1] for each in members])

    def _without(self, held: np.ndarray, vectors: list[Packed]) -> Vector:
        kept = np.setdiff1d(np.arange(len(vectors)), held)
        centroids = Centroids([vectors[each] for each in kept], self.labels[kept])
        return centroids.scores([vectors[each] for each in held])

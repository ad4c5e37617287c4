"""Scores a text against labelled examples by cosine similarity."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutorbot_language.encoders.base import Encoder, Vector, unit
from tutorbot_language.ranking.base import Thresholds
from tutorbot_language.ranking.centroids import Centroids
from tutorbot_language.ranking.rows import Packed, Rows

FOLDS = 5
MIN_HELD_OUT, MAX_HELD_OUT = 12, 1000
# The shares of held-out examples that may score too low for a question, and for acting.
UNASKED, UNDONE = 0.01, 0.04


class Example(NamedTuple):
    text: str
    label: int
    stands_alone: bool = False  # compared by itself, and not as part of its label's mean


class Neighbour(NamedTuple):
    text: str
    label: int
    score: float


class Index:
    def __init__(self, examples: Sequence[Example], names: list[str], encoder: Encoder) -> None:
        """`names` say in words what each label is, and count as one more example of it."""
        self.count = len(examples)
        examples = [*examples, *(Example(name, at) for at, name in enumerate(names) if name)]
        self.texts = [each.text for each in examples]
        self.labels = np.array([each.label for each in examples])
        self._alone = np.array([each.stands_alone for each in examples])
        self._encoder = encoder.fit(self.texts)
        vectors = self._vectors()
        self._centroids = self._without(np.array([], int), vectors)
        self.thresholds = self._learnt_thresholds(vectors)

    def scores(self, text: str) -> Vector:
        scores: Vector = self._centroids.scores([self._pack(self._encoder.encode(text))])[0]
        return scores

    def nearest(self, text: str, count: int) -> list[Neighbour]:
        cosines = self._rows.dot([self._pack(self._encoder.encode(text))])[0].clip(-1, 1)
        return [
            Neighbour(self.texts[each], int(self.labels[each]), float(cosines[each]))
            for each in np.argsort(-cosines, kind="stable")[:count]
        ]

    def held_out_scores(self) -> Vector:
        """Each example's scores, had it not been among the examples."""
        vectors = self._vectors()
        scores = self._centroids.scores(vectors)
        for held in filter(len, map(self._fold, range(FOLDS))):
            scores[held] = self._without(held, vectors).scores([vectors[each] for each in held])
        return scores[: self.count]

    def _learnt_thresholds(self, vectors: list[Packed]) -> Thresholds:
        """Lower than usual if the examples are many, and far from their own label's mean."""
        usual, held = Thresholds(), self._fold(0)
        held = held[~self._alone[held] & (np.bincount(self.labels)[self.labels[held]] > FOLDS + 1)]
        held = held[:: 1 + len(held) // MAX_HELD_OUT]
        if len(held) < MIN_HELD_OUT or not self.labels.any():
            return usual
        best = self._without(held, vectors).scores([vectors[each] for each in held]).max(axis=1)
        ask, act = np.minimum(np.quantile(best, [UNASKED, UNDONE]), [usual.ask, usual.act])
        return Thresholds(float(ask), float(act), usual.high, float(act) / 10)

    def _fold(self, fold: int) -> NDArray[np.intp]:
        """Every fifth example of each label that has more than one."""
        labels = self.labels[: self.count]
        members = (np.flatnonzero(labels == label) for label in range(labels.max() + 1))
        return np.concatenate([each[fold::FOLDS][: len(each) - 1] for each in members])

    def _without(self, held: NDArray[np.intp], vectors: list[Packed]) -> Centroids:
        kept = np.setdiff1d(np.arange(len(vectors)), held)
        return Centroids([vectors[each] for each in kept], self.labels[kept], self._alone[kept])

    @cached_property
    def _rows(self) -> Rows:
        return Rows(self._vectors())

    def _vectors(self) -> list[Packed]:
        return [self._pack(vector) for vector in self._encoder.encode_examples(self.texts)]

    def _pack(self, vector: Vector) -> Packed:
        return Packed.of(unit(vector), self._encoder.dense_size)

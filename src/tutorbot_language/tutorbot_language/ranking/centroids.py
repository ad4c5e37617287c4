"""Cosine to each label's mean vector, after playing down what varies within a label."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tutorbot_language.encoders.base import Vector
from tutorbot_language.ranking.rows import Packed, Rows

# The spread within labels is estimated from at most this many examples, so that the time and
# memory of a match do not grow with the table.
MAX_SAMPLE = 1700
SHRINKAGE = 0.8
# Few examples say little about which directions do not matter.
SHRINKAGE_EXAMPLES = 10


class Centroids:
    """Whitens in the span of the examples, since there are far fewer of them than dimensions."""

    def __init__(
        self, vectors: Sequence[Packed], labels: NDArray[np.intp], alone: NDArray[np.bool_]
    ) -> None:
        """A vector that is `alone` is a mean of its own, and its label scores as its nearest."""
        pooled = [
            np.flatnonzero(~alone & (labels == n)).tolist() for n in np.unique(labels[~alone])
        ]
        members = sorted(
            pooled + np.flatnonzero(alone)[:, None].tolist(), key=lambda m: labels[m[0]]
        )
        self._firsts = np.unique([labels[each[0]] for each in members], return_index=True)[1]
        means = [Packed.mean([vectors[index] for index in each]) for each in members]
        sample = [each[-max(2, MAX_SAMPLE // len(pooled)) :] for each in pooled if len(each) > 1]
        sample = sample[: MAX_SAMPLE // 2]
        stored = means + [vectors[index] for each in sample for index in each]
        self._rows, self._labels = Rows(stored), len(means)

        # Each sampled example less its label's mean, as a combination of the stored rows.
        groups = np.repeat(np.arange(len(sample)), [len(each) for each in sample])
        same = (groups[:, None] == groups).astype(np.float32)
        residuals = np.eye(len(groups), dtype=np.float32) - same / same.sum(axis=0)
        products = self._rows.dot(stored[self._labels :]) if sample else np.zeros((0, len(stored)))
        spread = residuals @ products[:, self._labels :] @ residuals
        size = max(len(pooled) + len(groups), 1)
        shrinkage = (SHRINKAGE + SHRINKAGE_EXAMPLES / size) * np.trace(spread) / size
        lower = np.linalg.cholesky(spread + (shrinkage + 1e-4) * np.eye(len(groups)))
        self._whiten = np.linalg.solve(lower, residuals).astype(np.float32)
        self._whitened_means = (self._whiten @ products[:, : self._labels]).astype(np.float32)
        squares = np.array([mean.square for mean in means]) - (self._whitened_means**2).sum(axis=0)
        self._norms = np.sqrt(np.maximum(squares, 1e-9)).astype(np.float32)

    def scores(self, vectors: Sequence[Packed]) -> Vector:
        products = self._rows.dot(vectors)
        within = products[:, self._labels :] @ self._whiten.T
        squares = np.array([each.square for each in vectors]) - (within**2).sum(axis=1)
        norms = np.sqrt(np.maximum(squares, 1e-9))[:, None] * self._norms
        dots = products[:, : self._labels] - within @ self._whitened_means
        scores: Vector = np.maximum.reduceat(np.clip(dots / norms, -1, 1), self._firsts, axis=1)
        return scores

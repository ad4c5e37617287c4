"""Many vectors, stored for taking their dot products with one more."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutorbot_language.encoders.base import Vector


class Packed(NamedTuple):
    """A vector's dense head, and those entries of the rest that are not zero."""

    head: Vector
    columns: NDArray[np.intp]
    values: Vector

    @classmethod
    def of(cls, vector: Vector, dense_size: int) -> "Packed":
        columns = np.flatnonzero(vector[dense_size:] != 0)
        return cls(vector[:dense_size].copy(), columns, vector[dense_size:][columns])

    @classmethod
    def mean(cls, vectors: Sequence["Packed"]) -> "Packed":
        heads, columns, values = zip(*vectors, strict=True)
        distinct, where = np.unique(np.concatenate(columns), return_inverse=True)
        sums = np.bincount(where, np.concatenate(values), len(distinct))
        return cls(np.mean(heads, axis=0), distinct, (sums / len(vectors)).astype(np.float32))

    @property
    def square(self) -> float:
        return float(self.head @ self.head + self.values @ self.values)


class Rows:
    def __init__(self, vectors: Sequence[Packed]) -> None:
        heads, columns, values = zip(*vectors, strict=True)
        self._heads = np.array(heads)
        # An inverted index: for each column, the rows that have it.
        flat = np.concatenate(columns)
        order = np.argsort(flat, kind="stable")
        self._rows = np.repeat(np.arange(len(vectors), dtype=np.int32), list(map(len, columns)))[
            order
        ]
        self._values = np.concatenate(values)[order]
        self._starts = np.searchsorted(flat[order], np.arange(flat.max(initial=0) + 2))

    def dot(self, vectors: Sequence[Packed]) -> Vector:
        """A row for each of `vectors`, and a column for each stored vector."""
        products: Vector = np.array([each.head for each in vectors]) @ self._heads.T
        for product, (_, columns, values) in zip(products, vectors, strict=True):
            is_known = columns < len(self._starts) - 1
            starts = self._starts[columns[is_known]]
            counts = self._starts[columns[is_known] + 1] - starts
            entries = np.repeat(starts - np.cumsum(counts) + counts, counts) + np.arange(
                counts.sum()
            )
            weights = self._values[entries] * np.repeat(values[is_known], counts)
            product += np.bincount(self._rows[entries], weights, len(product))
        return products

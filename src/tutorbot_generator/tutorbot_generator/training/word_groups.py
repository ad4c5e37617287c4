"""Lets a rare word learn from its kin: words of its parts of speech, and its other forms."""

from collections.abc import Hashable, Sequence
from typing import Any

import keras
import tensorflow as tf

from tutorbot_generator.vocabulary import Vocabulary


class WordGroups:
    """Trains one vector for each group, and adds it to all the group's rows of a table.

    The vector is folded into the table after every step, so the network itself is unchanged.
    """

    def __init__(self, table: Any, word_axis: int, labels: Sequence[Hashable]) -> None:
        numbers = {label: number for number, label in enumerate(dict.fromkeys(labels))}
        self._groups = tf.constant([numbers[label] for label in labels])
        self.table = table
        self._order = (word_axis, 1 - word_axis)
        self.shared = keras.Variable("zeros", (len(numbers), table.shape[1 - word_axis]), "float32")

    def gradient(self, table_gradient: Any) -> Any:
        rows = tf.transpose(table_gradient, self._order)
        return tf.math.unsorted_segment_sum(rows, self._groups, self.shared.shape[0])

    def fold(self) -> None:
        self.table.assign_add(tf.transpose(tf.gather(self.shared, self._groups), self._order))
        self.shared.assign(tf.zeros(self.shared.shape))


def word_groups(embedding: Any, output_kernel: Any, vocabulary: Vocabulary) -> list[WordGroups]:
    stems = [vocabulary.stem(token) or token for token in vocabulary.tokens]
    forms = [
        entry.tags if vocabulary.stem(token) else token
        for token, entry in vocabulary.entries.items()
    ]
    return [
        WordGroups(table, axis, labels)
        for table, axis in ((embedding, 0), (output_kernel, 1))
        for labels in (stems, forms)
    ]

"""Sentences as arrays of ids, so that millions take little memory and time."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tutorbot_generator.vocabulary import Vocabulary
from tutorbot_generator.weights import Ids


@dataclass(frozen=True)
class Examples:
    """A row for each sentence, padded with NONE."""

    sentences: Ids
    answers: Ids  # the other speaker's last sentence, in a dialogue
    grammar: NDArray[np.bool_]  # a column for each grammar point

    def __len__(self) -> int:
        return len(self.sentences)

    def __getitem__(self, rows: slice | Ids) -> "Examples":
        return Examples(self.sentences[rows], self.answers[rows], self.grammar[rows])


@dataclass(frozen=True)
class Dataset:
    vocabulary: Vocabulary
    training: Examples
    held_out: Examples

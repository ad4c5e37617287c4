"""What the training text contains: its sentences, and its runs of three words.

A small LSTM goes wrong mostly where it joins words that its training text never joined.
"""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutorbot_generator.bloom import BloomFilter, Keys, key_of
from tutorbot_generator.vocabulary import NONE, START, UNKNOWN, Vocabulary
from tutorbot_generator.weights import Ids

_SENTENCE, _TRIPLE = 1, 2


class Familiarity(NamedTuple):
    is_copy: bool
    new_triples: int


class Phrases:
    def __init__(self, vocabulary: Vocabulary, stored: bytes = b"") -> None:
        self.filter = BloomFilter(stored)
        self._vocabulary, tokens = vocabulary, vocabulary.tokens
        # Keys are made from spellings, not ids, so that a filter outlives a change of vocabulary.
        self._codes = np.array([zlib.crc32(token.encode()) for token in tokens], np.uint64)
        self._is_word = np.array([token[0].isalpha() for token in tokens])

    def add(self, sentences: Ids) -> None:
        """A blank filter is made to measure."""
        triples, whole = self._triples(sentences)
        self.filter.add(np.unique(np.concatenate([self._wholes(sentences), triples[whole]])))

    def familiarity(self, sentences: Sequence[Sequence[str]], given: int = 0) -> list[Familiarity]:
        """Runs that lie within the first `given` tokens, or hold an unknown word, do not count."""
        ids = self._vocabulary.encode_all(sentences)
        triples, whole = self._triples(ids)
        new = (self.filter.lacks(triples) & whole)[:, max(given - 1, 0) :].sum(axis=1)
        copies = ~self.filter.lacks(self._wholes(ids))
        return list(map(Familiarity, copies.tolist(), new.tolist()))

    def lacks_triples(self, *triple: Ids) -> NDArray[np.bool_]:
        return self.filter.lacks(self._key_of(triple))

    def _triples(self, sentences: Ids) -> tuple[Keys, NDArray[np.bool_]]:
        ids = np.insert(sentences, 0, START, axis=1)
        triple = ids[:, :-2], ids[:, 1:-1], ids[:, 2:]
        return self._key_of(triple), np.all([~np.isin(ids, (NONE, UNKNOWN)) for ids in triple], 0)

    def _key_of(self, triple: Sequence[Ids]) -> Keys:
        keys: Keys = key_of(_TRIPLE, [self._codes[ids] for ids in triple])
        return keys

    def _wholes(self, sentences: Ids) -> Keys:
        """Another name or mark does not make a sentence new."""
        keys = np.zeros(len(sentences), np.uint64)
        for ids in sentences.T:
            keys = np.where(self._is_word[ids], key_of(_SENTENCE, [keys, self._codes[ids]]), keys)
        return keys

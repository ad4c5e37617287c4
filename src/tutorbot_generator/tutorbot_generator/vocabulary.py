"""The words that a model knows."""

import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from tutorbot_english.patterns import tagged
from tutorbot_english.words import END_MARKS
from tutorbot_generator.names import PLACEHOLDER_TAGS
from tutorbot_generator.weights import Ids

# The network writes <keyword> where the required word goes, so a rare one is as easy as any.
SPECIAL = ("<none>", "<start>", "<unknown>", "<keyword>")
NONE, START, UNKNOWN, KEYWORD = range(len(SPECIAL))
MARKS = frozenset({*END_MARKS, ",", "'s"})

_RARE = 300
# Headwords that say little about what a sentence is about.
_LIGHT = frozenset(
    {"be", "do", "have", "not", "will", "would", "can", "could", "should", "very", "really", "so"}
    | {"i", "you", "he", "she", "it", "we", "they", "me", "him", "her", "us", "them", "his", "my"}
    | {"your", "our", "their", "this", "that", "just", "still", "probably", "already"}
)


def stem_of(tags: Collection[str], lemmas: Collection[str]) -> str:
    """What all forms of a content word share. Other words have no stem."""
    if not tags or not _LIGHT.isdisjoint(lemmas):
        return ""
    return min(lemmas, key=lambda lemma: (len(lemma), lemma), default="")


class Entry(NamedTuple):
    """What the dictionaries say of a token, kept with the model since they are slow to load."""

    tags: tuple[str, ...] = ()
    lemmas: tuple[str, ...] = ()
    level: int = 1
    frequency: int = 0


class Vocabulary:
    """Tokens in the order of their ids."""

    def __init__(self, entries: Mapping[str, Entry]) -> None:
        self.entries = entries
        self.tokens = list(entries)
        self.ids = {token: index for index, token in enumerate(self.tokens)}
        self._stems = {
            token: zlib.crc32(stem_of(entry.tags, entry.lemmas).encode())
            for token, entry in entries.items()
        }

    def __len__(self) -> int:
        return len(self.tokens)

    def __contains__(self, token: object) -> bool:
        return token in self.ids

    def encode(self, tokens: Iterable[str]) -> list[int]:
        return [self.ids.get(token, UNKNOWN) for token in tokens]

    def encode_all(self, sentences: Sequence[Sequence[str]]) -> Ids:
        """A row for each, padded with NONE."""
        lengths = np.array(list(map(len, sentences)), int)
        rows = np.full((len(sentences), lengths.max(initial=1)), NONE, np.int32)
        rows[np.arange(rows.shape[1]) < lengths[:, None]] = self.encode(chain(*sentences))
        return rows

    def decode_all(self, rows: Ids) -> list[list[str]]:
        return [[self.tokens[index] for index in row if index != NONE] for row in rows.tolist()]

    def tagged(self, tokens: Iterable[str]) -> str:
        return tagged(
            tokens,
            lambda token: PLACEHOLDER_TAGS.get(token) or self.entries.get(token, Entry()).tags,
        )

    def is_rare(self, token: str) -> bool:
        """Whether the network alone knows too little of the word to use it well."""
        return self.entries[token].frequency <= _RARE

    def stem(self, token: str) -> int:
        """A number that all forms of a content word share; 0 for other words."""
        return self._stems.get(token, 0)

    def headwords(self, tokens: Iterable[str]) -> set[str]:
        return {lemma for token in tokens for lemma in self.entries.get(token, Entry()).lemmas}


def is_word(token: str) -> bool:
    return token not in MARKS and not token.startswith("<")


def count_words(tokens: Iterable[str]) -> int:
    return sum(token not in MARKS for token in tokens)

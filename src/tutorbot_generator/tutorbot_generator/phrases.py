"""What the training text contains: its sentences, and the ways in which it joins words.

A small LSTM goes wrong mostly where it joins words that its training text never joined.
"""

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from tutorbot_generator.bloom import BloomFilter, Keys, key_of
from tutorbot_generator.vocabulary import START, UNKNOWN, Vocabulary
from tutorbot_generator.weights import Ids

# How many sentences make up the stored company of a word, and of a grammar point.
_SENTENCES_A_WORD, _SENTENCES_A_POINT = 200, 4000
_SENTENCE, _TRIPLE, _FRAME, _CHAIN, _COMPANY = range(1, 6)

# Words that can change places without changing whether a sentence makes sense.
_INTERCHANGEABLE = (
    "i you he she we they me him us them <boy1> <boy2> <girl1> <girl2>",
    "the my your his her our their",
    "this that",
    "these those",
    "a an",
    "am is are was were isn't aren't wasn't weren't",
    "i'm you're he's she's we're they're",
    "i've you've we've they've",
    "i'll you'll he'll she'll we'll they'll",
    "have has had",
    "do does did don't doesn't didn't",
    "will would can could should won't wouldn't can't couldn't shouldn't",
    ". !",
)
_CLASSES = {word: group for group in _INTERCHANGEABLE for word in group.split()}


@dataclass(frozen=True)
class Familiarity:
    """How many of a sentence's parts the training text lacks."""

    is_copy: bool
    new_triples: int  # three words in a row
    new_frames: int  # three content words or ends, with the small words between them
    new_chains: int  # the same without the small words, and in any inflection
    new_long_frames: int  # of four


class Phrases:
    def __init__(self, vocabulary: Vocabulary, stored: bytes) -> None:
        self.filter = BloomFilter(stored)
        self._vocabulary = vocabulary
        # Keys are made from spellings, not ids, so that a filter outlives a change of vocabulary.
        self._codes = codes_of(vocabulary.tokens)
        self._classes = codes_of([_CLASSES.get(token, token) for token in vocabulary.tokens])

    def add(self, sentences: Sequence[tuple[Sequence[str], Sequence[str]]]) -> None:
        """Each sentence comes with the grammar points that it shows."""
        shown: Counter[str] = Counter()
        sentences = Random(0).sample(sentences, len(sentences))
        for start in range(0, len(sentences), 10_000):
            keys, company = [], []
            for tokens, points in sentences[start : start + 10_000]:
                keys += [key for group in self._keys(tokens) for key in group]
                shown.update([*tokens, *map(owner_of_point, points)])
                owners = [token for token in tokens if shown[token] <= _SENTENCES_A_WORD]
                owners += [
                    owner
                    for owner in map(owner_of_point, points)
                    if shown[owner] <= _SENTENCES_A_POINT
                ]
                ids = [START, START, *self._vocabulary.encode(tokens)]
                triples = list(zip(ids, ids[1:], ids[2:], strict=False))
                company += [
                    (code, *triple) for code in codes_of(owners).tolist() for triple in triples
                ]
            self.filter.add(np.array(keys, np.uint64))
            self.filter.add(self._company_keys(*np.array(company, np.uint64).reshape(-1, 4).T))

    def familiarity(self, tokens: Sequence[str], given: int = 0) -> Familiarity:
        """Parts that lie within the first `given` tokens, or hold an unknown word, do not count."""
        groups = list(self._keys(tokens))
        if given:
            old = {key for keys in list(self._keys(tokens[:given]))[1:] for key in keys}
            groups = [[key for key in keys if key not in old] for keys in groups]
        lacking = self.filter.lacks(np.array([key for keys in groups for key in keys], np.uint64))
        new = iter(lacking.tolist())
        whole, *parts = (sum(next(new) for _ in keys) for keys in groups)
        return Familiarity(not whole, *parts)

    def lacks_triples(self, *triple: Ids) -> NDArray[np.bool_]:
        return self.filter.lacks(key_of(_TRIPLE, [self._codes[ids] for ids in triple]))

    def lacks_company(self, owners: Keys, *triple: Ids) -> NDArray[np.bool_]:
        """Whether no sentence with this word or grammar point had such a run of words."""
        return np.where(owners, self.filter.lacks(self._company_keys(owners, *triple)), False)

    def _company_keys(self, owners: Keys, *triple: Ids) -> Keys:
        keys: Keys = key_of(_COMPANY, [owners, *(self._classes[ids] for ids in triple)])
        return keys

    def _keys(self, tokens: Sequence[str]) -> Iterator[list[int]]:
        ids = [START, *self._vocabulary.encode(tokens)]
        codes, classes = self._codes[ids].tolist(), self._classes[ids].tolist()
        stems = [0, *map(self._vocabulary.stem, tokens)]
        anchors = [0, *(place for place in range(len(ids) - 1) if stems[place]), len(ids) - 1]

        def known(spans: Iterator[tuple[int, ...]]) -> list[tuple[int, ...]]:
            return [span for span in spans if UNKNOWN not in ids[span[0] : span[-1] + 1]]

        triples = known((place, place + 2) for place in range(len(ids) - 2))
        frames = known(zip(anchors, anchors[1:], anchors[2:], strict=False))
        long_frames = known(zip(anchors, anchors[3:], strict=False))
        # Another name, or "!" for ".", does not make a sentence new.
        nameless = [code * (token[0] != "<") for token, code in zip(tokens, codes[1:], strict=True)]
        yield [key_of(_SENTENCE, nameless[:-1])]
        yield [key_of(_TRIPLE, codes[start : end + 1]) for start, end in triples]
        yield [key_of(_FRAME, classes[start : end + 1]) for start, _, end in frames]
        yield [key_of(_CHAIN, [stems[place] for place in frame]) for frame in frames]
        yield [key_of(_FRAME, classes[start : end + 1]) for start, end in long_frames]


def empty_filter(tokens: int) -> bytes:
    """Large enough that a text of so many tokens gives about one false claim in five hundred."""
    return bytes(8 * max(100_000, round(0.75 * tokens)))


def owner_of_point(point: str) -> str:
    """Keeps the company of the grammar point "negative" apart from that of the word."""
    return f"<{point}>"


def codes_of(texts: Sequence[str]) -> Keys:
    """The empty text has the code 0."""
    return np.array([zlib.crc32(text.encode()) for text in texts], np.uint64)

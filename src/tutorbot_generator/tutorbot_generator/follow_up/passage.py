"""A turn or a question as the network reads it, and the words that it can copy from there."""

import re
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tutorbot_english.lexicon import inflected
from tutorbot_english.meaning import embed, embed_spans
from tutorbot_english.parsing import parse
from tutorbot_generator.weights import Ids

MEANING, MARKS, FORMS = 384, 1024, 3
UNKNOWN, START = 0, 1
SPECIAL = ("<unknown>", "<start>")

_MOST_TOKENS = 48
_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ")
_LIGHT = {"be", "do", "have", "like", "think", "want", "go", "get", "feel", "make", "good", "most"}
_LIGHT |= {"best", "other", "thing", "people", "time", "kind", "part", "favourite", "favorite"}
_TURNED = {"i": "you", "me": "you", "we": "you", "us": "you", "my": "your", "our": "your"}
_TURNED |= {"am": "are", "'m": "are", "myself": "yourself"}
_TOKEN = re.compile(r"n't|'\w+|\w+?(?=n't)|\w+|\S")
_NO_SPACE = re.compile(r" (?=[,?'-]|n't)|(?<=-) ")


@dataclass(frozen=True)
class Passage:
    """A row for each token."""

    forms: list[tuple[str, ...]]  # as the robot would say it; its headword; its -ing or plural
    is_content: list[bool]
    meanings: NDArray[np.float16]  # less the gist, which would drown them
    marks: Ids  # its tag, its role in the parse and its case
    gist: NDArray[np.float16]

    @classmethod
    def of(cls, text: str) -> "Passage":
        tokens = parse(text).tokens[-_MOST_TOKENS:]
        meanings = embed_spans(text, [(each.idx, each.idx + len(each)) for each in tokens])
        marks = [(each.tag_, each.dep_, each.shape_[0]) for each in tokens]
        return cls(
            [_forms(each) for each in tokens],
            [each.pos_ in _CONTENT and _LIGHT.isdisjoint(_forms(each)) for each in tokens],
            (meanings - meanings.sum(axis=0) / max(len(tokens), 1)).astype(np.float16),
            np.array([list(map(_row, each)) for each in marks], np.int32).reshape(-1, 3),
            embed(text).astype(np.float16),
        )

    @classmethod
    def joined(cls, passages: Sequence["Passage"]) -> "Passage":
        return cls(
            [forms for each in passages for forms in each.forms],
            [is_content for each in passages for is_content in each.is_content],
            np.concatenate([each.meanings for each in passages]),
            np.concatenate([each.marks for each in passages]),
            passages[-1].gist,
        )

    @property
    def content_words(self) -> list[set[str]]:
        """The forms of each word that says what it is about."""
        return [set(map(str.lower, forms)) for forms in compress(self.forms, self.is_content)]

    @property
    def content(self) -> set[str]:
        return set[str]().union(*self.content_words)


def source(asked: Passage, turn: Passage, ids: Mapping[str, int]) -> dict[str, NDArray[Any]]:
    """The encoder's inputs: what led up to the turn, which ends in a question, and the turn."""
    speakers = [_row("robot")] * len(asked.forms) + [_row("learner")] * len(turn.forms)
    words = [ids.get(forms[0].lower(), UNKNOWN) for forms in asked.forms + turn.forms]
    return {
        "meanings": np.concatenate([asked.meanings, turn.meanings], dtype=np.float32),
        "marks": np.column_stack([np.concatenate([asked.marks, turn.marks]), speakers]),
        "words": np.array(words),
        "gist": turn.gist.astype(np.float32)[None],
    }


def copyable(asked: Passage, turn: Passage) -> NDArray[np.str_]:
    """In lower case, with a row for each token and a column for each form."""
    return np.char.lower(np.array(asked.forms + turn.forms))


def tokens_of(question: str) -> list[str]:
    return _TOKEN.findall(question.lower())


def written(tokens: Sequence[str], passages: Sequence[Passage]) -> str:
    """A copied word keeps its capitals."""
    cased = {form.lower(): form for each in passages for forms in each.forms for form in forms}
    text = _NO_SPACE.sub("", " ".join(cased.get(token, token) for token in tokens))
    return text[:1].upper() + text[1:]


def _forms(token: Any) -> tuple[str, ...]:
    is_name = token.pos_ == "PROPN" or (not token.is_sent_start and token.lower_ not in _TURNED)
    said = token.text if is_name else _TURNED.get(token.lower_, token.lower_)
    if token.pos_ == "VERB":
        return said, *(inflected(token.lower_, tag) or said for tag in ("VB", "VBG"))
    if token.pos_ == "NOUN" and said.islower():
        return said, *(inflected(said, tag) or said for tag in ("NN", "NNS"))
    return (said,) * FORMS


def _row(mark: str) -> int:
    """By a hash, so that no list of the parser's labels need be kept."""
    return zlib.crc32(mark.encode()) % MARKS

"""The error tagger: a fine-tuned RoBERTa that says of each word whether it is wrong, and how."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tutorbot_english.checking.rules import accepted
from tutorbot_english.parsing import parse
from tutorbot_english.words import is_worded_to_ask
from tutorbot_runtime.bert.encoder import MAX_TOKENS
from tutorbot_runtime.bert.fine_tuned import FineTuned

ADAPTER = Path(__file__).parents[1] / "data" / "tagger.safetensors"
# The first labels. Those of the types of error follow, then those of the mends.
WRONG, NONSENSE, FILLER = range(3)
WORD = re.compile(r"\d+(?:[.:,]\d+)+|(?<= )['’](?:s|m|re|ve|ll|d)\b|\w+(?:['’-]\w+)*|\S")

_JOINS_THE_LAST = re.compile(r"[,.?!;:)%]|n't|'(s|m|re|ve|ll|d)?")
_MOST_QUESTION_TOKENS, _MOST_EARLIER_TOKENS = 32, 24
_LIKELIEST, _LIKELY, _POSSIBLE = 6, 0.5, 0.15


@dataclass(frozen=True)
class Context:
    """What a sentence follows: the question that was asked, and the sentence before, mended."""

    question: str = ""
    earlier: str = ""


@dataclass(frozen=True)
class Tag:
    """A word, or the sentence's end. It is also wrong if something is missing before it."""

    start: int
    end: int
    wrong: float
    # The likeliest of each, with their chances if it is wrong. `mends.py` gives the notation.
    types: dict[str, float]
    mends: dict[str, float]

    @property
    def is_wrong(self) -> bool:
        return self.wrong > _LIKELY

    @property
    def type(self) -> str:
        return max(self.types, key=self.types.__getitem__)


@dataclass(frozen=True)
class Tagged:
    """`nonsense` and `filler` are the chances that the sentence means, or says, nothing."""

    tags: tuple[Tag, ...]
    nonsense: float
    filler: float

    @property
    def is_senseless(self) -> bool:
        """A sentence that is mostly wrong needs less evidence."""
        is_garbled = 2 * self.errors > len(self.tags) - 1
        return self.nonsense > (_POSSIBLE if is_garbled else _LIKELY)

    @property
    def is_filler(self) -> bool:
        return self.filler > _LIKELY

    @property
    def doubt(self) -> float:
        """The chance that its most suspect word is wrong."""
        return max(tag.wrong for tag in self.tags)

    @property
    def errors(self) -> float:
        """How many of its words are expected to be wrong."""
        return sum(tag.wrong for tag in self.tags)


@lru_cache(4096)
def tagged(sentence: str, context: Context) -> Tagged:
    model, found = _model(), list(WORD.finditer(sentence))
    words = [word[0] for word in found]
    # Without its full stop, a statement is read as a question gone wrong.
    stop = ["."] * (sentence.rstrip()[-1:].isalnum() and not is_worded_to_ask(sentence))
    ids, places = encoded(model.tokenizer, words + stop, context)
    spans = [*(word.span() for word in found), (len(sentence), len(sentence))]
    places = places[: len(spans)]
    logits = model.run([ids])[0][places]
    types, mends = (_likeliest(logits, kind) for kind in ("type", "mend"))
    wrong = _sigmoid(logits[:, WRONG]).tolist()
    for start, end in accepted(parse(sentence)):
        wrong = [
            each * (not start <= at < end) for each, (at, _) in zip(wrong, spans, strict=False)
        ]
    # What did not fit in the model's view cannot be vouched for.
    wrong[-1] = wrong[-1] if len(places) == len(spans) else 1.0
    tags = map(Tag, *zip(*spans, strict=True), wrong, types, mends)
    whole = _sigmoid(logits[:, [NONSENSE, FILLER]].mean(axis=0)).tolist()
    return Tagged(tuple(tags), *whole)


def encoded(tokenizer: Any, words: Sequence[str], context: Context) -> tuple[list[int], list[int]]:
    """The token ids, and the place among them of each word and of the end."""

    def pieces(words: Sequence[str]) -> list[list[int]]:
        return [tokenizer.encode(word, add_special_tokens=False).ids for word in _spaced(words)]

    def beginning(text: str, most: int) -> list[int]:
        return [id_ for piece in pieces(WORD.findall(text)) for id_ in piece][:most]

    start, end = tokenizer.encode("").ids
    question = beginning(context.question, _MOST_QUESTION_TOKENS)
    ids = [start, *question, *[end] * bool(question)]
    ids += beginning(context.earlier, _MOST_EARLIER_TOKENS)
    places = []
    for piece in pieces(words):
        if len(ids) + len(piece) >= MAX_TOKENS:
            break
        places.append(len(ids))
        ids += piece
    return [*ids, end], [*places, len(ids)]


def _spaced(words: Sequence[str]) -> list[str]:
    """As print would have them, however they were typed."""
    spaced, is_quoting, is_opened = [], False, False
    for at, typed in enumerate(words):
        word = typed.replace("’", "'")
        if at == 0 or re.fullmatch(r"i('\w+)?", word):
            word = word[0].upper() + word[1:]
        is_quoting ^= word == '"'
        is_closing = _JOINS_THE_LAST.fullmatch(word) or (word == '"' and not is_quoting)
        spaced.append(word if is_opened or is_closing else f" {word}")
        is_opened = word in ("(", "$") or (word == '"' and is_quoting)
    return spaced


def _likeliest(logits: NDArray[np.float32], kind: str) -> list[dict[str, float]]:
    names, columns = _labels(kind)
    odds = np.exp(logits[:, columns] - logits[:, columns].max(axis=1, keepdims=True))
    return [
        {names[at]: float(row[at]) for at in np.argsort(-row)[:_LIKELIEST]}
        for row in odds / odds.sum(axis=1, keepdims=True)
    ]


@cache
def _labels(kind: str) -> tuple[list[str], list[int]]:
    labels = [label.partition(":") for label in _model().settings["labels"]]
    columns = [at for at, (own, _, _) in enumerate(labels) if own == kind]
    return [labels[at][2] for at in columns], columns


def _sigmoid(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.exp(-np.logaddexp(0, -logits), dtype=np.float32)


@cache
def _model() -> FineTuned:
    return FineTuned(ADAPTER)

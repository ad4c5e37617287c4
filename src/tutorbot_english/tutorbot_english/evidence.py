"""The sentences of a learner's answers, and which of them show nothing of the learner's English."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

import numpy as np
from rapidfuzz import fuzz, process, utils

from tutorbot_english.checking.checker import refuse_if_too_long
from tutorbot_english.checking.proposal import MECHANICS
from tutorbot_english.checking.tagger import Context, tagged
from tutorbot_english.meaning import embed
from tutorbot_english.words import (
    in_sentence_case,
    is_mostly_latin,
    sentence_pieces,
    split_sentences,
)

Flaw = Literal["senseless", "filler", "off_topic"]

# The least cosine of an answer with its question.
_ON_TOPIC, _FEWEST_WORDS_FOR_A_TOPIC = 0.15, 15
# Sentences this alike, out of 100, are one sentence said again.
_SAME = 90


@dataclass(frozen=True)
class Written:
    text: str
    words: int
    errors: list[str]
    wrong_words: float  # as many as the tagger expects
    flaw: Flaw | None


class _Nearness(NamedTuple):
    words: int
    cosine: float


def sentences_of(answers: Iterable[tuple[str, str]]) -> list[Written]:
    """Without those in another language, said before, or copied from the question."""
    found, seen, read = list[Written](), [], []
    for question, answer in answers:
        refuse_if_too_long(answer)
        seen += split_sentences(question)
        own = []
        for start, end, _ in sentence_pieces(answer):
            text = " ".join(in_sentence_case(answer[start:end]).split())
            is_old = process.extractOne(
                text, seen, scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=_SAME
            )
            if is_mostly_latin(text) and not is_old:
                seen.append(text)
                own.append(text)
        read.append((question, own, _nearness(question, own)))
    # A short answer may share nothing with its question, so the short ones are judged together.
    short = [nearness for *_, nearness in read if nearness.words < _FEWEST_WORDS_FOR_A_TOPIC]
    for question, own, nearness in read:
        is_astray = _are_astray(short if nearness in short else [nearness])
        found += (
            _written(text, Context(question, earlier), is_astray)
            for earlier, text in pairwise(["", *own])
        )
    return found


def _nearness(question: str, sentences: list[str]) -> _Nearness:
    if not (question and sentences):
        return _Nearness(0, 1.0)
    whole = np.sum([embed(sentence) for sentence in sentences], axis=0)
    cosine = float(whole @ embed(question) / np.linalg.norm(whole))
    return _Nearness(len(" ".join(sentences).split()), cosine)


def _are_astray(answers: list[_Nearness]) -> bool:
    words = sum(each.words for each in answers)
    near = sum(each.words * each.cosine for each in answers)
    return words >= _FEWEST_WORDS_FOR_A_TOPIC and near < _ON_TOPIC * words


def _written(text: str, context: Context, is_astray: bool) -> Written:
    """A band needs errors counted, not mended, and the tagger alone counts ten times as fast."""
    found = tagged(text, context)
    flaws: dict[Flaw, bool] = {
        "senseless": found.is_senseless,
        "filler": found.is_filler,
        "off_topic": is_astray,
    }
    tags = [tag for tag in found.tags if tag.type not in MECHANICS]
    # Neighbouring words of one type are one error.
    runs = groupby(tag.type if tag.is_wrong else "" for tag in tags)
    return Written(
        text,
        len(text.split()),
        [kind for kind, _ in runs if kind],
        sum(tag.wrong for tag in tags),
        next((flaw for flaw, has_it in flaws.items() if has_it), None),
    )

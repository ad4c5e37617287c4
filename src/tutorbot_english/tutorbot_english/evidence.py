"""The sentences of a learner's answers, and which of them show nothing of the learner's English."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from rapidfuzz import fuzz, process, utils

from tutorbot_english.checking.checker import Checked, Sentence, check
from tutorbot_english.checking.proposal import MECHANICS
from tutorbot_english.meaning import embed
from tutorbot_english.words import in_sentence_case, is_mostly_latin, split_sentences

Flaw = Literal["senseless", "filler", "off_topic"]

# The least cosine of an answer with its question.
_ON_TOPIC, _FEWEST_WORDS_FOR_A_TOPIC = 0.15, 15
# Sentences this alike, out of 100, are one sentence said again.
_SAME = 90


@dataclass(frozen=True)
class Written:
    # A structure counts if it was attempted, and the parser reads correct English best.
    mended: str
    words: int
    errors: list[str]
    errors_left: float
    flaw: Flaw | None


class _Nearness(NamedTuple):
    words: int
    cosine: float


def sentences_of(answers: Iterable[tuple[str, str]]) -> list[Written]:
    """Without those in another language, said before, or copied from the question."""
    found, seen, read = [], [], []
    for question, answer in answers:
        # A band must not depend on whether the chat model had time.
        checked = check(answer, question=question, quick=True)
        seen += split_sentences(question)
        own = []
        for sentence in checked.sentences:
            text = answer[sentence.start : sentence.end]
            is_old = process.extractOne(
                text, seen, scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=_SAME
            )
            if is_mostly_latin(text) and not is_old:
                seen.append(text)
                own.append(sentence)
        read.append((checked, own, _nearness(question, [checked.mended(each) for each in own])))
    # A short answer may share nothing with its question, so the short ones are judged together.
    short = [nearness for *_, nearness in read if nearness.words < _FEWEST_WORDS_FOR_A_TOPIC]
    for checked, own, nearness in read:
        is_astray = _are_astray(short if nearness in short else [nearness])
        found += [_written(checked, sentence, is_astray) for sentence in own]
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


def _written(checked: Checked, sentence: Sentence, is_astray: bool) -> Written:
    flaws: dict[Flaw, bool] = {
        "senseless": sentence.is_senseless,
        "filler": sentence.is_filler,
        "off_topic": is_astray,
    }
    return Written(
        " ".join(in_sentence_case(checked.mended(sentence)).split()),
        len(checked.text[sentence.start : sentence.end].split()),
        [edit.type for edit in checked.edits_in(sentence) if edit.type not in MECHANICS],
        sentence.errors_left,
        next((flaw for flaw, has_it in flaws.items() if has_it), None),
    )

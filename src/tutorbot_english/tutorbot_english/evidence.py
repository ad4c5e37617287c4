"""The sentences of a learner's answers, and which of them show nothing of the learner's English."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from rapidfuzz import fuzz, process, utils

from tutorbot_english.checking.checker import Checked, Sentence, check
from tutorbot_english.checking.proposal import MECHANICS
from tutorbot_english.meaning import embed
from tutorbot_english.words import in_sentence_case, is_mostly_latin, split_sentences

Flaw = Literal["senseless", "filler", "off_topic"]

# The least cosine of an answer with its question. A short answer may share nothing with it.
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


def sentences_of(answers: Iterable[tuple[str, str]]) -> list[Written]:
    """Without those in another language, said before, or copied from the question."""
    found, seen = [], []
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
        texts = [checked.mended(sentence) for sentence in own]
        is_astray = bool(question) and not _is_on_topic(question, texts)
        found += [_written(checked, sentence, is_astray) for sentence in own]
    return found


def _is_on_topic(question: str, sentences: list[str]) -> bool:
    if len(" ".join(sentences).split()) < _FEWEST_WORDS_FOR_A_TOPIC:
        return True
    whole = np.sum([embed(sentence) for sentence in sentences], axis=0)
    return bool(whole @ embed(question) > _ON_TOPIC * np.linalg.norm(whole))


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

"""Tells a question about English from an answer, and finds what it asks about.

Whatever may be the subject is masked, and the rest is ranked by its cosine to the examples.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from tutorbot_language.asking.mentions import has_quotes, plain
from tutorbot_language.asking.readings import SHORT_WORDS, TALK, Question, Reading, readings
from tutorbot_language.asking.wordings import NONE, whole
from tutorbot_language.text import plain_marks

__all__ = ["HAN", "TALK", "Question", "chinese_in", "question_in"]

HAN = re.compile("[\u3400-\u9fff\U00020000-\U0003ffff]+")

_LONGEST_CHARACTERS, _ASIDE_WORDS = 240, 6
_CLAUSE_END = re.compile(r"(?<=\w[.?!,]) |(?<=\w[。?!,])(?=[\u3400-\u9fff])")
# A reading of the whole turn is better than one of a clause, and more so if that lacks a subject.
_PART, _PART_WITHOUT_SUBJECT = 0.1, 0.35


@lru_cache(256)
def question_in(text: str, may_follow: bool = True) -> Question | None:
    """If `may_follow`, it can be beside another sentence: "I went out. How do you say 滑梯?" """
    if len(text) > _LONGEST_CHARACTERS:
        return None
    text = " ".join(plain_marks(text).split())
    if wish := _wish_in(text):
        return wish
    found = list(readings(text))
    clauses = _CLAUSE_END.split(text)
    if may_follow and len(clauses) > 1 and len(text.split()) <= SHORT_WORDS:
        if (wish := _wish_in(clauses[-1])) and wish.subject and not wish.is_loose:
            return wish
        found += _in_clauses(clauses, has_quotes(text))
    best = max(found, key=_score, default=None)
    return best[1] if best and best[1].kind != NONE else None


def chinese_in(text: str) -> list[str]:
    """The Chinese words inside an English sentence."""
    runs = [run for run in HAN.findall(text) if not whole("particles", plain(run))]
    english = len(re.findall("[A-Za-z']+", text))
    is_english = english >= 2 and sum(map(len, runs)) <= 3 * english
    return list(dict.fromkeys(runs)) if is_english and not whole("naming", _bare(text)) else []


def _wish_in(text: str) -> Question | None:
    for name in ("wish", "loose_wish"):
        if found := whole(name, _bare(text, keep_places=True)):
            topic = next((text[slice(*found.span(g))] for g in found.groupdict() if found[g]), "")
            is_any = whole("anything", _bare(topic))
            return Question(TALK, "" if is_any else topic, is_loose=name != "wish")
    return None


def _in_clauses(clauses: list[str], is_quoting: bool) -> Iterator[Reading]:
    """A long answer may open with a question of its own: "What does success mean? To me…" """
    for at, clause in enumerate(clauses):
        before, after = (len(" ".join(c).split()) for c in (clauses[:at], clauses[at + 1 :]))
        if after > _ASIDE_WORDS or not (best := max(readings(clause), key=_score, default=None)):
            continue
        score, found = best
        if is_quoting and found.subject and not has_quotes(clause):
            continue
        is_alone = before + after <= _ASIDE_WORDS and found.kind != NONE
        if found.stands_alone or (is_alone and found.subject and not before):
            yield score - _PART, found
        elif is_alone and not (found.subject or found.is_loose):
            if found.kind == "rephrase":
                yield score - 2 * _PART, found
            elif not after:
                yield score - _PART_WITHOUT_SUBJECT, found


def _score(reading: Reading) -> float:
    return reading[0]


def _bare(text: str, keep_places: bool = False) -> str:
    bare = re.sub(r"[^\w'-]|_|(?<![a-z])['-]|['-](?![a-z])", " ", plain(text))
    return bare if keep_places else bare.strip()

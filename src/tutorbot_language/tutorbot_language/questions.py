"""Tells a question about English from an answer, and finds what it asks about.

Whatever may be the subject is masked, and the rest is ranked by its cosine to the examples.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from tutorbot_language.asking.mentions import LONGEST_WORDS, Masked, Mentions, plain
from tutorbot_language.asking.wordings import (
    NONE,
    Wording,
    frame_of,
    has,
    kinds_cued,
    whole,
    wordings,
)
from tutorbot_language.text import has_chinese, plain_marks

# The kind of a wish to converse. Its subject is the topic, as the learner worded it.
TALK = "talk"
HAN = re.compile("[\u3400-\u9fff\U00020000-\U0003ffff]+")

_LONGEST_CHARACTERS, _SHORT_WORDS, _ASIDE_WORDS = 240, 25, 6
_CLAUSE_END = re.compile(r"(?<=\w[.?!,]) |(?<=\w[。?!,])(?=[\u3400-\u9fff])")
# The cosines needed by a turn with its kind's cue and a sign of asking, with the cue alone, and
# with no cue. Below `_CLEAR`, a question is loose.
_CUED, _UNASKED, _UNCUED, _CLEAR = 0.4, 0.8, 0.88, 0.7
# Without a word to look up, nothing later can show that a turn was misread.
_NO_WORD = 0.58
_MOST_EXCESS = 5
_NEVER, _TIE = 2.0, 0.001
# A mask can swallow words of the asking, and so make any turn an example. These count against it.
_EACH_WORD, _ODD, _SWALLOWED = 0.04, 0.1, 0.35


@dataclass(frozen=True)
class Question:
    """With no subject, it is about whatever is at hand."""

    kind: str
    subject: str = ""
    other: str = ""
    is_loose: bool = False  # the same words could be an answer, or small talk

    @property
    def stands_alone(self) -> bool:
        """It can be nothing else, and needs no task to be understood."""
        return (bool(self.subject) and not self.is_loose) or self.kind == TALK


@lru_cache(256)
def question_in(text: str, may_follow: bool = True) -> Question | None:
    """If `may_follow`, it can be beside another sentence: "I went out. How do you say 滑梯?" """
    if len(text) > _LONGEST_CHARACTERS:
        return None
    text = " ".join(plain_marks(text).split())
    if wish := _wish_in(text):
        return wish
    readings = list(_readings(text))
    clauses = _CLAUSE_END.split(text)
    if may_follow and len(clauses) > 1 and len(text.split()) <= _SHORT_WORDS:
        if (wish := _wish_in(clauses[-1])) and wish.subject and not wish.is_loose:
            return wish
        readings += _in_clauses(clauses)
    best = max(readings, key=_score, default=None)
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


def _in_clauses(clauses: list[str]) -> Iterator[tuple[float, Question]]:
    """A long answer may open with a question of its own: "What does success mean? To me…" """
    for at, clause in enumerate(clauses):
        before, after = (len(" ".join(c).split()) for c in (clauses[:at], clauses[at + 1 :]))
        if after > _ASIDE_WORDS or not (best := max(_readings(clause), key=_score, default=None)):
            continue
        score, found = best
        is_aside = before + after <= _ASIDE_WORDS and (not after or found.kind == "rephrase")
        is_clear = found.stands_alone or (is_aside and not found.is_loose)
        if is_clear and found.kind != NONE:
            # What takes in the whole turn is better, and more so if it finds a subject there.
            yield score - (_ODD if found.subject else _SWALLOWED), found


def _score(reading: tuple[float, Question]) -> float:
    return reading[0]


def _readings(text: str) -> Iterator[tuple[float, Question]]:
    mentions, has_mark = Mentions(text), "?" in text
    frame = mentions.unmasked.frame
    if not (has_mark or has("asks", frame) or kinds_cued(frame)):
        return
    for masked in (mentions.unmasked, *mentions.masked()):
        cued, asks = kinds_cued(masked.frame), has_mark or has("asks", masked.frame)
        if not cued and (not asks or any(wordings().strangers(masked.frame))):
            continue
        # Quotes leave no doubt of the subject, so the remarks round it need not count.
        is_sure = masked.is_quoted and asks and len(text.split()) <= _SHORT_WORDS
        frame = wordings().without_strangers(masked.frame) if is_sure else masked.frame
        for wording, cosine in _nearest(frame, len(masked.parts)):
            score = cosine - _doubt(wording, masked)
            if wording.kind == NONE:
                # It rules out this mask, and if it is very near, any worse reading of the turn.
                yield from [(score + _TIE, Question(NONE))] * (cosine >= _UNASKED)
                break
            needed = (_CUED if asks else _UNASKED) if wording.kind in cued else _UNCUED
            if cosine >= max(needed, _needed_by_subject(wording, masked)) and score >= _CUED:
                yield score, _question(wording, masked, cosine >= (_CLEAR if asks else _UNCUED))


def _nearest(frame: str, masks: int) -> list[tuple[Wording, float]]:
    cosines = wordings().cosines(frame).items()
    near = [each for each in cosines if len(each[0].holes) == masks and each[1] >= _CUED]
    return sorted(near, key=lambda each: -each[1] - _TIE * (each[0].kind == NONE))


def _needed_by_subject(wording: Wording, masked: Masked) -> float:
    parts = masked.plain_parts
    if (wording.needs_mark and not masked.is_marked) or len(set(parts)) < len(parts):
        return _NEVER
    if not parts:
        return _NO_WORD
    is_bounded = masked.is_quoted or (masked.is_set_off and wording.holes == ("sentence",))
    if not is_bounded and any(whole("asking", each) for each in parts):
        return _NEVER
    if "sentence" in wording.holes:
        if any(map(has_chinese, parts)):
            return _NEVER
        if masked.is_set_off:
            return _NO_WORD
        return _UNASKED if len(parts) > 1 or len(parts[0].split()) > 2 else _NEVER
    if masked.is_quoted or whole("at_hand", parts[0]):
        return 0 if masked.is_quoted else _CLEAR
    if any(len(each.split()) > LONGEST_WORDS for each in parts):
        return _NEVER
    if any(whole("personal", each) for each in parts):
        return _NEVER if wording.is_loose else _UNCUED
    # "Can I sing in English?" asks for no translation.
    is_english = wording.kind == "say" and not has_chinese(parts[0])
    is_of_asking = any(not any(wordings().strangers(frame_of(each))) for each in parts)
    return _UNASKED if (is_english or is_of_asking) and not masked.is_marked else 0


def _doubt(wording: Wording, masked: Masked) -> float:
    doubt = 0.0
    for part in () if masked.is_quoted else masked.plain_parts:
        frame = frame_of(part)
        cued = kinds_cued(frame) if not kinds_cued(frame, wholly=True) else set()
        if "sentence" in wording.holes:
            has_cue = "check" in cued if wording.kind == NONE else wording.kind in cued
            doubt += _EACH_WORD * has_cue if masked.is_set_off else _ODD + _SWALLOWED * has_cue
        elif whole("at_hand", part):
            doubt += _EACH_WORD / 2
        else:
            is_address = whole("address", part) and not masked.is_marked
            doubt += _SWALLOWED * bool(cued or (" " in part and has("asks", frame)))
            doubt += _EACH_WORD * _excess(part) + _ODD * bool(is_address)
    # "What does the mean?" could also be read as asking about "does".
    return doubt - _TIE * len(masked.frame) / _LONGEST_CHARACTERS


def _excess(part: str) -> float:
    """How much longer than one word it is. A word of asking counts for more."""
    if has_chinese(part):
        return min(len(part) / 4, _MOST_EXCESS)
    excess = 0
    for phrase in map(str.strip, part.split(",")):
        if " " in phrase and not kinds_cued(frame_of(phrase), wholly=True):
            excess += phrase.count(" ") + 2 * wordings().strangers(frame_of(phrase)).count(False)
    return min(excess, _MOST_EXCESS)


def _question(wording: Wording, masked: Masked, is_clear: bool) -> Question:
    subject, other, *_ = *masked.parts, "", ""
    is_loose = wording.is_loose
    if "word" in wording.holes:
        is_loose = not masked.is_marked and (is_loose or not is_clear)
    if subject and not other and whole("at_hand", masked.plain_parts[0]):
        is_meant = masked.is_marked and subject.isascii() and " " not in subject
        # Loosely, "What is it?" is as likely to be about anything else.
        return Question(NONE if is_loose else wording.kind, subject * is_meant)
    if wording.holes == ("sentence",) and masked.end_mark in ".?!":
        subject += masked.end_mark
    return Question(wording.kind, subject, other, is_loose)


def _bare(text: str, keep_places: bool = False) -> str:
    bare = re.sub(r"[^\w'-]|_|(?<![a-z])['-]|['-](?![a-z])", " ", plain(text))
    return bare if keep_places else bare.strip()

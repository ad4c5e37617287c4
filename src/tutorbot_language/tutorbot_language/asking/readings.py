"""Scores each way of masking a turn by its cosine to the examples, less the doubt of the mask."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rapidfuzz.fuzz import ratio

from tutorbot_language.asking.mentions import Masked, Mentions, without_quotes
from tutorbot_language.asking.wordings import (
    MASK,
    NONE,
    Wording,
    frame_of,
    has,
    kinds_cued,
    whole,
    wordings,
)
from tutorbot_language.text import has_chinese, words

# The kind of a wish to converse. Its subject is the topic, as the learner worded it.
TALK = "talk"
# A longer turn is an answer, whatever is in it.
SHORT_WORDS = 25

_LONGEST_SUBJECT_WORDS = 8
_CLAUSE_STOP = re.compile(r"\w\w[.?!] ")
# A turn with its kind's cue and a sign of asking needs the first cosine, and any other must be
# `_VERY_NEAR`. Below `_CLEAR`, a question is loose.
_CUED, _CLEAR, _NEAR, _VERY_NEAR, _EXACT = 0.4, 0.7, 0.8, 0.88, 0.97
# The same for a cued turn that marks its subject, and the score of a guess, which comes last.
_MENTIONED, _GUESSED = 0.3, 0.2
# Without a word to look up, nothing later can show that a turn was misread.
_NO_WORD = 0.58
_MOST_EXCESS, _ALIKE_PERCENT = 5, 85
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


Reading = tuple[float, Question]


def readings(text: str) -> Iterator[Reading]:
    mentions = Mentions(text)
    has_mark = "?" in without_quotes(text)
    frame, is_short = mentions.unmasked.frame, len(text.split()) <= SHORT_WORDS
    if not (has_mark or has("asks", frame) or kinds_cued(frame)):
        return
    for masked in (mentions.unmasked, *mentions.masked()):
        asks = has_mark or has("asks", masked.frame)
        is_mention = masked.is_marked and asks and is_short
        yield from _readings_of(masked, asks, has_mark, is_mention)


def _readings_of(masked: Masked, asks: bool, has_mark: bool, is_mention: bool) -> Iterator[Reading]:
    """If it `is_mention`, the subject is not in doubt, so the remarks round it need not count."""
    cued = kinds_cued(masked.frame)
    if not (cued or is_mention or (asks and not any(wordings().strangers(masked.frame)))):
        return
    frame = wordings().without_strangers(masked.frame) if is_mention and cued else masked.frame
    if is_mention and masked.is_quoted and (guess := _guess(masked)):
        yield _GUESSED + 2 * _TIE * (len(masked.parts) - 1), guess
    for wording, cosine in _nearest(frame, len(masked.parts)):
        if wording.kind == NONE:
            if wording.is_loose and has_mark:
                continue
            # It rules out this mask, and if it is very near, any worse reading of the turn.
            if cosine >= _NEAR or not (is_mention and (cued or cosine < _NO_WORD)):
                score = cosine - _doubt(wording, masked) if cosine >= _NEAR else _GUESSED
                yield score + _TIE, Question(NONE)
                return
            continue
        needed = _NEVER if wording.has_cue and wording.kind not in cued else _VERY_NEAR
        if wording.kind in cued and asks:
            needed = _MENTIONED if is_mention else _CUED
        if cosine < needed or cosine < _needed_by_subject(wording, masked, asks):
            continue
        if (score := cosine - _doubt(wording, masked)) >= _MENTIONED:
            yield score, _question(wording, masked, _is_clear(masked, cosine, asks))


def _guess(masked: Masked) -> Question | None:
    """However it is worded, a question about quoted words is most likely one of these."""
    first, *others = masked.parts
    if others:
        return Question("either", first, others[0], is_loose=True)
    if len(first.split()) > 2 and has("personal", masked.plain_parts[0]):
        return Question("check", first, is_loose=True)
    # "Have you seen “Frozen”?" is about a film.
    is_title = first[0].isupper() and not masked.frame.startswith(MASK)
    return None if is_title else Question("meaning", first, is_loose=True)


def _nearest(frame: str, masks: int) -> list[tuple[Wording, float]]:
    cosines = wordings().cosines(frame).items()
    near = [each for each in cosines if len(each[0].holes) == masks and each[1] >= _MENTIONED]
    return sorted(near, key=lambda each: -each[1] - _TIE * (each[0].kind == NONE))


def _needed_by_subject(wording: Wording, masked: Masked, asks: bool) -> float:
    parts = masked.plain_parts
    if (wording.needs_mark and not masked.is_marked) or len(set(parts)) < len(parts):
        return _NEVER
    if not parts:
        return _NO_WORD
    is_bounded = masked.is_quoted or (masked.is_set_off and wording.holes == ("sentence",))
    if not is_bounded and any(whole("asking", each) for each in parts):
        return _NEVER
    if 2 * MASK in masked.frame and not masked.is_quoted:
        return _EXACT
    if wording.holes != ("sentence",) and any(map(_CLAUSE_STOP.search, parts)):
        return _NEVER
    if "sentence" in wording.holes:
        if any(has_chinese(each) or (len(parts) > 1 and "," in each) for each in parts):
            return _NEVER
        if masked.is_set_off:
            return _CUED if masked.is_quoted else _NO_WORD
        return _NEAR if asks and (len(parts) > 1 or parts[0].count(" ") > 1) else _NEVER
    if masked.is_quoted or whole("at_hand", parts[0]):
        return 0 if masked.is_quoted else _CLEAR
    if any(len(each.split()) > _LONGEST_SUBJECT_WORDS for each in parts):
        return _NEVER
    is_list = "," in parts[0] and len(parts) == 1
    if is_list or (not masked.is_marked and any(whole("clause", each) for each in parts)):
        return _NEVER
    # "Can I sing in English?" asks for no translation.
    is_english = wording.kind == "say" and not has_chinese(parts[0])
    if any(whole("personal", each) for each in parts):
        return _NEVER if wording.is_loose or is_english else _VERY_NEAR
    is_of_asking = any(whole("small", frame_of(each) or each) for each in parts)
    if masked.is_marked:
        return 0
    return _NEAR if is_english or is_of_asking or wording.is_loose else 0


def _doubt(wording: Wording, masked: Masked) -> float:
    doubt = -_ODD * masked.is_quoted
    for part in () if masked.is_quoted else masked.plain_parts:
        frame = frame_of(part)
        cued = kinds_cued(frame) if not kinds_cued(frame, wholly=True) else set()
        if "sentence" in wording.holes:
            has_cue = "check" in cued if wording.kind == NONE else wording.kind in cued
            doubt += _EACH_WORD * has_cue if masked.is_set_off else _ODD + _SWALLOWED * has_cue
        elif whole("at_hand", part):
            doubt += _EACH_WORD / 2
        else:
            is_address = whole("address", part) and (masked.is_set_off or part.isascii())
            doubt += _SWALLOWED * bool(cued or (" " in part and has("asks", frame)))
            doubt += _EACH_WORD * _excess(part) + _ODD * bool(is_address and not masked.is_marked)
            doubt += _EACH_WORD if kinds_cued(frame, wholly=True) else -_ODD * masked.is_marked
    # "What does the mean?" could also be read as asking about "does".
    return doubt - _TIE**2 * len(masked.frame)


def _excess(part: str) -> float:
    """How much longer than one word it is. A word of asking counts for more."""
    if has_chinese(part):
        return min(len(part) / 4, _MOST_EXCESS)
    excess = 0
    for phrase in map(str.strip, part.split(",")):
        if " " in phrase and not kinds_cued(frame_of(phrase), wholly=True):
            excess += phrase.count(" ") + 2 * wordings().strangers(frame_of(phrase)).count(False)
    return min(excess, _MOST_EXCESS)


def _is_clear(masked: Masked, cosine: float, asks: bool) -> bool:
    """A name or a long phrase is likelier to be talked about than asked about."""
    parts = masked.plain_parts
    is_name = len(parts) > 1 and any(map(str.istitle, masked.parts))
    if is_name or any(" " in each and has("possessive", each) for each in parts):
        return False
    if not asks and any(len(words(each)) > (4 if has_chinese(each) else 2) for each in parts):
        return False
    if any(each.count(" ") > 1 or (len(parts) > 1 and whole("small", each)) for each in parts):
        return cosine >= _EXACT
    return cosine >= (_CLEAR if asks else _VERY_NEAR)


def _question(wording: Wording, masked: Masked, is_clear: bool) -> Question:
    subject, other, *_ = *masked.parts, "", ""
    is_loose = wording.is_loose
    if "word" in wording.holes or other:
        is_loose = not masked.is_marked and (is_loose or not is_clear)
    if wording.kind == "either" and ratio(*masked.plain_parts) >= _ALIKE_PERCENT:
        # Nobody offers "two knife or two knifes" as a choice of things.
        is_loose = False
    if subject and not other and whole("at_hand", masked.plain_parts[0]):
        is_meant = masked.is_quoted and subject.isascii() and " " not in subject
        # Loosely, "What is it?" is as likely to be about anything else.
        return Question(NONE if is_loose else wording.kind, subject * is_meant)
    # In "Can I say I like cats?" the question mark is not the sentence's.
    marks = ".?!" if subject and whole("interrogative", masked.plain_parts[0]) else ".!"
    if wording.holes == ("sentence",) and masked.end_mark in marks:
        subject += masked.end_mark
    return Question(wording.kind, subject, other, is_loose)

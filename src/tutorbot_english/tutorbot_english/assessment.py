"""An estimate of grammatical range and accuracy on the nine-band scale. It is no IELTS result."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from tutorbot_english.evidence import Flaw, Written, sentences_of
from tutorbot_english.parsing import parse
from tutorbot_english.structures import COMPLEX, structures

FEWEST_WORDS = 40
NOTE = "An estimate of grammatical range and accuracy only. It is not an IELTS result."

# Fitted to ELLIPSE raters' grammar scores; docs/feedback.md gives the method.
_BASE, _PER_ERROR = 9.5, -1.20
_SPREAD, _SPREAD_AT_WORDS = 0.75, 400
# Faultless but simple sentences cannot score far above their range.
_ABOVE_RANGE = 1.0
_MOST_FLAWED_SHARE = 0.5
_WHY_NONE = {
    "senseless": "No estimate: too much of the text does not make sense.",
    "filler": "No estimate: too much of the text is stock phrases that would fit any subject.",
    "off_topic": "No estimate: too much of the text does not answer the question.",
}


@dataclass(frozen=True)
class Range:
    band: float | None
    structures: dict[str, int]
    complex_sentences: int


@dataclass(frozen=True)
class Accuracy:
    band: float | None
    sentences: int
    error_free_sentences: int
    errors_per_100_words: float
    errors: dict[str, int]


@dataclass(frozen=True)
class Assessment:
    band: float | None
    score: float | None
    interval: tuple[float, float] | None
    range: Range
    accuracy: Accuracy
    words: int
    note: str
    withheld: Flaw | Literal["", "too_short"] = ""  # why there is no band


def assess(answers: Iterable[tuple[str, str]]) -> Assessment:
    """Each is a question, which may be empty, and its answer."""
    sentences = sentences_of(answers)
    sound = [each for each in sentences if not each.flaw]
    words = sum(each.words for each in sound)
    used = [structures(parse(each.text)) for each in sound]
    kinds = Counter(name for names in used for name in sorted(names))
    complex_sentences = sum(bool(names & COMPLEX) for names in used)
    # More kinds turn up in a longer text, whoever writes it.
    variety = len(kinds.keys() & COMPLEX) / min(7.0, 0.45 * math.sqrt(max(words, 1)))
    breadth = 3.5 + 2.5 * min(variety, 1.2) + 2.5 * complex_sentences / max(len(sound), 1)
    accuracy = _BASE + _PER_ERROR * error_density(sentences)
    flaw = _chief_flaw(sentences)
    has_band = not flaw and words >= FEWEST_WORDS
    errors = Counter(kind for each in sentences for kind in each.errors)
    evidence = (
        Range(_half(breadth) if has_band else None, dict(kinds.most_common()), complex_sentences),
        Accuracy(
            _half(accuracy) if has_band else None,
            len(sentences),
            sum(not each.errors for each in sentences),
            round(100 * errors.total() / max(sum(each.words for each in sentences), 1), 1),
            dict(errors.most_common()),
        ),
    )
    if flaw:
        return Assessment(None, None, None, *evidence, words, _WHY_NONE[flaw], flaw)
    if not has_band:
        note = f"Too little text for an estimate: {words} English words, of {FEWEST_WORDS} needed."
        return Assessment(None, None, None, *evidence, words, note, "too_short")
    score = max(1.0, min(accuracy, breadth + _ABOVE_RANGE, 9.0))
    reach = 1.28 * _SPREAD * (_SPREAD_AT_WORDS / min(words, _SPREAD_AT_WORDS)) ** 0.2
    interval = _half(score - reach), _half(score + reach)
    return Assessment(_half(score), round(score, 3), interval, *evidence, words, NOTE)


def error_density(sentences: list[Written]) -> float:
    """The root of the wrong words in 100. Padding adds its errors, but not its words."""
    errors = sum(each.wrong_words for each in sentences)
    return math.sqrt(100 * errors / max(sum(each.words for each in sentences if not each.flaw), 1))


def _chief_flaw(sentences: list[Written]) -> Flaw | None:
    flawed = Counter(each.flaw for each in sentences for _ in range(each.words) if each.flaw)
    is_spoilt = flawed.total() > _MOST_FLAWED_SHARE * sum(each.words for each in sentences)
    return flawed.most_common(1)[0][0] if is_spoilt else None


def _half(score: float) -> float:
    return min(9.0, max(1.0, math.floor(2 * score + 0.5) / 2))

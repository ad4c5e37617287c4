"""An estimate of grammatical range and accuracy on the nine-band scale. It is no IELTS result."""

import math
from collections import Counter
from dataclasses import dataclass

from tutorbot_english.checking.checker import Checked, check, surprise
from tutorbot_english.parsing import parse
from tutorbot_english.structures import COMPLEX, structures
from tutorbot_english.words import in_sentence_case, is_mostly_latin, sentence_spans

FEWEST_WORDS = 40
NOTE = "An estimate of grammatical range and accuracy only. It is not an IELTS result."

# Fitted to ELLIPSE raters' grammar scores; docs/feedback.md gives the method.
_BASE, _PER_ERROR, _PER_SURPRISE, _PER_RUN_ON = 7.22, -0.41, -0.865, -0.455
_RUNS_ON_FROM_WORDS = 15
_SPREAD, _SPREAD_AT_WORDS = 0.85, 400
_BAND_AT_ZERO, _BANDS_A_POINT = 1.0, 1.5
# Faultless but simple sentences cannot score far above their range.
_RANGE_SHARE, _ABOVE_RANGE = 0.15, 1.0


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
    surprise: float  # the language model's, in nats a token


@dataclass(frozen=True)
class Assessment:
    band: float | None
    score: float | None
    interval: tuple[float, float] | None
    range: Range
    accuracy: Accuracy
    words: int
    note: str


def assess(text: str) -> Assessment:
    checked = check(text)
    spans = _distinct_english(text)
    words = sum(len(text[start:end].split()) for start, end in spans)
    errors = [
        [edit.type for edit in checked.grammar_edits if start <= edit.start < end]
        for start, end in spans
    ]
    used = [structures(parse(_mended(checked, *span))) for span in spans]
    kinds = Counter(name for names in used for name in sorted(names))
    complex_sentences = sum(bool(names & COMPLEX) for names in used)
    rate = 100 * sum(map(len, errors)) / max(words, 1)
    nats = surprise([text[start:end] for start, end in spans])
    run_on = math.log(max(1, words / max(len(spans), 1) / _RUNS_ON_FROM_WORDS))
    accuracy = _BAND_AT_ZERO + _BANDS_A_POINT * (
        _BASE + _PER_ERROR * math.sqrt(rate) + _PER_SURPRISE * nats + _PER_RUN_ON * run_on
    )
    # More kinds turn up in a longer text, whoever writes it.
    variety = len(kinds.keys() & COMPLEX) / min(7.0, 0.45 * math.sqrt(max(words, 1)))
    breadth = 3.5 + 2.5 * min(variety, 1.2) + 2.5 * complex_sentences / max(len(spans), 1)
    is_enough = words >= FEWEST_WORDS
    evidence = (
        Range(_half(breadth) if is_enough else None, dict(kinds.most_common()), complex_sentences),
        Accuracy(
            _half(accuracy) if is_enough else None,
            len(spans),
            sum(not found for found in errors),
            round(rate, 1),
            dict(Counter(kind for found in errors for kind in found).most_common()),
            round(nats, 3),
        ),
    )
    if not is_enough:
        note = f"Too little text for an estimate: {words} English words, of {FEWEST_WORDS} needed."
        return Assessment(None, None, None, *evidence, words, note)
    score = min(accuracy + _RANGE_SHARE * (breadth - accuracy), breadth + _ABOVE_RANGE)
    score = min(9.0, max(1.0, score))
    reach = 1.28 * _SPREAD * (_SPREAD_AT_WORDS / min(words, _SPREAD_AT_WORDS)) ** 0.2
    interval = _half(score - reach), _half(score + reach)
    return Assessment(_half(score), round(score, 3), interval, *evidence, words, NOTE)


def _distinct_english(text: str) -> list[tuple[int, int]]:
    """Saying a sentence again, or in another language, is no more evidence."""
    first: dict[str, tuple[int, int]] = {}
    for start, end in sentence_spans(text):
        sentence = text[start:end].lower()
        if is_mostly_latin(sentence):
            first.setdefault(" ".join(sentence.split()), (start, end))
    return list(first.values())


def _mended(checked: Checked, start: int, end: int) -> str:
    """A structure counts if it was attempted, and the parser reads correct English best."""
    inside = tuple(edit for edit in checked.edits if start <= edit.start < end)
    return " ".join(in_sentence_case(Checked(checked.text[:end], inside).corrected[start:]).split())


def _half(score: float) -> float:
    return min(9.0, max(1.0, math.floor(2 * score + 0.5) / 2))

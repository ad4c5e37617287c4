"""Which level suits a learner: a belief that each answer moves, and a level that lags behind it."""

from collections.abc import Sequence

from tutorbot_english.checking.checker import Checked
from tutorbot_english.lexicon import word_level
from tutorbot_english.parsing import parse
from tutorbot_english.structures import COMPLEX, structures
from tutorbot_english.words import sentence_spans
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.lesson import LEVELS, Level

# The chance of a right answer, by how far the learner's level is above the item's.
_CHOOSES_RIGHT = {-2: 0.27, -1: 0.38, 0: 0.8, 1: 0.93, 2: 0.96}
# Doing well in one's own lessons says nothing about the level above.
_PRACTISES_RIGHT = {-2: 0.4, -1: 0.5, 0: 0.72, 1: 0.72, 2: 0.72}
# The chance, at each level, that an open answer is of this sort.
_FAULTY, _SIMPLE = (0.45, 0.2, 0.06), (0.47, 0.38, 0.25)
_LINKED, _RICH = (0.07, 0.35, 0.36), (0.01, 0.07, 0.33)
# People learn, so no level is ever ruled out.
_DRIFT = 0.001
_SURE, _SURE_ENOUGH_TO_MOVE = 0.97, 0.98


def note_item(learner: Learner, level: Level, is_right: bool, is_choice: bool) -> None:
    table = _CHOOSES_RIGHT if is_choice else _PRACTISES_RIGHT
    chances = [table[own - LEVELS.index(level)] for own in range(len(LEVELS))]
    _update(learner, [chance if is_right else 1 - chance for chance in chances])


def note_open_answer(learner: Learner, checked: Checked) -> None:
    text = " ".join(checked.corrected.split())
    sentences = [parse(text[start:end]) for start, end in sentence_spans(text)]
    words = [word for parsed in sentences for word in parsed.words if word.isalpha()]
    errors = len(checked.grammar_edits)
    if len(words) < 3:
        return
    clauses = len({name for parsed in sentences for name in structures(parsed)} & COMPLEX)
    hard_words = sum((word_level(word) or 0) >= 3 for word in set(words))
    if 12 * errors >= len(words):
        _update(learner, _FAULTY)
    elif not errors and len(words) >= 12 and clauses and clauses + hard_words >= 4:
        _update(learner, _RICH)
    else:
        _update(learner, _LINKED if len(words) >= 8 and clauses + hard_words >= 1 else _SIMPLE)


def is_sure(learner: Learner) -> bool:
    return max(learner.belief) >= _SURE


def likeliest(learner: Learner) -> Level:
    return LEVELS[learner.belief.index(max(learner.belief))]


def most_telling(learner: Learner) -> Level:
    """The level of the item that best tells the two likeliest levels apart."""
    low, middle, high = learner.belief
    if low > 0.8 and not learner.turns % 3:
        # A child who is plainly a beginner should get something right too.
        return "beginner"
    return "intermediate" if low * (middle + high) >= high * (low + middle) else "advanced"


def reconsider(learner: Learner) -> None:
    if max(learner.belief) >= _SURE_ENOUGH_TO_MOVE:
        learner.level = likeliest(learner)


def set_level(learner: Learner, level: Level) -> None:
    learner.level, learner.is_placed = level, True
    learner.belief = tuple(0.98 if each == level else 0.01 for each in LEVELS)


def _update(learner: Learner, likelihoods: Sequence[float]) -> None:
    joint = [
        (prior + _DRIFT) * chance for prior, chance in zip(learner.belief, likelihoods, strict=True)
    ]
    learner.belief = tuple(each / sum(joint) for each in joint)

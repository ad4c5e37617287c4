"""Which level suits a learner: a belief that each answer moves, and a level that lags behind it."""

from collections.abc import Sequence

from tutorbot_tutor.learner import Learner
from tutorbot_tutor.lesson import LEVELS, Level

# The chance of a right answer, by how far the learner's level is above the item's.
_CHOOSES_RIGHT = {-2: 0.27, -1: 0.38, 0: 0.8, 1: 0.93, 2: 0.96}
# Doing well in one's own lessons says nothing about the level above.
_PRACTISES_RIGHT = {-2: 0.4, -1: 0.5, 0: 0.72, 1: 0.72, 2: 0.72}
# People learn, so no level is ever ruled out.
_DRIFT = 0.001
_SURE, _SURE_ENOUGH_TO_MOVE = 0.97, 0.98


def note_item(learner: Learner, level: Level, is_right: bool, is_choice: bool) -> None:
    table = _CHOOSES_RIGHT if is_choice else _PRACTISES_RIGHT
    chances = [table[own - LEVELS.index(level)] for own in range(len(LEVELS))]
    update(learner, [chance if is_right else 1 - chance for chance in chances])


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


def place(learner: Learner, level: Level) -> None:
    learner.level, learner.is_placed = level, True
    if learner.group and not learner.study_level:
        learner.study_level = level


def set_level(learner: Learner, level: Level) -> None:
    place(learner, level)
    learner.belief = tuple(0.98 if each == level else 0.01 for each in LEVELS)


def update(learner: Learner, likelihoods: Sequence[float]) -> None:
    joint = [
        (prior + _DRIFT) * chance for prior, chance in zip(learner.belief, likelihoods, strict=True)
    ]
    learner.belief = tuple(each / sum(joint) for each in joint)

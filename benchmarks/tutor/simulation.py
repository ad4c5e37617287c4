"""Simulated learners, who answer by a logistic model that the tutor does not know."""

import math
from random import Random

from conversation import TURNS

from tutorbot_english.checking.checker import check
from tutorbot_tutor import levels
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.lesson import LEVELS
from tutorbot_tutor.open_answers import note_open_answer
from tutorbot_tutor.records.class_lists import find_or_add
from tutorbot_tutor.records.store import Store
from tutorbot_tutor.turn import Turn
from tutorbot_tutor.tutor import Tutor

_LESSONS = 12


class Simulated:
    """Right 89% of the time on a choice of its own level, and 36% on one of the level above."""

    def __init__(self, level: int, rng: Random) -> None:
        self.level, self._rng = LEVELS[level], rng
        self._ability = level + rng.uniform(-0.25, 0.25)

    def is_right(self, item_level: str, guess: float) -> bool:
        difficulty = LEVELS.index(item_level) - 0.5 + self._rng.gauss(0, 0.15)
        knows = 1 / (1 + math.exp(-3.5 * (self._ability - difficulty)))
        return self._rng.random() < guess + (1 - guess) * knows

    def talk(self) -> str:
        level = round(self._ability + self._rng.gauss(0, 0.35))
        return self._rng.choice(TURNS[LEVELS[max(0, min(2, level))]][:25])


def levels_found(count: int) -> dict[str, object]:
    tutor, rng = Tutor(Store(), seed=0, quick=True), Random(0)
    placed = stayed = turns = 0
    for number in range(count):
        pupil = Simulated(number % len(LEVELS), rng)
        learner = find_or_add(tutor.store, f"pupil {number}")
        learner = tutor.teach(learner.id, Turn("start")).learner
        while not learner.is_placed:
            task, turns = learner.session.task, turns + 1
            wrong = [each.text for each in task.choices if each.text not in task.answers]
            if not task.answers:
                answer = pupil.talk()
            else:
                answer = task.answers[1] if pupil.is_right(task.level, 0.25) else wrong[0]
            learner = tutor.teach(learner.id, Turn("answer", answer)).learner
            if learner.pause:
                learner = tutor.teach(learner.id, Turn("resume")).learner
        placed += learner.level == pupil.level
        stayed += learner.level == pupil.level and _stays(learner, pupil)
    return {
        "learners": count,
        "mean turns of the placement test (12 at most)": round(turns / count, 1),
        "at the right level after it %": round(100 * placed / count, 1),
        f"and after each of {_LESSONS} lessons %": round(100 * stayed / count, 1),
    }


def _stays(learner: Learner, pupil: Simulated) -> bool:
    """A lesson's evidence goes straight to the level model, which spares writing its sentences."""
    for _ in range(_LESSONS):
        for _ in range(6):
            levels.note_item(learner, learner.level, pupil.is_right(learner.level, 0), False)
        for _ in range(5):
            note_open_answer(learner, check(pupil.talk(), quick=True))
        for above in LEVELS[LEVELS.index(learner.level) + 1 :][:1] * 2:
            levels.note_item(learner, above, pupil.is_right(above, 0.25), True)
        levels.reconsider(learner)
        if learner.level != pupil.level:
            return False
    return True

"""The kinds of task, each of which makes itself and marks its answers."""

from tutorbot_tutor.exercises.base import Exercise
from tutorbot_tutor.exercises.body import Describe, Instruct
from tutorbot_tutor.exercises.choose import Choose
from tutorbot_tutor.exercises.fix_error import FixError
from tutorbot_tutor.exercises.gap_fill import GapFill
from tutorbot_tutor.exercises.repeat import Repeat
from tutorbot_tutor.exercises.talk import Question, Talk, UseWord
from tutorbot_tutor.exercises.tense_change import TenseChange
from tutorbot_tutor.exercises.vocabulary import Meaning, Name, Point
from tutorbot_tutor.exercises.word_order import WordOrder

EXERCISES: dict[str, Exercise] = {
    "point": Point(),
    "name": Name(),
    "meaning": Meaning(),
    "repeat": Repeat(),
    "gap": GapFill(),
    "order": WordOrder(),
    "fix": FixError(),
    "tense": TenseChange(),
    "choose": Choose(),
    "use": UseWord(),
    "talk": Talk(),
    "question": Question(),
    "long": Question(),
    "instruct": Instruct(),
    "did": Describe("past_simple"),
    "doing": Describe("present_continuous"),
    "will": Describe("future_will"),
}

"""What exercises have in common: an answer is marked, and a wrong one gets another try."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from tutorbot_tutor.activities.base import Activity, Setting
from tutorbot_tutor.answers import uses
from tutorbot_tutor.exercises.statements import need_of
from tutorbot_tutor.learner import Planned, Task
from tutorbot_tutor.marking import Mark, Marking
from tutorbot_tutor.turn import Response, Turn


class Exercise(Activity, ABC):
    layout = "question"
    spares: tuple[str, ...] = ("repeat",)
    practises_word = wants_one_answer = True

    wants_word = False  # one word, so the sentence round it costs nothing
    wants_meaning = False  # in any words, so their errors cost nothing either
    is_sentence_drill = False  # it turns on a given sentence
    is_free = False  # any answer does the task, and only its English is marked
    is_graded = False  # an item that probes a level, so a miss costs no mark
    is_asked_again = False  # after a wrong answer, in place of its hint
    reveals_answer = True
    leads_on = False  # the next question may follow from the answer
    shows_mistake = False  # its sentence has a word that is to be mended
    offers_pieces = False  # its choices are parts of the answer

    @abstractmethod
    def mark(self, setting: Setting, task: Task, answer: str) -> Mark: ...

    def sentence_grammar(self, setting: Setting) -> str:
        """The grammar of the sentence that it is made from."""
        return setting.grammar

    def prepare(self, setting: Setting, planned: Planned) -> None:
        if self.is_sentence_drill and setting.lesson and not setting.lesson.is_for_non_readers:
            setting.sentences.prepare(
                need_of(setting, planned.word, self.sentence_grammar(setting))
            )

    def answer(self, setting: Setting, task: Task, turn: Turn, response: Response) -> bool:
        return Marking(self, setting, task, response).answer(turn.text, turn.confidence)

    def skip(self, setting: Setting, task: Task, response: Response) -> bool:
        return Marking(self, setting, task, response).give_up()

    def hint(self, setting: Setting, task: Task, response: Response) -> None:
        Marking(self, setting, task, response).hint()


def grammar_task(setting: Setting, planned: Planned, text: str, source: str, **own: Any) -> Task:
    """An exercise on the sentence `text`, which counts toward the lesson's grammar and level."""
    word = planned.word if uses(text, planned.word) else ""
    return Task(word=word, point=setting.grammar, level=setting.level, source=source, **own)


def listed(choices: Sequence[str]) -> str:
    text = f"{', '.join(choices[:-1])}, or {choices[-1]}"
    return text[0].upper() + text[1:]


def beginning(setting: Setting, sentence: str) -> str:
    return setting.phrase("starts_with", sentence=first_half(sentence))


def first_half(sentence: str) -> str:
    words = sentence.split()
    return " ".join(words[: (len(words) + 1) // 2]) + "..."

"""What every activity is given, and what it can do."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from tutorbot_english.checking.checker import Checked, check
from tutorbot_english.grammar_points import which_conditional
from tutorbot_english.spellings import spelt
from tutorbot_tutor.answers import plain, uses
from tutorbot_tutor.conversation.writers import Writers
from tutorbot_tutor.learner import Learner, Planned, Session, Task
from tutorbot_tutor.lesson import Language, Lesson, Level, Placement, Word
from tutorbot_tutor.script import Script
from tutorbot_tutor.second_opinion import SecondOpinion
from tutorbot_tutor.sentences import Sentences
from tutorbot_tutor.turn import Response, Turn


@dataclass(frozen=True)
class Setting:
    learner: Learner
    session: Session
    lesson: Lesson | None
    script: Script
    placement: Placement
    sentences: Sentences
    second_opinion: SecondOpinion
    writers: Writers
    rng: Random
    has_robot: bool
    has_screen: bool
    now: float
    say_first: Callable[[str], None] | None = None

    @property
    def level(self) -> Level:
        return self.lesson.level if self.lesson else self.learner.level

    @property
    def grammar(self) -> str:
        return self.lesson.grammar if self.lesson else ""

    @property
    def words(self) -> list[Word]:
        return self.lesson.words if self.lesson else []

    def phrase(self, name: str, **parts: object) -> str:
        return self.script.phrase(name, self.learner.turns, **parts)

    def spelt(self, text: str) -> str:
        return spelt(text, self.learner.spelling)

    def check(self, text: str, question: str = "") -> Checked:
        return check(text, question=question, simply=self._is_beginner, quick=True)

    def check_own(self, text: str, question: str = "") -> Checked:
        """A sentence of the learner's own, which is worth more time if there is any."""
        if self.session.is_test:
            return self.check(text, question)
        return self.second_opinion.check(text, question, self._is_beginner)

    @property
    def _is_beginner(self) -> bool:
        return self.learner.level == "beginner"

    def statements(self, word: str, grammar: str) -> Iterator[tuple[str, str]]:
        """Sentences not yet used in this session, each with its source: the LSTM's come first."""
        # The grammar may not go with the word. Then an example is quicker than another try.
        for point in [grammar] + [grammar, ""] * (not self.examples):
            text = self.sentences.statement(self.level, word, point)
            if (
                text
                and (text := self.spelt(text)) not in self.session.used
                and self._is_taught(text)
            ):
                yield text, "lstm"
        for text in sorted(self.examples, key=lambda example: not uses(example, word)):
            yield text, "bank"

    def _is_taught(self, text: str) -> bool:
        """There are three conditionals, and a lesson's examples show which it is about."""
        shown = self.lesson.examples if self.lesson and self.grammar == "conditional" else []
        taught = {which_conditional(plain(example)) for example in shown}
        return not taught or which_conditional(plain(text)) in taught

    @property
    def examples(self) -> list[str]:
        listed = map(self.spelt, self.lesson.examples if self.lesson else [])
        return [
            text for text in listed if text not in self.session.used and self.sentences.allows(text)
        ]


class Activity:
    """Sets a task, and takes the learner's turns until it says that the task is over.

    One instance serves every learner, on many threads. What must outlast a turn goes in the task,
    which is stored with the learner: `task.state` is for the activity alone.
    """

    layout = "talk"  # which of the page's headings and layouts shows it
    in_lessons = True  # a lesson's file may list it
    spares: tuple[str, ...] = ()  # what is set in its place if it cannot be made
    practises_word = False  # the word that it is planned with needs no other task
    needs_picture = False
    suits_non_readers = False
    uses_body = False
    takes_instruction = False  # what the learner says is for the robot to carry out
    is_open = False  # it is answered in the learner's own words
    expects_questions = False  # an answer may be a question
    is_long = False  # an answer takes minutes
    is_scored = True  # otherwise it is only practice, and says nothing of the learner
    wants_one_answer = False  # so an answer that does not end its task has gone wrong

    def make(self, setting: Setting, planned: Planned) -> Task | None:
        """None if it cannot be made here."""
        return None

    def prepare(self, setting: Setting, planned: Planned) -> None:
        """May begin slow work for `make`, while the learner is at the task before."""

    def introduction(self, setting: Setting) -> str:
        """Said once, before the task."""
        return ""

    def view(self, task: Task, lesson: Lesson | None, language: Language) -> dict[str, Any]:
        """What its layout shows beside the task."""
        return {}

    def ask(self, setting: Setting, task: Task, response: Response, in_full: bool = True) -> None:
        """Unless `in_full`, the learner needs only the words again."""
        task.unconfirmed = ""
        response.said.append(setting.script.phrase("watch", 0) if task.is_performing else task.say)
        response.source = task.source

    def take(self, setting: Setting, task: Task, turn: Turn, response: Response) -> bool:
        """Any turn of the learner's. Like `answer` and `skip`, it says whether the task is over."""
        if turn.action == "answer":
            return self.answer(setting, task, turn, response)
        if turn.action == "skip":
            return self.skip(setting, task, response)
        if turn.action == "hint":
            self.hint(setting, task, response)
        elif turn.action not in ("performed", "instructed"):
            self.ask(setting, task, response, in_full=turn.action == "repeat")
        return False

    def answer(self, setting: Setting, task: Task, turn: Turn, response: Response) -> bool:
        return self.skip(setting, task, response)

    def skip(self, setting: Setting, task: Task, response: Response) -> bool:
        response.said.append(setting.phrase("skip"))
        return True

    def hint(self, setting: Setting, task: Task, response: Response) -> None:
        response.hint = task.hint
        response.said.append(task.hint or task.say)

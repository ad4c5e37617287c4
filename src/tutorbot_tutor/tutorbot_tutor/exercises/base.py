"""What every exercise is given, and what it gives back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from tutorbot_english.checking.checker import Checked, check
from tutorbot_english.grammar_points import which_conditional
from tutorbot_english.spellings import spelt
from tutorbot_tutor.answers import plain, uses
from tutorbot_tutor.learner import Learner, Planned, Session, Task
from tutorbot_tutor.lesson import Lesson, Level, Placement, Word
from tutorbot_tutor.script import Script
from tutorbot_tutor.second_opinion import SecondOpinion
from tutorbot_tutor.sentences import Sentences


@dataclass(frozen=True)
class Setting:
    learner: Learner
    session: Session
    lesson: Lesson | None
    script: Script
    placement: Placement
    sentences: Sentences
    second_opinion: SecondOpinion
    rng: Random
    has_robot: bool
    has_screen: bool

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
        if self.session.kind != "lesson":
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


@dataclass(frozen=True)
class Mark:
    """`is_right`: it does the task; None if that is open. `checked`: if its English counts too."""

    is_right: bool | None
    checked: Checked | None = None
    advice: str = ""


class Exercise(Protocol):
    def make(self, setting: Setting, planned: Planned) -> Task | None:
        """None if it cannot be made here."""

    def mark(self, setting: Setting, task: Task, answer: str) -> Mark: ...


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

"""What every exercise is given, and what it gives back."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from tutorbot_english.checking.checker import Checked, check
from tutorbot_english.grammar_points import which_conditional
from tutorbot_english.language_model import as_read, language_model
from tutorbot_english.parsing import parse
from tutorbot_english.spellings import spelt
from tutorbot_tutor.answers import is_among, plain, readings, uses
from tutorbot_tutor.exercises.other_forms import has_wrong_form
from tutorbot_tutor.learner import Learner, Planned, Session, Task
from tutorbot_tutor.lesson import Lesson, Level, Placement, Word
from tutorbot_tutor.script import Script
from tutorbot_tutor.sentences import Sentences

# An answer that is this many nats less likely than the model answer is still a reasonable one.
_AS_NATURAL = 5.0
# Where a rule of grammar allows it, it has only to make sense.
_AS_SENSIBLE = 9.0


@dataclass(frozen=True)
class Setting:
    learner: Learner
    session: Session
    lesson: Lesson | None
    script: Script
    placement: Placement
    sentences: Sentences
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

    def check(self, text: str) -> Checked:
        return check(text, simply=self.learner.level == "beginner", quick=True)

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
    """`is_right` is None for an open answer. `checked` is set if its English is to be corrected."""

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


def gives_the_word(task: Task, answer: str) -> bool:
    """The model answer, the word that it turns on, or any part of it round that word."""
    if is_among(answer, task.expected):
        return is_among(answer, task.answers)
    whole, word, given = (f" {plain(each)} " for each in (*task.answers, task.sentence))
    parts = (f" {each} " for each in readings(answer))
    return any(word in part and part in whole and part not in given for part in parts)


def keeps_words(answer: str, sentence: str, parts_of_speech: Sequence[str]) -> bool:
    """Whether the answer has the sentence's words of these kinds, in any of their forms."""
    tokens = parse(sentence).tokens
    kept = [token.text for token in tokens if token.pos_ in parts_of_speech and token.is_alpha]
    return uses(answer, " ".join(kept))


def is_as_natural(setting: Setting, answer: str, model: str, by_rule: bool = False) -> bool:
    """Whether another sentence than the model answer is good English too.

    Whatever is shorter is likelier, so the caller must see that it says as much.
    """
    answer = answer.strip().rstrip(".?!。")
    if has_wrong_form(answer, model):
        return False
    # The first word's capital goes with it only if it is a name's.
    words = re.findall(r"\w+", model)[parse(model).tokens[0].pos_ != "PROPN" :]
    cased = {word.lower(): word for word in ["I", *reversed(words)]}
    written = re.sub(r"\w+", lambda word: cased.get(word[0], word[0]), answer.lower())
    own, *ended = language_model().log_probabilities(
        [as_read(text) for text in (model, f"{written}.", f"{written}?")]
    )
    mark = ".?"[ended.index(max(ended))]
    is_likely = max(ended) > own - (_AS_SENSIBLE if by_rule else _AS_NATURAL)
    return is_likely and not setting.check(answer + mark).grammar_edits


def listed(choices: Sequence[str]) -> str:
    text = f"{', '.join(choices[:-1])}, or {choices[-1]}"
    return text[0].upper() + text[1:]


def beginning(setting: Setting, sentence: str) -> str:
    words = sentence.split()
    return setting.phrase("starts_with", sentence=" ".join(words[: (len(words) + 1) // 2]) + "...")

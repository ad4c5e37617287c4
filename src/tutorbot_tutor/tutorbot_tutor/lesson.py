"""One learner's conversation lesson."""

import random
from dataclasses import dataclass
from itertools import cycle

from tutorbot_generator.generator import Generator, Sentence
from tutorbot_tutor.script import PLACEHOLDER, Script

_SLOWER_BY = 0.85
_SLOWEST = 0.6


@dataclass(frozen=True)
class Line:
    text: str
    source: str = "phrase"


class Lesson:
    """The tutor asks, the learner answers, and the tutor follows up on the answer."""

    def __init__(self, generator: Generator, script: Script, seed: int | None = None) -> None:
        self._generator = generator
        self._script = script
        self._topics = cycle(random.Random(seed).sample(script.topics, len(script.topics)))
        self._acknowledgements = cycle(script.answer)
        self.question: Sentence | None = None
        self.rate = 1.0

    def respond(self, action: str, text: str = "") -> Line:
        """`action` is "answer", with the learner's `text`, or a lesson control."""
        if action == "start":
            return self._ask(self._script.start, self._opening())
        if self.question is None:
            return Line(self._script.no_lesson)
        match action:
            case "answer":
                follow_up = self._generator.reply(text, kind="question")
                return self._ask(next(self._acknowledgements), follow_up)
            case "skip":
                return self._ask(self._script.skip, self._opening())
            case "hint":
                example = self._generator.reply(self.question.text, kind="statement")
                return _framed(self._script.hint, example)
            case "end":
                self.question, self.rate = None, 1.0
                return Line(self._script.end)
            case "slower":
                self.rate = max(_SLOWEST, self.rate * _SLOWER_BY)
        return Line(self.question.text, self.question.source)

    def _opening(self) -> Sentence:
        return self._generator.sentence(keyword=next(self._topics), kind="question")

    def _ask(self, frame: str, question: Sentence) -> Line:
        self.question = question
        return _framed(frame, question)


def _framed(frame: str, sentence: Sentence) -> Line:
    return Line(frame.replace(PLACEHOLDER, sentence.text), sentence.source)

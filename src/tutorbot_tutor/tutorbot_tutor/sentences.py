"""The tutor's supply of sentences: the LSTM's, less those that are vetoed or doubtful."""

import threading
from collections import defaultdict
from collections.abc import Callable, Collection
from functools import cache

from tutorbot_english.checking.checker import check
from tutorbot_generator.generator import Generator, Sentence
from tutorbot_runtime.errors import UserError
from tutorbot_tutor.answers import plain, uses
from tutorbot_tutor.lesson import Level


class Sentences:
    def __init__(
        self, vetoed: Callable[[], Collection[str]], backend: str = "onnx", seed: int | None = None
    ) -> None:
        self._vetoed = vetoed
        self._generator = cache(lambda level: Generator(level, backend=backend, seed=seed))
        self._locks: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)

    def allows(self, text: str) -> bool:
        return plain(text) not in map(plain, self._vetoed())

    def statement(self, level: Level, word: str, grammar: str = "") -> str | None:
        """Fit to be a right answer, so the grammar checker has passed it too."""
        text = self._written(level, word, grammar)
        # Said back to the robot, "stop" would halt it; "used to" is no ordinary past.
        is_usable = text and not uses(text, "stop") and "used to" not in text
        return text if text and is_usable and not check(text).edits else None

    def question(self, level: Level, word: str) -> str | None:
        """It follows up a liking, since a question out of the blue often assumes too much."""
        asked = self.reply(level, f"I like {word}.", "question")
        return asked.text if asked and asked.source == "lstm" else None

    def reply(self, level: Level, answer: str, kind: str) -> Sentence | None:
        with self._locks[level]:
            sentence = self._generator(level).reply(answer, kind=kind)
        return sentence if self.allows(sentence.text) else None

    def _written(self, level: Level, word: str, grammar: str) -> str | None:
        with self._locks[level]:
            generator = self._generator(level)
            try:
                sentence = generator.sentence(
                    keyword=word, kind="statement", grammar=grammar or None
                )
            except UserError:
                # A teacher's word need not be one that the network can be steered by.
                return None
        return sentence.text if sentence.source == "lstm" and self.allows(sentence.text) else None

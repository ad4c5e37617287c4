"""The tutor's supply of sentences: the LSTM's, less those that are vetoed or doubtful."""

import threading
from collections import defaultdict
from collections.abc import Callable, Collection
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, lru_cache

from tutorbot_english.checking.checker import check
from tutorbot_generator.generator import Generator, Sentence
from tutorbot_runtime.errors import UserError
from tutorbot_tutor.answers import plain, uses
from tutorbot_tutor.lesson import Level

_MOST_STOCKED, _MOST_ALIKE = 500, 40


class Sentences:
    def __init__(
        self, vetoed: Callable[[], Collection[str]], backend: str = "onnx", seed: int | None = None
    ) -> None:
        self._vetoed = vetoed
        self._generator = cache(lambda level: Generator(level, backend=backend, seed=seed))
        self._locks: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
        # Work on another thread would spoil a seed's order.
        self._ahead = ThreadPoolExecutor(1) if seed is None else None
        self._stock: dict[tuple[Level, str, str], list[Future[str | None]]] = {}
        self._stock_lock = threading.Lock()

    def allows(self, text: str) -> bool:
        return plain(text) not in _all_plain(tuple(self._vetoed()))

    def statement(self, level: Level, word: str, grammar: str = "") -> str | None:
        """Fit to be a right answer, so the grammar checker has passed it too."""
        with self._stock_lock:
            ready = self._stock.get((level, word, grammar))
            written = ready.pop() if ready else None
        # One that has not been begun would wait behind the rest of the class's.
        text = (
            written.result()
            if written and not written.cancel()
            else self._written(level, word, grammar)
        )
        return text if text and self.allows(text) else None

    def prepare(self, level: Level, word: str, grammar: str) -> None:
        """Writes a statement while the learner is still thinking about the task before."""
        if not self._ahead:
            return
        with self._stock_lock:
            if len(self._stock) > _MOST_STOCKED:
                self._stock.clear()
            ready = self._stock.setdefault((level, word, grammar), [])
            if len(ready) < _MOST_ALIKE:
                ready.insert(0, self._ahead.submit(self._written, level, word, grammar))

    def close(self) -> None:
        if self._ahead:
            self._ahead.shutdown(wait=False, cancel_futures=True)

    def question(self, level: Level, word: str) -> str | None:
        """It follows up a liking, since a question out of the blue often assumes too much."""
        asked = self.reply(level, f"I like {word}.", "question")
        return asked.text if asked and asked.source == "lstm" else None

    def reply(self, level: Level, answer: str, kind: str) -> Sentence | None:
        with self._locks[level]:
            sentence = self._generator(level).reply(answer, kind=kind)
        is_fit = self.allows(sentence.text) and (
            sentence.source != "lstm" or is_model(sentence.text)
        )
        return sentence if is_fit else None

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
        # Said back to the robot, "stop" would halt it; "used to" is no ordinary past.
        text = sentence.text
        is_usable = sentence.source == "lstm" and not uses(text, "stop") and "used to" not in text
        return text if is_usable and is_model(text) else None


def is_model(text: str) -> bool:
    """Whether it may be held up as right English, as it stands."""
    checked = check(text, quick=True)
    return checked.is_complete and not checked.edits


@lru_cache(1)
def _all_plain(sentences: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(plain, sentences))

"""The tutor's supply of sentences, less those that are vetoed or doubtful."""

import atexit
import math
import os
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache, lru_cache, partial
from itertools import islice

from tutorbot_generator.generator import Generator, Sentence
from tutorbot_generator.model import own_model_path
from tutorbot_runtime.errors import UserError
from tutorbot_tutor.answers import plain
from tutorbot_tutor.conversation.follow_ups import lstm_offers
from tutorbot_tutor.conversation.gate import fault_of
from tutorbot_tutor.conversation.ranking import ranked
from tutorbot_tutor.conversation.thread import Thread
from tutorbot_tutor.lesson import Level
from tutorbot_tutor.script import Script
from tutorbot_tutor.supply.fit import fits, is_model
from tutorbot_tutor.supply.library import ready_for
from tutorbot_tutor.supply.need import Need
from tutorbot_tutor.supply.vetting import Vetted, vet

__all__ = ["Sentences", "is_model"]

_MOST_STOCKED, _MOST_ALIKE = 500, 40
# How many of the LSTM's best are tried: while a learner waits, and while nobody does.
_TRIED_NOW, _TRIED_WHEN_IDLE = 3, 12
_FEWEST_WORDS = {"advanced": 10}
# Without a turn; and for each core, of which Gazebo and the nodes take some even at rest.
IDLE_AFTER_S, _IDLE_LOAD = 120.0, 0.75


class Sentences:
    def __init__(
        self, vetoed: Callable[[], Collection[str]], backend: str = "onnx", seed: int | None = None
    ) -> None:
        self._vetoed = vetoed
        self._generator = cache(lambda level: Generator(level, backend=backend, seed=seed))
        self._locks: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
        # Work on another thread would spoil a seed's order.
        self._ahead = ThreadPoolExecutor(1) if seed is None else None
        self._stock: dict[Need, list[Future[str | None]]] = {}
        self._stock_lock = threading.Lock()
        # A robot that never tutors is never idle in this sense, and loads no model.
        self._vetted, self._used_at = Vetted(), math.inf
        self._closed, self._vetting = threading.Event(), threading.Lock()
        if self._ahead:
            atexit.register(self.close)
            threading.Thread(target=self._vet_when_idle, daemon=True).start()

    def allows(self, text: str) -> bool:
        self._used_at = time.monotonic()
        return plain(text) not in _all_plain(tuple(self._vetoed()))

    def ready(self, need: Need) -> list[Sentence]:
        """Those that a larger model wrote or has read. A school's own LSTM takes their place."""
        if own_model_path(need.level).exists():
            return []
        vetted = [Sentence(text, "lstm") for text in self._vetted.passed(need) or ()]
        return [each for each in (*ready_for(need), *vetted) if self.allows(each.text)]

    def fresh(self, need: Need) -> str | None:
        """The LSTM's, which only its gate and the checker have read."""
        with self._stock_lock:
            stocked = self._stock.get(need)
            written = stocked.pop() if stocked else None
        # One that has not been begun would wait behind the rest of the class's.
        text = written.result() if written and not written.cancel() else None
        text = text or self._first(need)
        return text if text and self.allows(text) else None

    def prepare(self, need: Need) -> None:
        """Finds or writes a statement while the learner is still thinking about the task before."""
        if not self._ahead:
            return
        with self._stock_lock:
            if len(self._stock) > _MOST_STOCKED:
                self._stock.clear()
            stocked = self._stock.setdefault(need, [])
            if len(stocked) < _MOST_ALIKE:
                stocked.insert(0, self._ahead.submit(self._unless_ready, need))

    def close(self) -> None:
        # Python aborts if it ends while a thread is inside onnxruntime.
        with self._vetting:
            self._closed.set()
        if self._ahead:
            self._ahead.shutdown(wait=False, cancel_futures=True)

    def question(self, level: Level, topic: str) -> str | None:
        """It opens a talk. A lesson's word, such as "borrow", is seldom a subject for one."""
        if topic not in _topics():
            return None
        thread = Thread(level=level, heard=f"I want to talk about {topic}.")
        offers = ranked(lstm_offers(thread), thread)
        asked = (each.text for each in offers if not fault_of(each.text, thread))
        return next(filter(self.allows, asked), None)

    def reply(self, level: Level, answer: str, kind: str) -> Sentence | None:
        with self._locks[level]:
            sentence = self._generator(level).reply(answer, kind=kind)
        is_fit = self.allows(sentence.text) and (
            sentence.source != "lstm" or is_model(sentence.text)
        )
        return sentence if is_fit else None

    def _vet_when_idle(self) -> None:
        steps: Iterator[bool] = iter(())
        while not self._closed.wait(IDLE_AFTER_S / 4):
            while self._is_idle():
                with self._vetting:
                    if self._closed.is_set() or not next(steps, False):
                        # Again later, since the teacher may add a lesson at any time.
                        steps = vet(self._vetted, partial(self._written, _TRIED_WHEN_IDLE))
                        break

    def _is_idle(self) -> bool:
        is_unused = time.monotonic() - self._used_at > IDLE_AFTER_S
        return is_unused and os.getloadavg()[0] < _IDLE_LOAD * len(os.sched_getaffinity(0))

    def _unless_ready(self, need: Need) -> str | None:
        return None if self.ready(need) else self._first(need)

    def _first(self, need: Need) -> str | None:
        """With a word that it has seldom met, the shipped LSTM is too often odd to go unread."""
        with self._locks[need.level]:
            is_known = self._generator(need.level).knows_well(need.word.lower())
        is_trusted = is_known or own_model_path(need.level).exists()
        return next(self._written(_TRIED_NOW, need), None) if is_trusted else None

    def _written(self, count: int, need: Need) -> Iterator[str]:
        with self._locks[need.level]:
            generator, fewest = self._generator(need.level), _FEWEST_WORDS.get(need.level, 0)
        texts = islice(generator.statements(need.word, need.grammar, fewest), count)
        # A teacher's word need not be one that the network can be steered by.
        with suppress(UserError, StopIteration):
            while True:
                with self._locks[need.level]:
                    text = next(texts)
                if fits(text, need):
                    yield text


@cache
def _topics() -> list[str]:
    return Script.load().topics


@lru_cache(1)
def _all_plain(sentences: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(plain, sentences))

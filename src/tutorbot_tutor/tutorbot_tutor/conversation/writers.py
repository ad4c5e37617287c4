"""Who writes a conversation's questions. Each offers some, best first, and the gate chooses.

None may state anything: a small model invents facts, and calls a dangerous game fun.
"""

import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import chain
from typing import Protocol

from tutorbot_english.chat_model import Message, Readiness, Wanted, chat_model
from tutorbot_english.chat_server import ChatServer
from tutorbot_tutor.conversation.follow_ups import on_topic, with_own_words
from tutorbot_tutor.conversation.gate import content_words, fault_of
from tutorbot_tutor.conversation.rules import Mood, rules
from tutorbot_tutor.conversation.thread import GREETING, Thread
from tutorbot_tutor.sentences import Sentences

MODEL = "language_model"

Offers = Generator[str, None, None]

# The gate would refuse these, so the model is kept from wasting its time on them.
_AVOIDED = ("I", "my", "My", "me", "Me", "we", "We", "us", "our")
# Left to itself it asks for a yes or a no, and then has nothing to go on.
_OPEN = ("What", "Which", "Who", "How", "Why", "When", "Where")
# "What do you think about cats?" and "How did you feel?" are its ruts, and fit any turn.
_RUTS = {"beginner": ("think", "feel"), "intermediate": ("think", "feel"), "advanced": ("feel",)}
_DRAFTS, _MOST_TOKENS, _TELLING_WORDS = 4, 22, 4


class Writer(Protocol):
    source: str

    def offers(self, thread: Thread, is_first: bool, has_time: bool) -> Offers:
        """`is_first`: the learner has the robot."""


class LocalModel:
    source = MODEL

    def __init__(self) -> None:
        self.readiness = Readiness(self._warm_up)
        self._busy = threading.Lock()

    def offers(self, thread: Thread, is_first: bool, has_time: bool) -> Offers:
        deadline = time.monotonic() + rules().patience_s
        with self._turn(is_first, has_time) as is_free:
            if is_free:
                yield from chat_model().sentences(_messages(thread), _wanted(thread), deadline)

    def mood(self, heard: str, is_first: bool, has_time: bool) -> Mood:
        with self._turn(is_first, has_time) as is_free:
            return _mood(heard) if is_free else {}

    @contextmanager
    def _turn(self, is_first: bool, has_time: bool) -> Iterator[bool]:
        is_free = (is_first or has_time) and self.readiness.is_ready()
        is_held = is_free and self._busy.acquire(timeout=is_first * rules().patience_s / 2)
        try:
            yield is_held
        finally:
            if is_held:
                self._busy.release()

    def _warm_up(self) -> None:
        _mood(GREETING)
        list(chat_model().sentences(_messages(Thread()), Wanted(1, 1, _OPEN), float("inf")))


class ServedModel:
    source = MODEL

    def __init__(self, server: ChatServer) -> None:
        self._server = server

    def offers(self, thread: Thread, is_first: bool, has_time: bool) -> Offers:
        yield from self._server.sentences(_messages(thread), time.monotonic() + rules().patience_s)


class Lstm:
    source = "lstm"

    def __init__(self, sentences: Sentences) -> None:
        self._sentences = sentences

    def offers(self, thread: Thread, is_first: bool, has_time: bool) -> Offers:
        # It is only steered by this turn's words, and "yes" gives it nothing to go on.
        if len(thread.heard.split()) > 2:
            asked = self._sentences.reply(thread.level, thread.heard, "question")
            if asked and asked.source == self.source:
                yield asked.text


class Bank:
    source = "bank"

    def __init__(self, questions: Callable[[Thread], Iterator[str]]) -> None:
        self._questions = questions

    def offers(self, thread: Thread, is_first: bool, has_time: bool) -> Offers:
        yield from self._questions(thread)


class Writers:
    def __init__(self, sentences: Sentences, writers: Sequence[Writer]) -> None:
        self._sentences, self._writers = sentences, writers
        self._local = next((each for each in writers if isinstance(each, LocalModel)), None)

    @classmethod
    def chosen(cls, sentences: Sentences, quick: bool) -> "Writers":
        fast: list[Writer] = [Bank(with_own_words), Lstm(sentences), Bank(on_topic)]
        if quick:
            return cls(sentences, fast)
        server = ChatServer.configured()
        return cls(sentences, [ServedModel(server) if server else LocalModel(), *fast])

    @property
    def readiness(self) -> Readiness | None:
        """That of the model on this machine, if it is one of them."""
        return self._local.readiness if self._local else None

    @property
    def may_be_slow(self) -> bool:
        readiness = self.readiness
        return readiness.is_ready() if readiness else self._writers[0].source == MODEL

    def mood(self, heard: str, is_first: bool, has_time: bool) -> Mood:
        return self._local.mood(heard, is_first, has_time) if self._local else {}

    def passes(self, sentence: str, thread: Thread) -> bool:
        return not fault_of(sentence, thread) and self._sentences.allows(sentence)

    def question(self, thread: Thread, is_first: bool, has_time: bool) -> tuple[str, str]:
        """The first that passes, and its source."""
        for writer in self._writers:
            with closing(writer.offers(thread, is_first, has_time)) as offers:
                if found := next((each for each in offers if self.passes(each, thread)), ""):
                    return found, writer.source
        return "", ""


def _wanted(thread: Thread) -> Wanted:
    """The turn's own words are favoured, which keeps the question on what was said."""
    is_telling = len(thread.heard.split()) >= _TELLING_WORDS and not thread.aside
    own = content_words(thread.heard) if is_telling else []
    avoided = (*_AVOIDED, *_RUTS[thread.level])
    return Wanted(_DRAFTS, _MOST_TOKENS, _OPEN, thread.begun, avoided, favoured=own)


def _mood(heard: str) -> Mood:
    moods = rules().moods
    labels = list(dict.fromkeys(label for _, label in moods.examples))
    return chat_model().chances([*_shown(moods.task, moods.examples), ("user", heard)], labels)


def _shown(task: str, examples: Sequence[tuple[str, str]]) -> list[Message]:
    turns = ((("user", heard), ("assistant", said)) for heard, said in examples)
    return [("system", task), *chain.from_iterable(turns)]


def _messages(thread: Thread) -> list[Message]:
    """They hold no name, and nothing that is remembered. Only their end differs by level."""
    prompt = rules().prompt
    messages = _shown(prompt.task, prompt.examples)
    opening = f"{prompt.styles[thread.level]} "
    for heard, said in thread.exchanges:
        messages += [("user", opening + heard), ("assistant", said)]
        opening = ""
    return [*messages, ("user", opening + thread.turn)]

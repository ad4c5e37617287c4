"""Who writes a conversation's questions. The best offer that passes the gate is asked.

None may state anything: a small model invents facts, and calls a dangerous game fun.
"""

import threading
import time
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Protocol

from tutorbot_english.chat_model import Message, Readiness, Wanted, chat_model
from tutorbot_english.chat_server import ChatServer
from tutorbot_tutor.conversation.follow_ups import lstm_offers, on_topic
from tutorbot_tutor.conversation.gate import content_words, fault_of
from tutorbot_tutor.conversation.ranking import Offer, ranked
from tutorbot_tutor.conversation.rules import rules
from tutorbot_tutor.conversation.thread import Thread
from tutorbot_tutor.sentences import Sentences

MODEL = "language_model"

Offers = list[Offer]

# The gate would refuse these, so the model is kept from wasting its time on them.
_AVOIDED = ("I", "my", "My", "me", "Me", "we", "We", "us", "our")
# Left to itself it asks for a yes or a no, and then has nothing to go on.
_OPEN = ("What", "Which", "Who", "How", "Why", "When", "Where")
# "What do you think about cats?" and "How did you feel?" are its ruts, and fit any turn.
_RUTS = {"beginner": ("think", "feel"), "intermediate": ("think", "feel"), "advanced": ("feel",)}
_DRAFTS, _MOST_TOKENS, _TELLING_WORDS = 6, 22, 4
# In nats. A question that falls below this is seldom good, and is not worth finishing.
_UNLIKELY = -12.0
_ANOTHER = "Ask me another one."
_BANK_QUESTIONS = 3


class Writer(Protocol):
    def offers(self, thread: Thread, is_first: bool, has_time: bool) -> Offers:
        """`is_first`: the learner has the robot."""


class LocalModel:
    def __init__(self) -> None:
        self.readiness = Readiness(self._warm_up)
        self._busy = threading.Lock()
        # After a "yes", the turn before it is asked about again, with the offers that it had.
        self._last: tuple[list[Message], Offers] = [], []

    def offers(self, thread: Thread, is_first: bool, has_time: bool) -> Offers:
        deadline, messages = time.monotonic() + rules().patience_s, _messages(thread)
        is_free = (is_first or has_time) and self.readiness.is_ready()
        if not (is_free and self._busy.acquire(timeout=is_first * rules().patience_s / 2)):
            return []
        try:
            if not (thread.idle and messages == self._last[0]):
                drafts = chat_model().sentences(messages, _wanted(thread), deadline)
                self._last = messages, [Offer(text, MODEL, nats) for text, nats in drafts]
            return self._last[1]
        finally:
            self._busy.release()

    def _warm_up(self) -> None:
        list(chat_model().sentences(_messages(Thread()), Wanted(1, 1, _OPEN), float("inf")))


class Lstm:
    def offers(self, thread: Thread, is_first: bool, has_time: bool) -> Offers:
        return lstm_offers(thread)


class Bank:
    def offers(self, thread: Thread, is_first: bool, has_time: bool) -> Offers:
        return [Offer(each, "bank") for each in islice(on_topic(thread), _BANK_QUESTIONS)]


class Writers:
    def __init__(
        self, sentences: Sentences, writers: Sequence[Writer], server: ChatServer | None = None
    ) -> None:
        self._sentences, self._writers, self._server = sentences, writers, server
        self._local = next((each for each in writers if isinstance(each, LocalModel)), None)

    @classmethod
    def chosen(cls, sentences: Sentences, quick: bool) -> "Writers":
        fast: list[Writer] = [Lstm(), Bank()]
        server = None if quick else ChatServer.configured()
        return cls(sentences, fast if quick or server else [LocalModel(), *fast], server)

    @property
    def readiness(self) -> Readiness | None:
        """That of the model on this machine, if it is one of them."""
        return self._local.readiness if self._local else None

    @property
    def may_be_slow(self) -> bool:
        readiness = self.readiness
        return readiness.is_ready() if readiness else bool(self._server)

    def passes(self, sentence: str, thread: Thread) -> bool:
        return not fault_of(sentence, thread) and self._sentences.allows(sentence)

    def question(self, thread: Thread, is_first: bool, has_time: bool) -> tuple[str, str]:
        """With its source. Both are empty if none will do."""
        offers = self._offers(thread, is_first, has_time)
        found = next((each for each in offers if self.passes(each.text, thread)), Offer("", ""))
        return found.text, found.source

    def _offers(self, thread: Thread, is_first: bool, has_time: bool) -> Iterator[Offer]:
        if self._server:
            # The ranking knows the faults of the small writers, and nothing of a school's model.
            deadline = time.monotonic() + rules().patience_s
            written = self._server.sentences(_messages(thread, shows_idle=True), deadline)
            yield from (Offer(each, MODEL) for each in written)
        offers = (each.offers(thread, is_first, has_time) for each in self._writers)
        # The model's questions were labelled good far more often than the others that beat them.
        best = ranked(list(chain.from_iterable(offers)), thread)
        yield from sorted(best, key=lambda each: each.source != MODEL)


def _wanted(thread: Thread) -> Wanted:
    """The turn's own words are favoured, which keeps the question on what was said."""
    is_telling = len(thread.heard.split()) >= _TELLING_WORDS
    own = content_words(thread.heard) if is_telling else []
    avoided = (*_AVOIDED, *_RUTS[thread.level])
    return Wanted(_DRAFTS, _MOST_TOKENS, _OPEN, avoided, own, _UNLIKELY)


def _messages(thread: Thread, shows_idle: bool = False) -> list[Message]:
    """They hold no name, and nothing that is remembered. Only their end differs by level."""
    prompt = rules().prompt
    messages = [("system", prompt.task)]
    for heard, said in prompt.examples:
        messages += [("user", heard), ("assistant", said)]
    opening = f"{prompt.styles[thread.level]} "
    exchanges, turn = thread.exchanges, thread.heard
    if shows_idle and thread.idle:
        exchanges, turn = [*exchanges, (turn, thread.questions[-1])], _ANOTHER
    for heard, said in exchanges:
        messages += [("user", opening + heard), ("assistant", said)]
        opening = ""
    return [*messages, ("user", opening + turn)]

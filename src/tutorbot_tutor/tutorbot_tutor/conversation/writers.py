"""Who writes a conversation's replies. Each offers sentences, best first, and the gate chooses."""

import threading
import time
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Protocol

from tutorbot_english.chat_model import Message, Readiness, chat_model
from tutorbot_english.chat_server import ChatServer
from tutorbot_tutor.conversation.gate import fault_of
from tutorbot_tutor.conversation.rules import rules
from tutorbot_tutor.conversation.thread import Thread
from tutorbot_tutor.sentences import Sentences

MODEL = "language_model"

Offers = Generator[str, None, None]

_QUESTIONS = 3
_ASKING = "What Which Who How Why When Where Do Did Does Is Are Was Were Have Can Would Will"
# The gate would refuse these, so the model is kept from wasting its time on them.
_AVOIDED = ("I", "my", "My", "me", "Me", "we", "We", "us", "our", "Let", "Yes", "No", "Sure")


@dataclass(frozen=True)
class Written:
    reaction: str
    question: str
    source: str


class Writer(Protocol):
    source: str

    def offers(self, thread: Thread, is_first: bool, has_time: bool) -> Offers:
        """Reactions and questions. `is_first`: the learner has the robot."""


class LocalModel:
    source = MODEL

    def __init__(self) -> None:
        self.readiness = Readiness(self._warm_up)
        self._busy = threading.Lock()

    def offers(self, thread: Thread, is_first: bool, has_time: bool) -> Offers:
        deadline = time.monotonic() + (patience_s := rules().patience_s)
        is_free = (is_first or has_time) and self.readiness.is_ready()
        if not (is_free and self._busy.acquire(timeout=is_first * patience_s / 2)):
            return
        try:
            model, messages, starts = chat_model(), _messages(thread), _ASKING.split()
            yield (reaction := model.sentence(messages, deadline, avoided=_AVOIDED))
            begun = "" if reaction.endswith("?") else reaction
            for _ in range(_QUESTIONS):
                if not (question := model.sentence(messages, deadline, begun, starts, _AVOIDED)):
                    return
                yield question
                # Another first word is the cheapest way to another question.
                starts = [each for each in starts if not question.startswith(each)]
        finally:
            self._busy.release()

    def _warm_up(self) -> None:
        chat_model().sentence(_messages(Thread(heard="Hello.")), float("inf"))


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
        # It reads only this turn, and "yes" gives it nothing to go on.
        if len(thread.heard.split()) > 2:
            asked = self._sentences.reply(thread.level, thread.heard, "question")
            if asked and asked.source == self.source:
                yield asked.text


class Writers:
    def __init__(self, sentences: Sentences, writers: Sequence[Writer]) -> None:
        self._sentences, self._writers = sentences, writers

    @classmethod
    def chosen(cls, sentences: Sentences, quick: bool) -> "Writers":
        if quick:
            return cls(sentences, [Lstm(sentences)])
        server = ChatServer.configured()
        return cls(sentences, [ServedModel(server) if server else LocalModel(), Lstm(sentences)])

    @property
    def readiness(self) -> Readiness | None:
        """That of the model on this machine, if it is one of them."""
        return next((w.readiness for w in self._writers if isinstance(w, LocalModel)), None)

    def passes(self, sentence: str, thread: Thread) -> bool:
        return not fault_of(sentence, thread) and self._sentences.allows(sentence)

    def reply(self, thread: Thread, is_first: bool, has_time: bool) -> Written:
        """The first question that passes, with the first reaction before it. Either may be empty."""
        reaction = ""
        for writer in self._writers:
            with closing(writer.offers(thread, is_first, has_time)) as offers:
                for sentence in offers:
                    is_question = sentence.endswith("?")
                    if (is_question or not reaction) and self.passes(sentence, thread):
                        if is_question:
                            return Written(reaction, sentence, writer.source)
                        reaction = sentence
        return Written(reaction, "", "")


def _messages(thread: Thread) -> list[Message]:
    """They hold no name, and nothing that is remembered. Only their end differs by level."""
    prompt = rules().prompt
    messages = [("system", prompt.task)]
    for heard, said in prompt.examples:
        messages += [("user", heard), ("assistant", said)]
    opening = f"{prompt.styles[thread.level]} "
    for heard, said in thread.exchanges:
        messages += [("user", opening + heard), ("assistant", said)]
        opening = ""
    return [*messages, ("user", opening + thread.heard)]

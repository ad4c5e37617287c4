"""The language model that writes. What it writes is a proposal, and is never shown unjudged."""

import atexit
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from heapq import nlargest
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Postfix, Prefix

from tutorbot_english.llama import Cache, Llama, fetched, is_fetched, progress
from tutorbot_english.words import ends_sentence
from tutorbot_runtime.errors import UserError

# A role, which is system, user or assistant, and its words.
Message = tuple[str, str]

_DEFAULT = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
_START, _END = "<|im_start|>", "<|im_end|>"
# Reading this many tokens at once takes about twice as long as writing one.
_GUESSED = 10
_FAVOUR_NATS = 2.0
# Sentences part at their first two tokens, and each then goes its likeliest way.
_OPENING_TOKENS, _BRANCHES = 2, 3
_NOWHERE = subprocess.DEVNULL
_loading = threading.Lock()


@dataclass(frozen=True)
class Reply:
    text: str
    # Each place in it that leaves the draft, and by how many nats the model preferred to.
    departures: tuple[tuple[int, float], ...] = ()


@dataclass(frozen=True)
class Wanted:
    count: int
    most_tokens: int
    starts: Collection[str]  # the words that may come first
    avoided: Collection[str] = ()
    favoured: Collection[str] = ()  # words that are each made likelier, until they have been used
    least_log_probability: float = -np.inf


@dataclass(frozen=True)
class _Draft:
    tokens: tuple[int, ...]
    log_probability: float
    places: tuple[int, ...] = ()  # in the cache, of its tokens that have been read


class ChatModel:
    def __init__(self, repository: str) -> None:
        self._llama = Llama(repository, threads=min(4, len(os.sched_getaffinity(0))))
        self._tokenizer = self._llama.tokenizer
        # A learner's text stays text, even if it spells a control token.
        self._tokenizer.encode_special_tokens = True
        self._start, self._end = map(self._tokenizer.token_to_id, (_START, _END))
        # What was last read for each task, by its first message, so that tasks can take turns.
        self._read: dict[Message, tuple[list[int], Cache]] = {}
        self._lock = threading.Lock()

    def reply(self, messages: Sequence[Message], draft: str, most_tokens: int) -> Reply:
        """The likeliest reply. It comes sooner the more of it is as in `draft`."""
        prompt = self._prompt(messages)
        drafted = [prompt[-1], *self._ids(draft), self._end]
        written, departures = list[int](), list[tuple[int, float]]()
        with self._lock:
            while self._end not in written and len(written) < most_tokens:
                guess = _continuation([prompt[-1], *written], drafted)[: _GUESSED + 1]
                tokens = prompt + written + guess[:-1]
                expected = self._expected(messages[0], tokens, max(len(guess), 1))
                chosen = expected.argmax(axis=1).tolist()
                same = Prefix.similarity(chosen, guess)
                if same < len(guess):
                    lead = expected[same].max() - expected[same, guess[same]]
                    departures.append((len(self._text(written + chosen[:same])), float(lead)))
                written += chosen[: same + 1]
        return Reply(self._text(written), tuple(departures))

    def sentences(
        self, messages: Sequence[Message], wanted: Wanted, deadline: float
    ) -> Iterator[tuple[str, float]]:
        """Sentences that could come next, each with another opening, and their log-probabilities.

        They are written side by side, which takes little longer than one. Those that are not whole
        by the deadline, which is on the monotonic clock, are left out.
        """
        if time.monotonic() > deadline:
            return
        prompt = self._prompt(messages)
        barred = [self._ids(space + word)[0] for word in wanted.avoided for space in ("", " ")]
        favoured = {self._ids(f" {word}")[0] for word in wanted.favoured}
        with self._lock:
            [expected] = self._expected(messages[0], prompt, 1)
            _, cache = self._read[messages[0]]
        starts = (self._ids(word)[0] for word in wanted.starts)
        grown = [_Draft((token,), float(expected[token])) for token in starts]
        while True:
            drafts = []
            for each in nlargest(wanted.count, grown, key=lambda each: each.log_probability):
                if ends_sentence(text := self._text(list(each.tokens))):
                    yield text, each.log_probability
                elif self._end not in each.tokens and len(each.tokens) < wanted.most_tokens:
                    drafts.append(each)
            if not drafts or time.monotonic() > deadline:
                return
            read = cache[0].shape[2]
            sees = np.zeros((len(drafts), read + len(drafts)), bool)
            for at, each in enumerate(drafts):
                sees[at, [*range(len(prompt)), *each.places, read + at]] = True
            # A token at a time, so that a lesson's correction need not wait for the reply.
            with self._lock:
                rows, cache = self._llama.run([each.tokens[-1] for each in drafts], sees, cache)
            rows[:, barred] = -np.inf
            grown = [
                longer
                for at, each in enumerate(drafts)
                for longer in _grown(each, rows[at], read + at, favoured)
                if longer.log_probability > wanted.least_log_probability
            ]

    def _prompt(self, messages: Sequence[Message]) -> list[int]:
        turns = [token for message in messages for token in self._turn(*message)]
        return [*turns, self._start, *self._ids("assistant\n")]

    def _expected(self, task: Message, tokens: list[int], count: int) -> NDArray[np.float32]:
        """What follows each of the last `count`. What was read before is not read again."""
        read, cache = self._read.get(task, ([], self._llama.no_cache))
        known = min(Prefix.similarity(tokens, read), len(tokens) - count)
        sees = np.tri(len(tokens), dtype=bool)[known:]
        cache = [np.ascontiguousarray(each[:, :, :known]) for each in cache]
        expected, cache = self._llama.run(tokens[known:], sees, cache)
        self._read[task] = tokens, cache
        return expected[-count:]

    def _text(self, tokens: list[int]) -> str:
        return str(self._tokenizer.decode(list(takewhile(self._end.__ne__, tokens)))).strip()

    def _turn(self, role: str, words: str) -> list[int]:
        return [self._start, *self._ids(f"{role}\n{words}"), self._end, *self._ids("\n")]

    def _ids(self, text: str) -> list[int]:
        ids: list[int] = self._tokenizer.encode(text).ids
        return ids


def _grown(
    draft: _Draft, expected: NDArray[np.float32], place: int, favoured: set[int]
) -> Iterator[_Draft]:
    liked = expected.copy()
    liked[list(favoured.difference(draft.tokens))] += _FAVOUR_NATS
    count = _BRANCHES if len(draft.tokens) < _OPENING_TOKENS else 1
    for token in np.argpartition(-liked, count)[:count].tolist():
        total = draft.log_probability + float(expected[token])
        yield _Draft((*draft.tokens, token), total, (*draft.places, place))


def _continuation(written: list[int], drafted: list[int]) -> list[int]:
    """What follows in the draft at the place most like the end of what is written."""

    def likeness(at: int) -> tuple[int, int]:
        return Postfix.similarity(written, drafted[:at]), -abs(at - len(written))

    return drafted[max(range(1, len(drafted) + 1), key=likeness) :]


def chat_model() -> ChatModel:
    # Lessons and conversations may both be the first to want it.
    with _loading:
        return _loaded()


@cache
def _loaded() -> ChatModel:
    return ChatModel(_repository())


def _repository() -> str:
    return os.environ.get("TUTORBOT_LANGUAGE_MODEL") or _DEFAULT


class Readiness:
    """For whoever cannot wait for the model. If it cannot be had, it is just never ready."""

    def __init__(self, warm_up: Callable[[], object]) -> None:
        self._warm_up, self._is_warm = warm_up, False
        self._unstarted = threading.Lock()
        self.preparing = threading.Thread(target=self._prepare, daemon=True)

    def is_ready(self) -> bool:
        """The first call starts to fetch and load it."""
        if self._unstarted.acquire(blocking=False):
            self.preparing.start()
        return self._is_warm

    @property
    def news(self) -> str:
        """Why it is not ready. Empty if it is, or if nobody has wanted it."""
        if self._is_warm or not self.preparing.ident:
            return ""
        if not self.preparing.is_alive():
            return "the language model cannot be fetched or loaded"
        return progress(_repository()) or "preparing the language model"

    def wait(self, for_download: bool) -> str:
        """Until it is ready, showing any download's progress. Otherwise it says why it is not."""
        try:
            if for_download:
                fetched(_repository())
        except UserError as error:
            return str(error)
        self.is_ready()
        if is_fetched(_repository()):
            self.preparing.join()
        return self.news

    def _prepare(self) -> None:
        # Converting takes gigabytes and minutes, which a process of its own keeps from the rest.
        command = [sys.executable, "-P", "-m", __name__]
        with suppress(OSError, UserError):
            fetching = subprocess.Popen(command, stdin=_NOWHERE, stdout=_NOWHERE, stderr=_NOWHERE)
            atexit.register(fetching.terminate)
            if fetching.wait() == 0:
                # Python aborts if it ends while a thread is inside onnxruntime.
                atexit.register(self.preparing.join)
                self._warm_up()
                self._is_warm = True


if __name__ == "__main__":
    os.nice(19)
    fetched(_repository())

"""The language model that writes. What it writes is a proposal, and is never shown unjudged."""

import atexit
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Postfix, Prefix

from tutorbot_english.llama import Llama, fetched
from tutorbot_runtime.errors import UserError

# A role, which is system, user or assistant, and its words.
Message = tuple[str, str]

_DEFAULT = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
_START, _END = "<|im_start|>", "<|im_end|>"
# Reading this many tokens at once takes about twice as long as writing one.
_GUESSED = 10
_NOWHERE = subprocess.DEVNULL


@dataclass(frozen=True)
class Reply:
    text: str
    # Each place in it that leaves the draft, and by how many nats the model preferred to.
    departures: tuple[tuple[int, float], ...] = ()


class ChatModel:
    def __init__(self, repository: str) -> None:
        self._llama = Llama(repository, threads=min(4, len(os.sched_getaffinity(0))))
        self._tokenizer = self._llama.tokenizer
        # A learner's text stays text, even if it spells a control token.
        self._tokenizer.encode_special_tokens = True
        self._start, self._end = map(self._tokenizer.token_to_id, (_START, _END))
        self._read: list[int] = []
        self._cache = self._llama.no_cache
        self._lock = threading.Lock()

    def reply(self, messages: Sequence[Message], draft: str, most_tokens: int) -> Reply:
        """The likeliest reply. It comes sooner the more of it is as in `draft`."""
        prompt = [token for message in messages for token in self._turn(*message)]
        prompt += [self._start, *self._ids("assistant\n")]
        drafted = [prompt[-1], *self._ids(draft), self._end]
        written, departures = list[int](), list[tuple[int, float]]()
        with self._lock:
            while self._end not in written and len(written) < most_tokens:
                guess = _continuation([prompt[-1], *written], drafted)[: _GUESSED + 1]
                expected = self._expected(prompt + written + guess[:-1], max(len(guess), 1))
                chosen = expected.argmax(axis=1).tolist()
                same = Prefix.similarity(chosen, guess)
                if same < len(guess):
                    lead = expected[same].max() - expected[same, guess[same]]
                    departures.append((len(self._text(written + chosen[:same])), float(lead)))
                written += chosen[: same + 1]
        return Reply(self._text(written), tuple(departures))

    def _expected(self, tokens: list[int], count: int) -> NDArray[np.float32]:
        """What follows each of the last `count`. What was read before is not read again."""
        known = min(Prefix.similarity(tokens, self._read), len(tokens) - count)
        sees = np.tri(len(tokens), dtype=bool)[known:]
        cache = [np.ascontiguousarray(each[:, :, :known]) for each in self._cache]
        expected, self._cache = self._llama.run(tokens[known:], sees, cache)
        self._read = tokens
        return expected[-count:]

    def _text(self, tokens: list[int]) -> str:
        return str(self._tokenizer.decode(list(takewhile(self._end.__ne__, tokens)))).strip()

    def _turn(self, role: str, words: str) -> list[int]:
        return [self._start, *self._ids(f"{role}\n{words}"), self._end, *self._ids("\n")]

    def _ids(self, text: str) -> list[int]:
        ids: list[int] = self._tokenizer.encode(text).ids
        return ids


def _continuation(written: list[int], drafted: list[int]) -> list[int]:
    """What follows in the draft at the place most like the end of what is written."""

    def likeness(at: int) -> tuple[int, int]:
        return Postfix.similarity(written, drafted[:at]), -abs(at - len(written))

    return drafted[max(range(1, len(drafted) + 1), key=likeness) :]


@cache
def chat_model() -> ChatModel:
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

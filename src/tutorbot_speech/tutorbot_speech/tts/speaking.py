"""The speaker's core: queues of things to say, clause by clause."""

import threading
import time
import traceback
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from tutorbot_runtime.errors import UserError
from tutorbot_speech.sound import Samples
from tutorbot_speech.tts.clauses import Clause, split_clauses
from tutorbot_speech.tts.synthesis import Synthesiser

MAX_WAITING = 200
STOPPED = "stopped"


@dataclass(eq=False)
class Speech:
    text: str
    language: str = ""
    rate: float = 1.0
    seat: str = ""
    turn: str = ""
    on_clause: Callable[[str], None] = lambda _: None
    on_end: Callable[[str], None] = lambda _: None  # gets the error; empty if all was said
    problem: str = ""  # why it was not heard, although it was rendered
    asked: float = field(default_factory=time.time)
    ended: threading.Event = field(default_factory=threading.Event)


class Outlet(Protocol):
    """Where sound goes. The queue calls `put` and `end` under its lock."""

    def is_busy(self, finishing: bool) -> bool:
        """Whether to wait before the next clause or, if `finishing`, before the end."""

    def put(self, speech: Speech, clause: Clause, samples: Samples) -> None: ...

    def end(self, speech: Speech, is_last: bool) -> None:
        """Silences whatever is left. `is_last` says that nothing else is queued."""


class SpeechQueue:
    """Says speeches in order, rendering each clause while the one before it sounds."""

    def __init__(self, synthesiser: Synthesiser, outlet: Outlet) -> None:
        self._synthesiser, self._outlet = synthesiser, outlet
        self._speeches: deque[Speech] = deque()
        self._changed = threading.Condition()
        threading.Thread(target=self._work, daemon=True).start()

    def add(self, speech: Speech) -> None:
        with self._changed:
            self._speeches.append(speech)
            if len(self._speeches) > MAX_WAITING:
                self.end(speech, f"more than {MAX_WAITING} things are waiting to be said")
            self._changed.notify()

    def end(self, speech: Speech, error: str) -> None:
        """Ends a speech at once, whether it is waiting, being rendered or sounding."""
        with self._changed:
            if speech not in self._speeches:
                return
            if speech is self._speeches[0]:
                self._outlet.end(speech, is_last=len(self._speeches) == 1)
            self._speeches.remove(speech)
            speech.on_end(error)
            speech.ended.set()

    def stop(self, among: Callable[[Speech], bool] = lambda _: True) -> None:
        with self._changed:
            for speech in filter(among, reversed(self._speeches.copy())):
                self.end(speech, STOPPED)

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._speeches)
                speech = self._speeches[0]
            try:
                self._say(speech)
                self.end(speech, speech.problem)
            except (UserError, OSError) as error:
                self.end(speech, str(error))
            except Exception as error:
                # Without this thread every later goal would wait for ever, on a healthy node.
                traceback.print_exc()
                self.end(speech, f"internal error: {error!r}")

    def _say(self, speech: Speech) -> None:
        for clause in split_clauses(speech.text, speech.language):
            samples = self._synthesiser.render(clause, speech.rate)
            self._wait(speech, finishing=False)
            with self._changed:
                if speech.ended.is_set():
                    return
                self._outlet.put(speech, clause, samples)
                speech.on_clause(clause.text)
        self._wait(speech, finishing=True)

    def _wait(self, speech: Speech, finishing: bool) -> None:
        while self._outlet.is_busy(finishing) and not speech.ended.wait(0.01):
            pass

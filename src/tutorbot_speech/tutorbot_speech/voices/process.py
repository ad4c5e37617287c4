"""Runs a voice in a child process, the only place where a hung engine can be ended."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe

from tutorbot_runtime.errors import UserError
from tutorbot_speech.memory import release_spare_memory
from tutorbot_speech.sound import Samples
from tutorbot_speech.voices import load_voice

PYTTSX3 = "pyttsx3"
ATTEMPTS = 3
START_S = 600.0  # a voice's first start downloads it


class VoiceProcess:
    """A Voice that says a clause again, in a new process, if the engine hangs or dies."""

    def __init__(self, name: str, niceness: int = 0) -> None:
        self._name, self._niceness = name, niceness
        self._lock = threading.Lock()
        self._closed = self._is_ready = False
        self.replaced = 0
        self.problem = ""  # why the last clause failed, if it did
        self._start()

    def render(self, text: str, language: str, rate: float) -> Samples:
        try:
            samples = self._render(text, language, rate)
        except UserError as error:
            self.problem = str(error)
            raise
        self.problem = ""
        return samples

    def close(self) -> None:
        self._closed = True
        self._end()

    def _render(self, text: str, language: str, rate: float) -> Samples:
        # Each attempt gets longer, in case the machine is only slow.
        patience_s = (2.0 + 0.05 * len(text) / rate) * (1 + self._niceness)
        with self._lock:
            for attempt in range(ATTEMPTS):
                try:
                    if not self._is_ready:
                        self._receive(START_S)
                        self._is_ready = True
                    self._pipe.send((text, language, rate))
                    return self._receive(patience_s * 3**attempt)
                except (OSError, EOFError):
                    if self._closed:
                        break
                    self.replaced += 1
                    self._end()
                    self._start()
        raise UserError(f"the voice {self._name} keeps failing")

    def _receive(self, patience_s: float) -> Samples:
        if not self._pipe.poll(patience_s):
            raise TimeoutError
        answer: Samples | UserError = self._pipe.recv()
        if isinstance(answer, UserError):
            raise answer
        return answer

    def _start(self) -> None:
        self._pipe, theirs = Pipe()
        self._is_ready = False
        with theirs:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, self._name, str(theirs.fileno())],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
            )
        if self._niceness:
            os.setpriority(os.PRIO_PROCESS, self.process.pid, min(19, os.nice(0) + self._niceness))

    def _end(self) -> None:
        self.process.kill()
        self.process.wait()


def _serve(name: str, pipe: Connection) -> None:
    try:
        voice = load_voice(name)
    except UserError as error:
        pipe.send(error)
        return
    release_spare_memory()
    pipe.send(None)
    while True:
        pipe.send(voice.render(*pipe.recv()))


if __name__ == "__main__":
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        _serve(sys.argv[1], Connection(int(sys.argv[2])))

"""Runs the pieces of set-up: each once, one launcher at a time, safe to interrupt."""

import fcntl
import hashlib
import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tutorbot_runtime.errors import UserError


@dataclass(frozen=True)
class Task:
    """Work that is done when its stamp holds the fingerprint of its inputs."""

    title: str
    stamp: Path
    fingerprint: str
    work: Callable[[], None]

    def is_done(self) -> bool:
        return self.stamp.is_file() and self.stamp.read_text() == self.fingerprint


def digest(*inputs: object) -> str:
    return hashlib.sha256(ascii(inputs).encode()).hexdigest()[:12]


def announce(message: str) -> None:
    # Standard output belongs to the command, and may have to be pure JSON.
    print(message, file=sys.stderr, flush=True)


def complete(tasks: Sequence[Task], lock: Path) -> None:
    if all(task.is_done() for task in tasks):
        return
    with alone(lock):
        pending = [task for task in tasks if not task.is_done()]
        for number, task in enumerate(pending, 1):
            announce(f"[{number}/{len(pending)}] {task.title}")
            task.stamp.unlink(missing_ok=True)
            task.work()
            task.stamp.parent.mkdir(parents=True, exist_ok=True)
            task.stamp.write_text(task.fingerprint)


@contextmanager
def alone(lock: Path) -> Iterator[None]:
    lock.parent.mkdir(parents=True, exist_ok=True)
    with lock.open("w") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            announce("Waiting for another tutorbot to finish setting up")
            fcntl.flock(file, fcntl.LOCK_EX)
        # If the launcher is killed, an installer that it started still holds the lock.
        os.set_inheritable(file.fileno(), True)
        try:
            yield
        finally:
            fcntl.flock(file, fcntl.LOCK_UN)


def call(
    command: Sequence[str | Path],
    failure: str,
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
) -> None:
    status = subprocess.call(
        command, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=env, cwd=cwd, close_fds=False
    )
    if status:
        raise UserError(f"{failure}; the cause is above. Run the same command again to go on")

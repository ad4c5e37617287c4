"""Starts programs so that none of them, nor any child of theirs, outlives this process."""

import os
import signal
import subprocess
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from tutorbot_runtime.paths import share_dir

Process = subprocess.Popen[bytes]

GRACE_S = 3.0
ENDS_WITH_PARENT = ("setpriv", "--pdeathsig", "TERM")


def has_screen() -> bool:
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def executable(package: str, name: str) -> str:
    return str(share_dir(package).parents[1] / "lib" / package / name)


def start(command: Sequence[str], log: Path) -> Process:
    """A session of its own keeps the terminal's Ctrl-C away, and gathers its children."""
    with log.open("ab") as output:
        return subprocess.Popen(
            [*ENDS_WITH_PARENT, *command],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )


def stop(processes: Collection[Process], grace_s: float = GRACE_S) -> None:
    """Asks the processes to end, then kills whatever is left of their groups."""
    try:
        for process in processes:
            process.terminate()
        deadline = time.monotonic() + grace_s
        for process in processes:
            with suppress(subprocess.TimeoutExpired):
                process.wait(max(0.0, deadline - time.monotonic()))
    finally:
        for process in processes:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def last_words(process: Process, log: Path) -> str:
    """Why a process ended, as far as its log tells."""
    lines = log.read_text(errors="replace").strip().splitlines()
    if process.returncode < 0:
        return f"killed by {signal.Signals(-process.returncode).name}"
    return f"{lines[-1] if lines else f'exit status {process.returncode}'} (see {log})"

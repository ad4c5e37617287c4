"""Time to start, the cost of doing nothing, and how costs grow with the job."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import harness
import numpy as np
import psutil

from tutorbot_bringup.domains import private_domain
from tutorbot_runtime.paths import home_dir
from tutorbot_speech.audio.files import WavFile
from tutorbot_speech.sound import RATE, silence
from tutorbot_speech.tts.synthesis import synthesise

TUTORBOT = [str(Path(os.environ["TUTORBOT_SOURCE"], "tutorbot"))]

_IDLE_S = 20
_COMMANDS = (
    ["--help"],
    ["match", "go to the door"],
    ["generate", "--level", "beginner"],
    ["check", "He go home."],
)


def _cost(*arguments: str) -> tuple[float, float]:
    """Seconds and peak megabytes of the whole process."""
    started = time.perf_counter()
    process = subprocess.Popen([*TUTORBOT, *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(status, arguments)
    return time.perf_counter() - started, usage.ru_maxrss / 1000


def command_line() -> harness.Results:
    return {
        f"{each[0]}: median s, whole process": round(median(_cost(*each)[0] for _ in range(5)), 2)
        for each in _COMMANDS
    }


def usage(processes: list[psutil.Process]) -> tuple[float, float]:
    """CPU seconds so far, and megabytes with shared pages counted once."""
    return (
        sum(sum(each.cpu_times()[:2]) for each in processes),
        sum(each.memory_full_info().pss for each in processes) / 1e6,
    )


@contextmanager
def up() -> Iterator[psutil.Popen]:
    with (
        private_domain(),
        psutil.Popen([*TUTORBOT, "up", "--no-audio"], stdout=subprocess.PIPE) as process,
    ):
        try:
            process.stdout.readline()
            yield process
        finally:
            process.terminate()


def programs(parent: psutil.Process) -> dict[str, list[psutil.Process]]:
    return {
        Path(next(part for part in each.cmdline() if "/lib/tutorbot_" in part)).name: [
            each,
            *each.children(True),
        ]
        for each in parent.children()
    }


def start_and_idle() -> harness.Results:
    started = time.perf_counter()
    with up() as process:
        results: dict[str, object] = {"s from up to ready": round(time.perf_counter() - started, 1)}
        time.sleep(_IDLE_S)
        families = programs(process) | {"up": [process]}
        before = {name: usage(family)[0] for name, family in families.items()}
        time.sleep(_IDLE_S)
        costs = {name: usage(family) for name, family in families.items()}
        started = time.perf_counter()
    results["s from Ctrl-C to the end"] = round(time.perf_counter() - started, 1)
    idle = {
        name: np.array([100 * (cpu - before[name]) / _IDLE_S, mb])
        for name, (cpu, mb) in costs.items()
    }
    idle["all but Gazebo and its relay"] = sum(
        cost for name, cost in idle.items() if name not in ("simulator", "relay")
    )
    return results | {
        f"idle % of a core and MB: {name}": cost.round(1).tolist() for name, cost in idle.items()
    }


def growth() -> harness.Results:
    def essay(size: int) -> list[str]:
        sentences = (
            f"On day {day} my sister go to the market and she bought {day + 2} apple."
            for day in range(8 * size)
        )
        (file := home_dir() / "essay.txt").write_text(" ".join(sentences))
        return ["assess", "--file", str(file)]

    def recording(size: int) -> list[str]:
        file = WavFile(path := home_dir() / f"{size}.wav", RATE)
        file.append(
            np.tile(
                np.concatenate([synthesise("My sister went to the market."), silence(2)]), 3 * size
            )
        )
        file.close()
        return ["transcribe", "--lesson", str(path)]

    def class_list(size: int) -> list[str]:
        names = "".join(f"pupil {size} {number}\n" for number in range(300 * size))
        (file := home_dir() / "class.csv").write_text(f"name\n{names}")
        return ["pupils", "--import", str(file)]

    def ratios(job: Callable[[int], list[str]]) -> list[float]:
        return (np.array(_cost(*job(10))) / _cost(*job(1))).round(1).tolist()

    return {
        f"ten times the {job.__name__.replace('_', ' ')}: times the s and MB": ratios(job)
        for job in (essay, recording, class_list)
    }

"""Whether a long history slows a turn, and whether a kill loses one that was answered."""

import os
import signal
import time
from random import Random
from statistics import median

from tutorbot_tutor.records.class_lists import find_or_add
from tutorbot_tutor.records.store import Store
from tutorbot_tutor.turn import Turn
from tutorbot_tutor.tutor import Tutor

_PICTURE_LESSONS = ("01-animals", "02-things-to-eat", "03-colours", "04-my-body")


def _answer(tutor: Tutor, learner_id: str) -> float:
    """One turn of a picture lesson, in which the records take most of the time."""
    learner = tutor.store.learner(learner_id)
    lesson = f"beginner-{_PICTURE_LESSONS[learner.turns // 17 % 4]}"
    turn = (
        Turn("answer", learner.session.task.answers[0])
        if learner.session
        else Turn("start", lesson=lesson)
    )
    started = time.perf_counter()
    tutor.teach(learner_id, turn)
    return 1000 * (time.perf_counter() - started)


def long_history(turns: int = 10_000) -> dict[str, object]:
    old, new = (
        Tutor(Store(f"{os.environ['TUTORBOT_HOME']}/{name}"), seed=0, quick=True)
        for name in ("old", "new")
    )
    veteran = find_or_add(old.store, "veteran", level="beginner").id
    for _ in range(turns):
        _answer(old, veteran)
    # In turn, so that both meet the same machine.
    pairs = []
    for number in range(20):
        newcomer = find_or_add(new.store, f"newcomer {number}", level="beginner").id
        pairs += [(_answer(new, newcomer), _answer(old, veteran)) for _ in range(17)]
    first, later = map(median, zip(*pairs, strict=True))
    return {
        "median ms a turn, in a first lesson": round(first, 2),
        f"after {turns:,} turns": round(later, 2),
        "ratio": round(later / first, 2),
    }


def kills(count: int = 100) -> dict[str, object]:
    tutor, rng = Tutor(Store(), seed=0, quick=True), Random(0)
    learner = find_or_add(tutor.store, "Ann", level="beginner").id
    answered = lost = 0
    for _ in range(3):
        _answer(tutor, learner)
    for _ in range(count):
        before = tutor.store.learner(learner).turns
        # A connection must not cross a fork.
        tutor.store.database.engine.dispose()
        reading, writing = os.pipe()
        if not (child := os.fork()):
            try:
                while True:
                    _answer(tutor, learner)
                    os.write(writing, b".")
            finally:
                os._exit(1)
        os.close(writing)
        time.sleep(rng.uniform(0.02, 0.2))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        with open(reading, "rb") as pipe:
            replies = len(pipe.read())
        stored = min(tutor.store.learner(learner).turns, len(tutor.store.transcript(learner)))
        answered, lost = answered + replies, lost + max(0, before + replies - stored)
    return {"kills": count, "turns answered": answered, "answered turns lost": lost}

"""Turns and their questions as batches, and the run that fits the network to them."""

import pickle
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tutorbot_generator import tensorflow_process
from tutorbot_generator.follow_up.passage import (
    SPECIAL,
    START,
    UNKNOWN,
    Passage,
    copyable,
    source,
)
from tutorbot_runtime.errors import UserError

Batch = dict[str, NDArray[Any]]

_BATCH = 48
# A word that fewer different questions use can only be copied.
_FEWEST_USES = 3


@dataclass(frozen=True)
class Pair:
    asked: Sequence[Passage]  # the turn may follow any of these
    turn: Passage
    questions: Sequence[list[str]]  # any is a good reply


@dataclass(frozen=True)
class Job:
    pairs: Sequence[Pair]
    held_out: Sequence[Pair]
    vocabulary: list[str]
    out: Path
    epochs: int
    start_from: Path | None = None


def vocabulary_of(pairs: Sequence[Pair]) -> list[str]:
    """The words that questions need, and cannot always copy."""
    uses = {
        (word, tuple(question))
        for pair in pairs
        for content in [pair.turn.content | pair.asked[0].content]
        for question in pair.questions
        for word in question
        if word not in content
    }
    counts = Counter(word for word, _ in uses)
    return [*SPECIAL, *sorted(word for word, count in counts.items() if count >= _FEWEST_USES)]


def train(job: Job) -> None:
    """The model is written after every epoch."""
    with tensorflow_process.start("tutorbot_generator.follow_up.fit") as process:
        try:
            process.communicate(pickle.dumps(job))
        finally:
            process.terminate()
    if process.returncode:
        raise UserError("training stopped early")


def batches(pairs: Sequence[Pair], vocabulary: list[str], rng: Random) -> Iterator[Batch]:
    """One question for each turn. A batch's sources have one length, so they need no mask."""
    ids = {word: at for at, word in enumerate(vocabulary)}
    by_length = defaultdict(list)
    for pair in rng.sample(pairs, len(pairs)):
        asked, question = rng.choice(pair.asked), rng.choice(pair.questions)
        sayable = {*copyable(asked, pair.turn).ravel().tolist()}
        if all(word in ids or word in sayable for word in question):
            by_length[len(asked.forms) + len(pair.turn.forms)].append((asked, pair.turn, question))
    groups = [
        alike[at : at + _BATCH]
        for alike in by_length.values()
        for at in range(0, len(alike), _BATCH)
    ]
    for group in rng.sample(groups, len(groups)):
        longest = max(len(question) for _, _, question in group)
        rows = [_row(*each, longest, ids) for each in group]
        yield {name: np.stack([row[name] for row in rows]) for name in rows[0]}


def _row(
    asked: Passage, turn: Passage, question: list[str], length: int, ids: dict[str, int]
) -> Batch:
    padded = question + [""] * (length - len(question))
    copies = np.array(padded)[:, None, None] == copyable(asked, turn)
    known = [ids.get(word, UNKNOWN) for word in padded]
    # What the turn is about must be copied, so that a rare word is as easy as a common one.
    content = turn.content
    own = [UNKNOWN if word in content else at for word, at in zip(padded, known, strict=True)]
    places = np.concatenate([np.zeros_like(copies[:1]), copies[:-1]]).any(axis=-1)
    return source(asked, turn, ids) | {
        "last": np.array([START, *known[:-1]]),
        "places": places.astype(np.float32),
        "own": np.array(own),
        "copies": copies.astype(np.float32),
        "counted": np.array([bool(word) for word in padded], np.float32),
    }

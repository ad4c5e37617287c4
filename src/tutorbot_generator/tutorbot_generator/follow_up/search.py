"""Beam search for the questions that the network finds likeliest."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tutorbot_generator.follow_up.network import Network
from tutorbot_generator.follow_up.passage import (
    SPECIAL,
    START,
    UNKNOWN,
    Passage,
    copyable,
    source,
    written,
)
from tutorbot_generator.weights import Weights
from tutorbot_runtime.saving import replacing

_BEAMS, _MOST_TOKENS = 16, 22
# So many beams may share their first words. The gate often refuses all that begin alike.
_ALIKE, _OPENING = 3, 3


@dataclass(frozen=True)
class Draft:
    text: str
    tokens: tuple[str, ...]
    log_probability: float


class Search:
    """It keeps no state, so many threads may share it."""

    def __init__(self, path: Path) -> None:
        with np.load(path) as stored:
            self._words: list[str] = stored["vocabulary"].tolist()
            names = set(stored) - {"vocabulary"}
            self._network = Network({name: stored[name].astype(np.float32) for name in names})
        self._ids = {word: at for at, word in enumerate(self._words)}

    def drafts(self, asked: Passage, turn: Passage) -> list[Draft]:
        inputs = {name: each[None] for name, each in source(asked, turn, self._ids).items()}
        memory, summary = self._network.read(inputs)
        copies = copyable(asked, turn)
        words = [*self._words, *sorted({*copies.ravel().tolist()} - self._ids.keys())]
        ids = {word: at for at, word in enumerate(words)}
        copy_ids = np.vectorize(ids.get)(copies)
        beams: list[tuple[int, ...]] = [()]
        scores, last, state, found = np.zeros(1), np.array([START]), None, list[Draft]()
        for _ in range(_MOST_TOKENS):
            places = (copy_ids == last[:, None, None]).any(axis=-1).astype(np.float32)
            known = np.where(last < len(self._words), last, UNKNOWN)
            own, copied, state = self._network.write(
                memory, summary, known[:, None], places[:, None], state
            )
            odds = np.zeros((len(beams), len(words)))
            odds[:, : own.shape[-1]] = np.exp(own[:, 0], dtype=float)
            np.add.at(odds.T, copy_ids, np.exp(np.moveaxis(copied[:, 0], 0, -1), dtype=float))
            totals = scores[:, None] + np.log(odds / odds.sum(axis=1, keepdims=True) + 1e-30)
            totals[:, : len(SPECIAL)] = -np.inf
            going_on = []
            for row, word in _best(totals, beams, _BEAMS - len(found)):
                if words[word] == "?":
                    tokens = tuple(words[each] for each in (*beams[row], word))
                    found.append(Draft(written(tokens, [asked, turn]), tokens, totals[row, word]))
                else:
                    going_on.append((row, word))
            if not going_on:
                break
            rows, last = np.array(going_on).T
            beams = [(*beams[row], word) for row, word in going_on]
            scores, state = totals[rows, last], tuple(each[rows] for each in state)
        return found


def _best(
    totals: np.ndarray, beams: Sequence[tuple[int, ...]], count: int
) -> list[tuple[int, int]]:
    """Each is a beam and its next word."""
    flat = -totals.ravel()
    likely = np.argpartition(flat, min(4 * _BEAMS, len(flat) - 1))[: 4 * _BEAMS]
    chosen, openings = [], Counter[tuple[int, ...]]()
    for place in likely[np.argsort(flat[likely])].tolist():
        row, word = divmod(place, totals.shape[1])
        openings[opening := (*beams[row], word)[:_OPENING]] += 1
        if openings[opening] <= _ALIKE:
            chosen.append((row, word))
    return chosen[:count]


def save(path: Path, vocabulary: Sequence[str], weights: Weights) -> None:
    arrays = {name: each.astype(np.float16) for name, each in weights.items()}
    with replacing(path) as draft, draft.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, vocabulary=np.array(vocabulary), **arrays)

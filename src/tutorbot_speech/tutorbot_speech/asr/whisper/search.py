"""Beam search that follows a second reading only while the sound leaves it open."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tutorbot_speech.asr.whisper.bias import Bias
from tutorbot_speech.asr.whisper.lexicon import Lexicon
from tutorbot_speech.asr.whisper.network import Tokens, TokenTree
from tutorbot_speech.recognisers import Abandoned

BEAMS = 3
MARGIN = 2.5
OPTIONS = 12
PUNCTUATION, END = (b"", False), (b"", True)


@dataclass(frozen=True)
class Hypothesis:
    head: Tokens  # the control tokens, which name the language
    tokens: Tokens = ()
    letters: bytes = b""  # without case and punctuation
    score: float = 0.0
    chances: tuple[float, ...] = ()
    is_complete: bool = False

    @property
    def fluency(self) -> float:
        """The geometric mean of the tokens' chances."""
        return float(math.prod(self.chances) ** (1 / len(self.chances)))


def search(
    tree: TokenTree,
    lexicon: Lexicon,
    heads: dict[Tokens, float],
    limit: int,
    bias: Bias | None,
    is_stale: Callable[[], bool],
) -> Hypothesis:
    """The best reading of at most `limit` tokens, after any of the heads with its score."""
    beams = _best([Hypothesis(head, score=score) for head, score in heads.items()])
    for _ in range(limit):
        if is_stale():
            raise Abandoned
        growing = [beam for beam in beams if not beam.is_complete]
        options = [beam for beam in beams if beam.is_complete]
        rows = tree.next_logits([beam.head + beam.tokens for beam in growing])
        for beam, logits in zip(growing, rows, strict=True):
            options += _continuations(beam, logits, lexicon, bias)
        beams = _best(options)
        if beams[0].is_complete:
            break
    return beams[0]


def _best(readings: list[Hypothesis]) -> list[Hypothesis]:
    distinct: dict[object, Hypothesis] = {}
    for reading in sorted(readings, key=lambda each: -each.score):
        distinct.setdefault((reading.letters or reading.head, reading.is_complete), reading)
    best = list(distinct.values())[:BEAMS]
    return [reading for reading in best if reading.score > best[0].score - MARGIN]


def _continuations(
    beam: Hypothesis, logits: NDArray[np.float32], lexicon: Lexicon, bias: Bias | None
) -> list[Hypothesis]:
    allowed = logits[: lexicon.end + 1] + lexicon.forbidden
    if not beam.tokens:
        allowed[lexicon.end] = -np.inf
    shares = np.exp(allowed - allowed.max())
    shares /= shares.sum()
    # Tokens that differ only in case or punctuation are one choice, and pool their probability.
    choices: dict[tuple[bytes, bool], tuple[int, float]] = {}
    best = np.argpartition(shares, -OPTIONS)[-OPTIONS:]
    for token in best[np.argsort(-shares[best])].tolist():
        key = lexicon.letters(token), token == lexicon.end
        first, share = choices.get(key, (token, 0.0))
        choices[key] = first, share + float(shares[token])
    # Stopping early is cheap for a beam, and would lose the "no, the window" after a command.
    if shares[lexicon.end] < 0.5 * (1 - choices.get(PUNCTUATION, (0, 0.0))[1]):
        choices.pop(END, None)
    leanings = {
        (more, ends): bias(beam.letters, beam.letters + more, ends) if bias else 0.0
        for more, ends in choices
    }
    # The chances count only half of the bias, so that a word that needed all of it stays in doubt.
    weights = {key: choices[key][1] * math.exp(leanings[key] / 2) for key in choices}
    others = (1 - sum(share for _, share in choices.values())) * math.exp(
        min(leanings.values()) / 2
    )
    # A comma that might come first is no rival to a word.
    total = sum(weights[key] for key in weights if key != PUNCTUATION) + max(others, 1e-9)
    return [
        Hypothesis(
            beam.head,
            (*beam.tokens, token),
            beam.letters + key[0],
            beam.score + math.log(share + 1e-30) + leanings[key],
            (*beam.chances, min(weights[key] / total, 1.0)),
            is_complete=key[1],
        )
        for key, (token, share) in choices.items()
    ]

"""Classifies a learner's turn: does it need a written reply, and what sort of news is it?"""

import threading
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from tutorbot_safeguarding import classifier as concerns

if TYPE_CHECKING:
    from tutorbot_runtime.bert.fine_tuned import FineTuned

ADAPTER = Path(__file__).with_name("data") / "turn_kinds.safetensors"
# As conversation.yaml names its moves and reactions. Neutral news has no reaction.
MOVES = (
    *("private", "secret", "sad", "friendship", "rules"),
    *("request", "unwise", "rude", "rumour", "delicate"),
)
NEUTRAL = "neutral"
NEWS = (NEUTRAL, "fun", "proud", "unlucky", "tasty", "lovely")

_loading = threading.Lock()


@dataclass(frozen=True)
class TurnKind:
    odds: float  # the log-odds that some part of the turn needs a written reply
    move: str  # the likeliest, if it does
    news: str  # the likeliest, if it does not
    news_chance: float


@lru_cache(256)
def kind_of(text: str) -> TurnKind:
    with _loading:
        model = _model()
    windows = np.array(list(concerns.logits_by_window(model, text)))
    if not windows.size:
        return TurnKind(-np.inf, MOVES[0], NEUTRAL, 1.0)
    odds, moves, news = np.split(windows, [1, 1 + len(MOVES)], axis=1)
    worst = odds.argmax()
    # A reaction must suit every part of a long turn.
    chances = (np.exp(news) / np.exp(news).sum(axis=1, keepdims=True)).min(axis=0)
    return TurnKind(
        float(odds.max()),
        MOVES[moves[worst].argmax()],
        NEWS[chances.argmax()],
        float(chances.max()),
    )


@cache
def _model() -> "FineTuned":
    from tutorbot_runtime.bert.fine_tuned import FineTuned

    return FineTuned(ADAPTER, sibling=concerns.ADAPTER)

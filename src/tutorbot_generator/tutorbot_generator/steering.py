"""The inputs that tell the network what kind of sentence to write."""

from bisect import bisect_left
from collections.abc import Sequence

from tutorbot_english.grammar_points import GRAMMAR_POINTS

KINDS = ("statement", "question")
LONGEST_IN_BAND = (4, 6, 8, 11, 15)
CONTEXT_WORDS = 50
# How much of a turn the network reads before it replies.
TURN_TOKENS = 16

# The rows of the steering embedding. Trained weights depend on their order.
CONTROLS = (
    "free",
    "reply",
    *KINDS,
    *(f"length{band}" for band in range(len(LONGEST_IN_BAND) + 1)),
    *GRAMMAR_POINTS,
)
SLOTS = 4

_ROWS = {name: row for row, name in enumerate(CONTROLS)}


def controls(
    kind: str | None = None,
    grammar: str | None = None,
    words: int | None = None,
    *,
    reply: bool = False,
) -> list[int]:
    """One row of the steering embedding for each slot."""
    length = None if words is None else f"length{bisect_left(LONGEST_IN_BAND, words)}"
    return [_ROWS[name or "free"] for name in (kind, grammar, length, "reply" if reply else None)]


def kind_of(tokens: Sequence[str]) -> str:
    return "question" if tokens[-1] == "?" else "statement"

"""Holds back a motion that the recogniser is not sure it heard."""

from dataclasses import replace

from tutorbot_language.catalogue import Catalogue
from tutorbot_language.understanding import Cause, Clarification, Decision, Understanding


def doubted(understanding: Understanding, catalogue: Catalogue) -> Understanding:
    """A request to move becomes a yes or no question. Anything else is unchanged."""
    moves = any(catalogue.moves(step.intent) for step in understanding.steps)
    if understanding.cause is not Cause.UNDERSTOOD or not moves:
        return understanding
    return replace(
        understanding,
        decision=Decision.CLARIFY,
        steps=(),
        cause=Cause.LOW_CONFIDENCE,
        reason="the recogniser is not sure that it heard this",
        clarification=Clarification(understanding.steps),
    )

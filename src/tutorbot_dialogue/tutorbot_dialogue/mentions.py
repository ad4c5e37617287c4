"""Settles "it" and "the other one" from what was talked about last."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from tutorbot_language.understanding import Clarification
from tutorbot_language.vocabulary import Vocabulary
from tutorbot_runtime.steps import Step

# Further back than this, a speaker would name the thing again.
_MEMORY_STEPS = 4
_MEMORY_S = 300.0


@dataclass(frozen=True)
class _Mention:
    step: Step
    offered: Sequence[str]
    when: float


class Mentions:
    def __init__(self) -> None:
        self._recent: deque[_Mention] = deque(maxlen=_MEMORY_STEPS)

    def note(self, steps: Sequence[Step], now: float, offered: Sequence[str] = ()) -> None:
        """`offered` is what the speaker chose between, if they were asked."""
        self._recent.extendleft(_Mention(step, offered, now) for step in steps)

    def resolve(self, doubt: Clarification, vocabulary: Vocabulary, now: float) -> str | None:
        """Only the last step about that sort of thing counts: an earlier one would be a guess."""
        for mention in self._recent:
            step = mention.step
            possible = {v for slot in step.slots for v in vocabulary.slot_values(step.intent, slot)}
            if now - mention.when < _MEMORY_S and possible & set(doubt.options):
                return _meant(doubt, mention, vocabulary)
        return None


def _meant(doubt: Clarification, mention: _Mention, vocabulary: Vocabulary) -> str | None:
    slots = mention.step.slots
    # After "put the red cube on the blue one", "it" is the cube that was moved.
    in_order = [slots.get(doubt.slot), *slots.values()]
    named = [str(value) for value in in_order if value in doubt.options]
    if named and doubt.reference == "it":
        return named[0]
    if named and doubt.reference == "other":
        others = [option for option in doubt.options if option not in named]
        kinds = {_kind(value, vocabulary) for value in named}
        for group in (
            others,
            [option for option in others if option in mention.offered],
            [option for option in others if _kind(option, vocabulary) in kinds],
        ):
            if len(group) == 1:
                return group[0]
    return None


def _kind(value: str, vocabulary: Vocabulary) -> str:
    return vocabulary.name(value, "en").rpartition(" ")[2]

"""Settles "it" and "the other one" from what was talked about last."""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass

from tutorbot_language.grammar import Grammar
from tutorbot_language.understanding import Clarification
from tutorbot_runtime.steps import Step

# Further back than this, a speaker would name the thing again.
_MEMORY_STEPS = 4
_MEMORY_S = 300.0
_HANDS = 2


@dataclass(frozen=True)
class _Mention:
    step: Step
    offered: Sequence[str]
    when: float


class Mentions:
    def __init__(self) -> None:
        self._recent: deque[_Mention] = deque(maxlen=_MEMORY_STEPS)
        # By slot, the values that no step has used up, as "put" uses up what was picked.
        self._taken: dict[str, deque[str | float]] = defaultdict(lambda: deque(maxlen=_HANDS))

    def note(self, step: Step, grammar: Grammar, now: float, offered: Sequence[str] = ()) -> Step:
        """Gives the step back, with "it" named unless that is something the robot was told to take.

        `offered` is what the speaker chose between, if they were asked.
        """
        implied = grammar.implied_slots(step.intent)
        meant = dict(step.slots)
        for slot in implied:
            if taken := self._taken[slot]:
                if meant.setdefault(slot, taken[-1]) in taken:
                    taken.remove(meant[slot])
            elif step.slots and slot not in meant:
                options = set(grammar.slot_values(step.intent, slot)) - {*step.slots.values()}
                doubt = Clarification((step,), 0, slot, tuple(map(str, options)), "it")
                if value := self.resolve(doubt, grammar, now):
                    meant[slot] = value
                    step = Step(step.intent, meant)
        for slot, named in step.slots.items():
            if slot not in implied and named not in self._taken[slot]:
                self._taken[slot].append(named)
        self._recent.appendleft(_Mention(Step(step.intent, meant), offered, now))
        return step

    def resolve(self, doubt: Clarification, grammar: Grammar, now: float) -> str | None:
        """Only the last step about that sort of thing counts: an earlier one would be a guess."""
        for mention in self._recent:
            step = mention.step
            possible = {v for slot in step.slots for v in grammar.slot_values(step.intent, slot)}
            if now - mention.when < _MEMORY_S and possible & set(doubt.options):
                return _meant(doubt, mention, grammar)
        return None


def _meant(doubt: Clarification, mention: _Mention, grammar: Grammar) -> str | None:
    slots = mention.step.slots
    # After "put the red cube on the blue one", "it" is the cube that was moved.
    in_order = [slots.get(doubt.slot), *slots.values()]
    named = [str(value) for value in in_order if value in doubt.options]
    if named and doubt.reference == "it":
        return named[0]
    if named and doubt.reference == "other":
        others = [option for option in doubt.options if option not in named]
        kinds = {_kind(value, grammar) for value in named}
        for group in (
            others,
            [option for option in others if option in mention.offered],
            [option for option in others if _kind(option, grammar) in kinds],
        ):
            if len(group) == 1:
                return group[0]
    return None


def _kind(value: str, grammar: Grammar) -> str:
    return grammar.name(value, "en").rpartition(" ")[2]

"""Decides what to say of a sentence that the catalogue's words do not account for."""

from tutorbot_language.catalogue import Form
from tutorbot_language.parsing.automaton import Span
from tutorbot_language.parsing.clauses import MASK, Clause, Scene
from tutorbot_language.parsing.drafts import Draft, Part
from tutorbot_language.parsing.mentions import Mention
from tutorbot_language.parsing.outline import outline
from tutorbot_language.parsing.parser import Parser
from tutorbot_language.text import join
from tutorbot_language.understanding import Cause, Decision, Verdict

_COURTESIES = ("requests", "polite", "request_tags", "modals", "fillers")
_OBJECTIONS = {
    "negation": (Cause.NEGATED, "'{}' says that something is not to be done"),
    "condition": (Cause.CONDITIONAL, "'{}' makes this depend on a condition"),
    "time": (Cause.CONDITIONAL, "'{}' puts this at another time than now"),
    "statement": (Cause.NOT_A_REQUEST, "'{}' makes this a statement, a question or a report"),
    "unsupported": (Cause.UNSUPPORTED, "'{}' is not something that the robot can do"),
}
UNLIKE_ANY = Verdict(Cause.UNKNOWN_COMMAND, "this is like none of the examples")


class Guess:
    """Never carries anything out: at best it asks whether the nearest example was meant."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._pieces = outline(scene)

    @property
    def core(self) -> tuple[str, ...]:
        """The sentence as the examples are written: no courtesies, and values masked."""
        return tuple(
            word
            for piece in self._pieces
            if piece.label not in _COURTESIES
            for word in ((MASK,) if _is_value(piece) else self._words(piece))
        )

    def verdict(self, parser: Parser, nearest: Form, is_near: bool) -> Verdict:
        names_something = any(map(_is_value, self._pieces))
        if unknown := parser.read_with_unknown_things(self._scene):
            return unknown
        if objection := self.objection(is_near or names_something):
            return objection
        if not is_near:
            return UNLIKE_ANY
        filled: dict[str, Mention] = {}
        for piece in self._pieces:
            if _is_value(piece):
                free = (s for s in nearest.slots.values() if s.name not in {*filled, *nearest.sets})
                rivals = [
                    s.label
                    for s in self._scene.mentions[piece.start]
                    if s.end == piece.end and not s.doubtful
                ]
                fitting = [(slot.name, each) for slot in free for each in rivals if each.fits(slot)]
                if not fitting:
                    return UNLIKE_ANY
                filled.update(fitting[:1])
        part = Part("do", Clause(nearest, tuple(filled.items())))
        verdict = parser.settler.verdict(Draft((part,), doubtful=True))
        question = verdict.clarification
        is_whole = question and all(
            slot.name in question.steps[0].slots for slot in nearest.slots.values() if slot.required
        )
        if verdict.cause.decision is Decision.CLARIFY and is_whole:
            reason = f"this is like an example of {nearest}, but not all of its words are known"
            return Verdict(Cause.UNSURE, reason, clarification=question)
        return verdict if verdict.cause is Cause.OUT_OF_RANGE else UNLIKE_ANY

    def objection(
        self, is_about_commands: bool, excused: frozenset[str] = frozenset()
    ) -> Verdict | None:
        # "I don't like maths" is conversation, whatever else it holds.
        order = list(_OBJECTIONS) if is_about_commands else ["statement", "unsupported"]
        for label in order:
            for piece in self._pieces:
                if piece.label == label and label not in excused:
                    cause, reason = _OBJECTIONS[label]
                    return Verdict(cause, reason.format(join(self._words(piece))))
        return None

    def _words(self, piece: Span[Mention | str]) -> tuple[str, ...]:
        return self._scene.sentence.words(piece.start, piece.end)


def _is_value(piece: Span[Mention | str]) -> bool:
    return isinstance(piece.label, Mention) and piece.label.kind is not None

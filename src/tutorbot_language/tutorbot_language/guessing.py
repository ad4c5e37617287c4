"""Decides what to say of a sentence that the catalogue's words do not account for."""

from tutorbot_language.catalogue import Form
from tutorbot_language.parsing.automaton import Span
from tutorbot_language.parsing.clauses import MASK, Clause, Scene
from tutorbot_language.parsing.drafts import Draft, Part
from tutorbot_language.parsing.mentions import Mention
from tutorbot_language.parsing.outline import outline
from tutorbot_language.parsing.parser import Parser
from tutorbot_language.text import join
from tutorbot_language.understanding import STOP, Cause, Clarification, Verdict
from tutorbot_language.vocabulary import Vocabulary

ASK_SCORE = 0.6
# Similarity alone is enough to act on only for an intent that moves nothing, and only if it is high.
ACT_SCORE, ACT_LEAD, ACT_WORDS = 0.75, 0.15, 3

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
    """Never moves the robot: at best it asks whether the nearest example was meant."""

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

    def verdict(self, vocabulary: Vocabulary, nearest: Form, score: float, lead: float) -> Verdict:
        """`lead` is how much nearer the nearest form is than any of another meaning."""
        is_near, parser = score >= ASK_SCORE, vocabulary.parser
        objection = self.objection(is_near or any(map(_is_value, self._pieces)))
        question = self._question(parser, nearest) if is_near and not objection else None
        is_plain = score >= ACT_SCORE and lead >= ACT_LEAD and len(self.core) >= ACT_WORDS
        is_harmless = nearest.intent != STOP and not vocabulary.catalogue.moves(nearest.intent)
        if question and is_plain and is_harmless and not nearest.is_indirect:
            reason = f"this is very like an example of {nearest}, which moves nothing"
            return Verdict(Cause.UNDERSTOOD, reason, question.steps)
        if refusal := parser.read_with_unknown_things(self._scene) or objection:
            return refusal
        if question:
            reason = f"this is like an example of {nearest}, but not all of its words are known"
            return Verdict(Cause.UNSURE, reason, clarification=question)
        return UNLIKE_ANY

    def _question(self, parser: Parser, nearest: Form) -> Clarification | None:
        """The step that the sentence would be, if its values fill the form's slots in order."""
        filled: dict[str, Mention] = {}
        for piece in filter(_is_value, self._pieces):
            free = [s for s in nearest.slots.values() if s.name not in {*filled, *nearest.sets}]
            spans = [s for s in self._scene.mentions[piece.start] if s.end == piece.end]
            fitting = [
                (slot.name, span.label)
                for slot in free
                for span in spans
                if span.label.fits(slot) and not span.doubtful
            ]
            if not fitting:
                return None
            filled.update(fitting[:1])
        part = Part("do", Clause(nearest, tuple(filled.items())))
        verdict = parser.settler.verdict(Draft((part,)))
        return Clarification(verdict.steps) if verdict.steps else None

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

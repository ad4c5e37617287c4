"""Decides what to say of a sentence that the catalogue's words do not account for."""

from itertools import combinations

from tutorbot_language.catalogue import Catalogue, Form
from tutorbot_language.parsing.automaton import Span
from tutorbot_language.parsing.clauses import MASK, Clause, Scene
from tutorbot_language.parsing.drafts import Draft, Part
from tutorbot_language.parsing.mention import Mention
from tutorbot_language.parsing.outline import outline
from tutorbot_language.parsing.parser import Parser
from tutorbot_language.parsing.settling import settle
from tutorbot_language.patterns import Hole, is_plain, leaves
from tutorbot_language.text import join
from tutorbot_language.understanding import STOP, Cause, Clarification, Verdict
from tutorbot_language.vocabulary import Vocabulary

ASK_SCORE = 0.6
# A lower score is worth a question if no other meaning comes close.
LONE_ASK_SCORE, LONE_LEAD = 0.45, 0.25
# A high score is enough to act on if the intent moves nothing, or if no word is new.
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
    """No unknown word ever moves the robot: at best it asks if the nearest example was meant."""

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
        parser = vocabulary.parser
        is_near = score >= ASK_SCORE or (score >= LONE_ASK_SCORE and lead >= LONE_LEAD)
        objection = self.objection(is_near or any(map(_is_value, self._pieces)))
        question = (
            self._question(vocabulary.catalogue, nearest) if is_near and not objection else None
        )
        if question and score >= ACT_SCORE and lead >= ACT_LEAD and nearest.intent != STOP:
            is_harmless = not (vocabulary.catalogue.moves(nearest.intent) or nearest.is_indirect)
            if (is_harmless and len(self.core) >= ACT_WORDS) or self._recombines(parser, nearest):
                reason = f"this is very like an example of {nearest}"
                return Verdict(Cause.UNDERSTOOD, reason, question.steps)
        if refusal := parser.read_with_unknown_things(self._scene, nearest.intent) or objection:
            return refusal
        if question:
            reason = f"this is like an example of {nearest}, but not all of its words are known"
            return Verdict(Cause.UNSURE, reason, clarification=question)
        return UNLIKE_ANY

    def _recombines(self, parser: Parser, form: Form) -> bool:
        """Whether the words are those of a few plain examples, in an order that none reverses."""
        if not all(map(is_plain, form.examples)):
            return False
        articles = parser.grammar.articles
        examples = [
            [
                MASK if isinstance(leaf, Hole) else leaf
                for leaf in leaves(each)
                if leaf not in articles
            ]
            for each in parser.examples[form]
        ]
        said = [word for word in self.core if word not in articles]
        orders = {pair for each in examples for pair in combinations(each, 2)}
        return (
            not any(token.asks for token in self._scene.sentence.tokens)
            and said.count(MASK) <= 1
            and any(said[:1] == each[:1] for each in examples)
            and set(said) <= {word for each in examples for word in each}
            and all((b, a) not in orders or (a, b) in orders for a, b in combinations(said, 2))
        )

    def _question(self, catalogue: Catalogue, nearest: Form) -> Clarification | None:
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
        verdict = settle(Draft((part,)), catalogue)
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

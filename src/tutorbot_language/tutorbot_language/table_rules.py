"""The checks on a match with a table, whose examples say nothing of slots or harmless words."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from tutorbot_language.guessing import UNLIKE_ANY, Guess
from tutorbot_language.index import Thresholds
from tutorbot_language.parsing.automaton import Automaton
from tutorbot_language.parsing.clauses import Scene
from tutorbot_language.parsing.outline import outline
from tutorbot_language.parsing.settling import STOPPED
from tutorbot_language.understanding import Cause, Clarification, Verdict
from tutorbot_language.vocabulary import Vocabulary
from tutorbot_runtime.steps import Step

# Enough to show how a label's sentences are worded, and quick to read on first use.
MAX_EXAMPLES = 30


class _Wording(NamedTuple):
    classes: frozenset[str]
    sides: set[tuple[int, int]]  # which member of which group of opposites
    words: set[str]


class TableRules:
    """A negation, a condition or a word's opposite passes only if the label's examples have it."""

    def __init__(self, vocabulary: Vocabulary, thresholds: Thresholds) -> None:
        self._vocabulary, self._thresholds = vocabulary, thresholds
        self._opposites = Automaton(
            (pattern, (group, member))
            for group, members in enumerate(vocabulary.parser.grammar.file.opposites)
            for member, pattern in enumerate(members)
        )
        self._texts = defaultdict(list)
        for text, label in vocabulary.catalogue.rows:
            self._texts[label].append(text)
        self._examples = cache(self._read_examples)

    def verdict(self, scene: Scene, label: int, score: float, lead: float) -> Verdict:
        if self._vocabulary.stops(scene, []):
            return STOPPED
        if score < self._thresholds.ask:
            return UNLIKE_ANY
        examples = self._examples(label)
        usual = frozenset().union(*(each.classes for each in examples))
        if objection := Guess(scene).objection(True, usual):
            return objection
        steps = (Step(self._vocabulary.catalogue.forms[label].intent),)
        said = self._wording(scene)
        doubt = _difference(said, examples)
        has_new_words = bool(said.words.difference(*(each.words for each in examples)))
        is_far = has_new_words and score < self._thresholds.act
        if not doubt and (is_far or lead < self._thresholds.margin):
            doubt = "no label is clearly the nearest"
        if doubt:
            return Verdict(Cause.UNSURE, doubt, clarification=Clarification(steps))
        return Verdict(Cause.UNDERSTOOD, "this is clearly nearest to one label", steps)

    def _read_examples(self, label: int) -> list[_Wording]:
        scenes = map(self._vocabulary.scene, self._texts[label][:MAX_EXAMPLES])
        return [self._wording(scene) for scene in scenes if scene]

    def _wording(self, scene: Scene) -> _Wording:
        pieces = outline(scene)
        classes = {piece.label for piece in pieces if isinstance(piece.label, str)}
        if scene.has_after(1, "then"):
            classes.add("then")
        words = {
            scene.sentence.tokens[piece.start].text
            for piece in pieces
            if piece.label in ("word", "unsupported")
        }
        sides = {span.label for spans in self._opposites.find(scene.sentence) for span in spans}
        return _Wording(frozenset(classes), sides, words - self._vocabulary.parser.grammar.articles)


def _difference(said: _Wording, examples: list[_Wording]) -> str:
    """What sets the sentence apart from all of the label's examples, if that may matter."""
    if not examples:
        return ""
    classes, sides, words = zip(*examples, strict=True)
    usual_sides = set().union(*sides)
    groups = {group for group, _ in usual_sides}
    if any(side not in usual_sides and side[0] in groups for side in said.sides):
        return "a word is the opposite of one in the nearest label's examples"
    if said.words.difference(*words) and set.intersection(*words) - said.words:
        return "a new word stands in for one that all of the nearest label's examples have"
    if "then" in said.classes.difference(*classes):
        return "this may ask for more than one thing"
    return ""

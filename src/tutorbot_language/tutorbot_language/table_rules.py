"""The checks on a match with a table, whose examples say nothing of slots or harmless words."""

from functools import cache

from tutorbot_language.guessing import Guess
from tutorbot_language.parsing.automaton import Automaton
from tutorbot_language.parsing.clauses import Scene
from tutorbot_language.parsing.grammar import OBJECTIONS
from tutorbot_language.parsing.outline import outline
from tutorbot_language.understanding import Verdict
from tutorbot_language.vocabulary import Vocabulary

# Enough to show how a label's sentences are worded, and quick to read on first use.
MAX_EXAMPLES = 40


class TableRules:
    """A negation, a condition or a word's opposite is let through only if the label's examples have it."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._opposites = Automaton(
            (pattern, (group, member))
            for group, members in enumerate(vocabulary.parser.grammar.file.opposites)
            for member, pattern in enumerate(members)
        )
        self._habits = cache(self._read_habits)

    def objection(self, scene: Scene, label: int) -> Verdict | None:
        classes, _ = self._habits(label)
        return Guess(scene).objection(True, classes)

    def contradicts(self, scene: Scene, label: int) -> bool:
        _, usual = self._habits(label)
        groups = {group for group, _ in usual}
        return any(each not in usual and each[0] in groups for each in self._sides(scene))

    def _read_habits(self, label: int) -> tuple[frozenset[str], set[tuple[int, int]]]:
        texts = [text for text, each in self._vocabulary.catalogue.rows if each == label]
        scenes = list(filter(None, map(self._vocabulary.scene, texts[:MAX_EXAMPLES])))
        classes = frozenset(
            each
            for scene in scenes
            for each in OBJECTIONS
            if each in [p.label for p in outline(scene)]
        )
        return classes, {side for scene in scenes for side in self._sides(scene)}

    def _sides(self, scene: Scene) -> set[tuple[int, int]]:
        return {span.label for spans in self._opposites.find(scene.sentence) for span in spans}

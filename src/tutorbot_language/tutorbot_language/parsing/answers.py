"""Reads the short answers to the robot's questions."""

from collections.abc import Iterator, Sequence

from tutorbot_language.parsing.automaton import Automaton, Span
from tutorbot_language.parsing.clauses import Scene
from tutorbot_language.parsing.grammar import Grammar
from tutorbot_language.patterns import Pattern, leaves

_PADDING = ("fillers", "polite", "answer_fillers", "determiners", "stand_ins")


class AnswerReader:
    """An answer counts only if it is all that was said."""

    def __init__(self, grammar: Grammar, names: list[tuple[Pattern, str]]) -> None:
        # Part of a name is enough to tell options apart: "left", for "left hand".
        parts = {(word, value) for pattern, value in names for word in leaves(pattern)}
        self._parts = Automaton(((word,), value) for word, value in parts)
        ordinals = grammar.file.ordinals.items()
        self._ordinals = Automaton((each, n) for n, patterns in ordinals for each in patterns)

    def yes_or_no(self, scene: Scene) -> bool | None:
        if any(token.asks for token in scene.sentence.tokens):
            return None
        answers = [
            label == "yes"
            for label in ("yes", "no")
            for start in _reach(scene, 0, _PADDING)
            for word in scene.classes.at(start, label)
            if len(scene.sentence) in _reach(scene, word.end, (*_PADDING, label))
        ]
        # "Okay, no" fits only "no", since "okay" is a filler too.
        return answers[0] if len(set(answers)) == 1 else None

    def choose(self, scene: Scene, options: Sequence[str]) -> str | None:
        padding = (*_PADDING, "links")
        chosen = set()
        denials = [
            word.end for word in scene.classes.at(0, "denials") if scene.sentence.pause_at(word.end)
        ]
        for start in _reach(scene, max(denials, default=0), (*padding, "corrections")):
            negated = [
                end
                for word in scene.classes.at(start, "exclusions")
                if not scene.sentence.pause_at(word.end)
                if not scene.has_after(word.end, "negation")
                for end in _reach(scene, word.end, padding)
            ]
            for at in (start, *negated):
                for span in self._choices(scene, at, options):
                    if len(scene.sentence) in _reach(scene, span.end, padding):
                        named = span.label if at == start else set(options) - span.label
                        chosen.add(frozenset(named if span.label else ()))
        single = {next(iter(each)) for each in chosen if len(each) == 1}
        return single.pop() if len(single) == 1 else None

    def _choices(self, scene: Scene, at: int, options: Sequence[str]) -> Iterator[Span[set[str]]]:
        for span in scene.mentions[at]:
            if not (span.doubtful or span.label.more or span.label.reference):
                yield Span(at, span.end, set(span.label.options) & set(options))
        sharing = {span.label for span in self._parts.find(scene.sentence)[at]} & set(options)
        if sharing and not any(scene.classes.at(at, *_PADDING)):
            yield Span(at, at + 1, sharing)
        for ordinal in self._ordinals.find(scene.sentence)[at]:
            if options and ordinal.label <= len(options):
                yield Span(at, ordinal.end, {options[ordinal.label - (ordinal.label > 0)]})


def _reach(scene: Scene, start: int, labels: tuple[str, ...]) -> set[int]:
    """The positions that words of these classes lead to."""
    reached = {start}
    for at in range(start, len(scene.sentence)):
        if at in reached:
            reached |= {span.end for span in scene.classes.at(at, *labels) if not span.doubtful}
    return reached

"""Reads the short answers to the robot's questions."""

from collections.abc import Iterator, Sequence

from tutorbot_language.annotation import AnnotatedSentence
from tutorbot_language.lexical.automaton import Automaton, Span
from tutorbot_language.lexical.lexicon import Lexicon
from tutorbot_language.patterns import Pattern, leaves

_PADDING = ("fillers", "polite", "answer_fillers", "determiners", "stand_ins")


class AnswerReader:
    """An answer counts only if it is all that was said."""

    def __init__(self, lexicon: Lexicon, names: list[tuple[Pattern, str]]) -> None:
        # Part of a name is enough to tell options apart: "left", for "left hand".
        parts = {(word, value) for pattern, value in names for word in leaves(pattern)}
        self._parts = Automaton(((word,), value) for word, value in parts)
        ordinals = lexicon.file.ordinals.items()
        self._ordinals = Automaton((each, n) for n, patterns in ordinals for each in patterns)

    def yes_or_no(self, sentence: AnnotatedSentence) -> bool | None:
        if any(token.asks for token in sentence.tokens):
            return None
        answers = [
            label == "yes"
            for label in ("yes", "no")
            for start in _reach(sentence, 0, _PADDING)
            for word in sentence.classes.at(start, label)
            if len(sentence) in _reach(sentence, word.end, (*_PADDING, label))
        ]
        # "Okay, no" fits only "no", since "okay" is a filler too.
        return answers[0] if len(set(answers)) == 1 else None

    def choose(self, sentence: AnnotatedSentence, options: Sequence[str]) -> str | None:
        padding = (*_PADDING, "links")
        chosen = set()
        denials = [
            word.end for word in sentence.classes.at(0, "denials") if sentence.pause_at(word.end)
        ]
        for start in _reach(sentence, max(denials, default=0), (*padding, "corrections")):
            negated = [
                end
                for word in sentence.classes.at(start, "exclusions")
                if not sentence.pause_at(word.end)
                if not sentence.has(word.end, len(sentence), "negation")
                for end in _reach(sentence, word.end, padding)
            ]
            for at in (start, *negated):
                for span in self._choices(sentence, at, options):
                    if len(sentence) in _reach(sentence, span.end, padding):
                        named = span.label if at == start else set(options) - span.label
                        chosen.add(frozenset(named if span.label else ()))
        single = {next(iter(each)) for each in chosen if len(each) == 1}
        return single.pop() if len(single) == 1 else None

    def _choices(
        self, sentence: AnnotatedSentence, at: int, options: Sequence[str]
    ) -> Iterator[Span[set[str]]]:
        for span in sentence.mentions[at]:
            if not (span.doubtful or span.label.more or span.label.reference):
                yield Span(at, span.end, set(span.label.options) & set(options))
        sharing = {span.label for span in self._parts.find(sentence)[at]} & set(options)
        if sharing and not any(sentence.classes.at(at, *_PADDING)):
            yield Span(at, at + 1, sharing)
        for ordinal in self._ordinals.find(sentence)[at]:
            if options and ordinal.label <= len(options):
                yield Span(at, ordinal.end, {options[ordinal.label - (ordinal.label > 0)]})


def _reach(sentence: AnnotatedSentence, start: int, labels: tuple[str, ...]) -> set[int]:
    """The positions that words of these classes lead to."""
    reached = {start}
    for at in range(start, len(sentence)):
        if at in reached:
            reached |= {span.end for span in sentence.classes.at(at, *labels) if not span.doubtful}
    return reached

"""The words of the languages themselves, whatever the catalogue: courtesies, links, negations."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from tutorbot_language.lexical.automaton import Automaton, Sentence, Span
from tutorbot_language.patterns import Pattern, samples
from tutorbot_language.schema import LanguageFile, load_language
from tutorbot_runtime.paths import config_file

# Words of these classes are never skipped. They also tell why a sentence is no request.
OBJECTIONS = ("negation", "condition", "time", "statement")


def language_file() -> LanguageFile:
    path = config_file("language.yaml")
    return _load(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=1)
def _load(path: Path, _version: int) -> LanguageFile:
    return load_language(path)


class Classes:
    """Where each class of words occurs in one sentence."""

    def __init__(self, found: list[list[Span[str]]]) -> None:
        spans = [span for each in found for span in each if not span.cost]
        self._whole = [span for span in spans if span.label in (*OBJECTIONS, "compounds")]
        self._found = found
        self.starting = [[span for span in each if self.allows(span)] for each in found]

    def allows(self, span: Span[object], labels: tuple[str, ...] = ()) -> bool:
        """A phrase may hold a whole objection, as 能不能 holds 不, but not take a bite from one."""
        return not any(
            each.start < span.end
            and span.start < each.end
            and (each.start < span.start or span.end < each.end)
            for each in self._whole
            if not labels or each.label in labels
        )

    def at(self, position: int, *labels: str) -> list[Span[str]]:
        return [span for span in self.starting[position] if span.label in labels]

    def within(self, start: int, end: int, *labels: str) -> Iterator[Span[str]]:
        """The phrases that begin in this stretch, as written, even if they overlap an objection."""
        spans = (span for each in self._found[start:end] for span in each)
        return (span for span in spans if span.label in labels and not span.cost)

    def has(self, span: Span[str], label: str) -> bool:
        """Whether the same words are also of the class `label`."""
        return any(each.end == span.end for each in self.at(span.start, label))

    def skip(self, at: int, *labels: str) -> int:
        """The position after as many words of these classes as there are."""
        while ends := [span.end for span in self.at(at, *labels)]:
            at = max(ends)
        return at

    def fixed_positions(self) -> set[int]:
        return {at for span in self._whole for at in range(span.start, span.end)}


class Lexicon:
    def __init__(self, additions: Mapping[str, list[Pattern]]) -> None:
        """`additions` are a catalogue's own members of the classes."""
        self.file = file = language_file()
        self._members = [
            (pattern, name)
            for table in (file.classes, additions)
            for name, patterns in table.items()
            for pattern in patterns
        ]
        self.automaton = Automaton(self._members)
        self._opposites = Automaton(
            (pattern, (group, side))
            for group, sides in enumerate(file.opposites)
            for side, pattern in enumerate(sides)
        )
        self.articles = frozenset(file.articles)

    def words(self, *labels: str) -> set[str]:
        """The phrases of these classes that are a single word."""
        phrases = (s for pattern, name in self._members if name in labels for s in samples(pattern))
        return {str(each[0]).replace("'", "") for each in phrases if len(each) == 1}

    def sides(self, sentence: Sentence, start: int, end: int) -> set[tuple[int, int]]:
        """Which members of which groups of opposites these words hold."""
        return {s.label for at in range(start, end) for s in self._opposites.starting(sentence, at)}

"""The words of the languages themselves, whatever the catalogue: courtesies, links, negations."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path

from tutorbot_language.parsing.automaton import Automaton, Sentence, Span
from tutorbot_language.patterns import Pattern, samples
from tutorbot_language.schema import LanguageFile
from tutorbot_language.text import has_chinese, normalise, simplified
from tutorbot_runtime.paths import config_file
from tutorbot_runtime.yaml_files import load_yaml

# Words of these classes are never skipped. They also tell why a sentence is no request.
OBJECTIONS = ("negation", "condition", "time", "statement")
_NOT_WORD_CLASSES = ("articles", "opposites")


def language_file() -> LanguageFile:
    path = config_file("language.yaml")
    return _load(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=1)
def _load(path: Path, _version: int) -> LanguageFile:
    return load_yaml(path, LanguageFile)


class Classes:
    """Where each class of words occurs in one sentence."""

    def __init__(self, found: list[list[Span[str]]]) -> None:
        spans = [span for each in found for span in each]
        self._objections = [s for s in spans if s.label in OBJECTIONS and not s.cost]
        self._whole = self._objections + [s for s in spans if s.label == "compounds" and not s.cost]
        self._found = found
        self._spans = [[span for span in each if self.allows(span)] for each in found]

    def allows(self, span: Span[str] | Span[None]) -> bool:
        """A phrase may hold a whole objection, as 能不能 holds 不, but not take a bite from one."""
        return not any(
            each.start < span.end
            and span.start < each.end
            and (each.start < span.start or span.end < each.end)
            for each in self._whole
        )

    def at(self, position: int, *labels: str) -> Iterator[Span[str]]:
        return (span for span in self._spans[position] if span.label in labels)

    def raw_at(self, position: int, *labels: str) -> Iterator[Span[str]]:
        """As `at`, with the phrases that overlap an objection too."""
        return (span for span in self._found[position] if span.label in labels)

    def has(self, span: Span[str], label: str) -> bool:
        """Whether the same words are also of the class `label`."""
        return any(each.end == span.end for each in self.at(span.start, label))

    def all_at(self, position: int) -> list[Span[str]]:
        return self._spans[position]

    def fixed_positions(self) -> set[int]:
        return {at for span in self._whole for at in range(span.start, span.end)}

    def objections(self, start: int, end: int) -> list[Span[str]]:
        return [span for span in self._objections if start <= span.start and span.end <= end]


class Grammar:
    def __init__(self, additions: Mapping[str, list[Pattern]]) -> None:
        """`additions` are a catalogue's own members of the classes."""
        self.file = file = language_file()
        classes = {
            name: value
            for name, value in file
            if isinstance(value, list) and name not in _NOT_WORD_CLASSES
        }
        self.automaton = Automaton(
            (pattern, name)
            for table in (classes, additions)
            for name, patterns in table.items()
            for pattern in patterns
        )
        self.articles = frozenset(file.articles)
        self._cantonese = frozenset(normalise(file.cantonese)) - {" "}
        risky = [
            *file.never_misheard,
            *file.negation,
            *file.condition,
            *file.time,
            *additions.get("unsupported", ()),
        ]
        self.protected = {
            word.replace("'", "")
            for pattern in risky
            for word in _whole_phrases(pattern)
        }  # fmt: skip

    def function_words(self) -> set[str]:
        file = self.file
        patterns = (*file.prepositions, *file.then, *file.pronouns, *file.subjects, *file.openers)
        patterns += (*file.retracting, *file.reporting, *file.corrections)
        return {word for pattern in patterns for word in _whole_phrases(pattern)}

    def classes(self, sentence: Sentence) -> Classes:
        return Classes(self.automaton.find(sentence))

    def language(self, text: str) -> str:
        """The language to answer in."""
        characters = [character for character in text if has_chinese(character)]
        if not characters:
            return "en"
        if not self._cantonese.isdisjoint(map(simplified, characters)):
            return "yue"
        return "zh" if all(simplified(each) == each for each in characters) else "zh-Hant"


def _whole_phrases(pattern: Pattern) -> list[str]:
    """The pattern's phrases that are a single word."""
    return [word for sample in samples(pattern) if len(sample) == 1 for word in map(str, sample)]

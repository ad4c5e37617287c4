"""The notation of examples and word lists: `(one|other)`, `[optional]` and `{placeholder}`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from tutorbot_language.text import tokenise

MAX_CHARACTERS = 3000
MAX_DEPTH = 6

_SYNTAX = re.compile(r"(\{[^{}]*\}|[()\[\]|{}])")
_CLOSING = {"(": ")", "[": "]"}


@dataclass(frozen=True)
class Hole:
    name: str


@dataclass(frozen=True)
class Choice:
    alternatives: tuple["Pattern", ...]


Pattern = tuple[str | Hole | Choice, ...]


def parse(source: str) -> Pattern:
    """Raises ValueError with a message for the catalogue's author."""
    if len(source) > MAX_CHARACTERS:
        raise ValueError(f"longer than the limit of {MAX_CHARACTERS} characters")
    alternatives = _alternatives(iter(_SYNTAX.split(source)), "", 0)
    pattern = alternatives[0] if len(alternatives) == 1 else (Choice(alternatives),)
    if can_be_empty(pattern):
        raise ValueError(f"'{source}' needs a word that is not optional")
    return pattern


def _alternatives(parts: Iterator[str], closing: str, depth: int) -> tuple[Pattern, ...]:
    if depth > MAX_DEPTH:
        raise ValueError(f"brackets are nested more than {MAX_DEPTH} deep")
    found: list[list[str | Hole | Choice]] = [[]]
    for part in parts:
        if closing and part == closing:
            break
        if part in _CLOSING:
            inner = _alternatives(parts, _CLOSING[part], depth + 1)
            found[-1].append(Choice((*inner, ()) if part == "[" else inner))
        elif part == "|":
            found.append([])
        elif part in (")", "]", "{", "}"):
            raise ValueError(f"'{part}' has no partner")
        elif part.startswith("{"):
            found[-1].append(Hole(part[1:-1].strip()))
        else:
            found[-1] += _words(part)
    else:
        if closing:
            raise ValueError(f"'{closing}' is missing")
    return tuple(map(tuple, found))


@lru_cache(maxsize=10_000)
def _words(text: str) -> tuple[str, ...]:
    return tuple(token.text for token in tokenise(text))


def is_plain(pattern: Pattern) -> bool:
    return all(isinstance(item, str) for item in pattern)


def can_be_empty(pattern: Pattern) -> bool:
    return all(
        isinstance(item, Choice) and any(map(can_be_empty, item.alternatives)) for item in pattern
    )


def leaves(pattern: Pattern) -> Iterator[str | Hole]:
    for item in pattern:
        if isinstance(item, Choice):
            for alternative in item.alternatives:
                yield from leaves(alternative)
        else:
            yield item


def samples(pattern: Pattern) -> list[tuple[str | Hole, ...]]:
    """A few of the pattern's sentences, among which every alternative occurs."""
    columns = [
        [sample for alternative in item.alternatives for sample in samples(alternative)]
        if isinstance(item, Choice)
        else [(item,)]
        for item in pattern
    ]
    # Each alternative is shown in the plainest company: first choices, and no optional words.
    plainest = [() if () in column else column[0] for column in columns]
    rows = [plainest] + [
        [*plainest[:index], part, *plainest[index + 1 :]]
        for index, column in enumerate(columns)
        for part in column
    ]
    return list(dict.fromkeys(tuple(leaf for part in row for leaf in part) for row in rows))


def runs(pattern: Pattern) -> Iterator[tuple[str, ...]]:
    """Each stretch of plain words between the pattern's brackets and placeholders."""
    run: list[str] = []
    for item in (*pattern, Hole("")):
        if isinstance(item, str):
            run.append(item)
            continue
        if run:
            yield tuple(run)
        run = []
        if isinstance(item, Choice):
            for alternative in item.alternatives:
                yield from runs(alternative)

"""The schemas of the files in data/, each read on first need."""

from functools import cache
from pathlib import Path

from tutorbot_runtime.yaml_files import Schema, load_yaml
from tutorbot_tutor.lesson import Text, Word

DATA = Path(__file__).with_name("data")


class Entry(Word):
    """One sense of a word. `also` has other Chinese for it, between spaces."""

    example: str = ""
    also: str = ""


class _Glossary(Schema):
    words: list[Entry]


class Note(Schema):
    about: list[str]
    says: str
    grammar: str = ""  # the lessons' point that it explains


class Notes(Schema):
    notes: list[Note]
    opposites: list[tuple[str, str]]
    uncountable: str
    forms: dict[str, dict[str, str]]
    instructions: dict[str, Text]
    openers: dict[str, Text]


class _Replies(Schema):
    replies: dict[str, str]


@cache
def glossary() -> list[Entry]:
    return load_yaml(DATA / "glossary.yaml", _Glossary).words


@cache
def notes() -> Notes:
    return load_yaml(DATA / "notes.yaml", Notes)


def phrase(name: str, /, **parts: str) -> str:
    return _replies()[name].format(**parts)


@cache
def _replies() -> dict[str, str]:
    return load_yaml(DATA / "replies.yaml", _Replies).replies

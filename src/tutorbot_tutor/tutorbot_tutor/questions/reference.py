"""The schemas of the files in data/, each read on first need."""

from functools import cache
from pathlib import Path

from tutorbot_language.text import simplified
from tutorbot_runtime.tables import read_table
from tutorbot_runtime.yaml_files import Schema, load_yaml
from tutorbot_tutor.lesson import Text, Word

DATA = Path(__file__).with_name("data")

_LONG_LETTERS = 7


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
    families: str
    synonyms: list[list[str]]
    terms: dict[str, str]
    always_plural: str
    forms: dict[str, dict[str, str]]
    instructions: dict[str, Text]
    openers: dict[str, Text]


class _Replies(Schema):
    replies: dict[str, str]


@cache
def glossary() -> list[Entry]:
    return load_yaml(DATA / "glossary.yaml", _Glossary).words


@cache
def entries() -> list[Entry]:
    """The glossary's, and then those of the larger dictionary, which have no examples."""
    rows = read_table(DATA / "dictionary.tsv", ["word", "chinese", "definition"])
    return [*glossary(), *(_entry(**row) for _, row in rows)]


def _entry(word: str, chinese: str, definition: str) -> Entry:
    first, _, also = chinese.partition(" ")
    names = {"zh-Hant": first, "zh": "".join(map(simplified, first)), "also": also}
    return Entry.model_validate({"word": word, "definition": definition, **names})


@cache
def notes() -> Notes:
    return load_yaml(DATA / "notes.yaml", Notes)


def note_on(*terms: str) -> Note | None:
    """Only one that explains every one of them."""
    wanted = set(map(_term, terms))
    fitting = (each for each in notes().notes if wanted <= set(each.about))
    # The exact note if there is one, and otherwise the first, which is the most basic.
    found = min(fitting, key=lambda each: len(each.about) > len(wanted), default=None)
    return found if len(wanted) == len(terms) else None


def _term(text: str) -> str:
    """The name that the notes have for it: "present simple" for "the simple present tense"."""
    known = {term for note in notes().notes for term in note.about}
    text = text.lower()
    bare = text.removeprefix("the ")
    # "Besides" is no plural, but "phrasal verbs" and "conditionals" are.
    is_grammar = " " in bare or len(bare) > _LONG_LETTERS
    for each in (text, bare, bare.removesuffix(" tense"), bare.removesuffix("s" * is_grammar)):
        if each in known or each in notes().terms:
            return each if each in known else notes().terms[each]
    return text


def phrase(name: str, /, **parts: str) -> str:
    return _replies()[name].format(**parts)


@cache
def _replies() -> dict[str, str]:
    return load_yaml(DATA / "replies.yaml", _Replies).replies

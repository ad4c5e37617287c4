"""LemmInflect's two tables, read from a copy: it imports spaCy, and parses them at every start."""

import json
from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path

from tutorbot_runtime.models import cached_model

Spellings = dict[str, list[str]]


def headwords_of(word: str) -> Spellings:
    """The headwords of which the word may be a form, by part of speech: {"VERB": ["go"]}."""
    return _look_up("headwords", word)


def forms_of(headword: str) -> Spellings:
    """By Penn Treebank tag: {"VBD": ["went"]}."""
    return _look_up("forms", headword)


def all_headwords() -> Iterable[str]:
    return _table("forms")


def _look_up(table: str, word: str) -> Spellings:
    found: Spellings = json.loads(_table(table).get(word.lower(), "{}"))
    return found


@cache
def _table(name: str) -> dict[str, str]:
    """Entries stay JSON text until they are asked for, since few ever are."""
    folder = cached_model(f"word-forms-{version('lemminflect')}", _copy)
    table: dict[str, str] = json.loads((folder / f"{name}.json").read_bytes())
    return table


def _copy(folder: Path) -> None:
    from lemminflect import config, getAllInflections, getAllLemmas
    from lemminflect.codecs.InflectionLUCodec import InflectionLUCodec
    from lemminflect.codecs.LemmaLUCodec import LemmaLUCodec
    from lemminflect.codecs.OverridesCodec import OverridesCodec

    words = {
        *LemmaLUCodec.load(config.lemma_lu_fn),
        *OverridesCodec.load(config.lemma_overrides_fn),
        *InflectionLUCodec.load(config.inflection_lu_fn),
        *OverridesCodec.load(config.infl_overrides_fn),
    }
    for name, look_up in (("headwords", getAllLemmas), ("forms", getAllInflections)):
        entries = {word: look_up(word) for word in map(str.lower, words)}
        table = {word: json.dumps(entry) for word, entry in entries.items() if entry}
        (folder / f"{name}.json").write_text(json.dumps(table))

"""Names of people and places, which the network knows only as placeholders such as <girl1>."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from tutorbot_runtime.yaml_files import Schema, load_yaml

DATA = Path(__file__).with_name("data")
PLACEHOLDER_TAGS = {
    "<boy1>": ("NAME", "MALE"),
    "<boy2>": ("NAME", "MALE"),
    "<girl1>": ("NAME", "FEMALE"),
    "<girl2>": ("NAME", "FEMALE"),
    "<city1>": ("PLACE",),
    "<country1>": ("PLACE",),
    "<language1>": ("LANGUAGE",),
}

# For text that only a model reads.
USUAL_CAST = {"<boy1>": "Tom", "<boy2>": "Ben", "<girl1>": "Mary", "<girl2>": "Lucy"}
USUAL_CAST |= {"<city1>": "Boston", "<country1>": "Australia", "<language1>": "French"}


class _Names(Schema):
    found: dict[str, str]
    said: dict[str, str]
    capitalised: str


@cache
def _names() -> _Names:
    return load_yaml(DATA / "names.yaml", _Names)


@cache
def _kinds() -> dict[str, str]:
    # Other places stay as they are, since what is said of them is seldom true of any place.
    people = [(kind, _names().said[kind]) for kind in ("boy", "girl")]
    lists = [*_names().found.items(), *people]
    return {name: kind for kind, names in lists for name in names.split()}


@cache
def capitalised() -> dict[str, str]:
    """The spelling of each lower-case word that is always written with a capital."""
    return {word.lower(): word for word in _names().capitalised.split()}


def names_to_say(kind: str) -> list[str]:
    return [name.replace("_", " ") for name in _names().said[kind].split()]


def placeholder_for(name: str) -> str | None:
    """For any name that the generator itself might say."""
    return next((f"<{kind}1>" for kind in _names().said if name in names_to_say(kind)), None)


def hide_names(words: Sequence[str], cast: dict[str, str]) -> Iterator[str]:
    """Replaces known names, and records in `cast` which name each placeholder stands for."""
    for word in words:
        if kind := _kinds().get(word):
            placeholder = next((held for held, name in cast.items() if name == word), None)
            word, name = placeholder or f"<{kind}{1 + sum(kind in held for held in cast)}>", word
            cast[word] = name
        yield word


def draw_cast(rng: np.random.Generator, given: dict[str, str]) -> dict[str, str]:
    """A different name for every placeholder, keeping those that are given."""
    cast = dict(given)
    for placeholder in PLACEHOLDER_TAGS:
        free = [name for name in names_to_say(placeholder[1:-2]) if name not in cast.values()]
        cast.setdefault(placeholder, free[rng.integers(len(free))])
    return cast

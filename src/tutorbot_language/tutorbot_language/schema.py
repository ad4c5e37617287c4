"""The formats of commands.yaml and language.yaml."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    model_validator,
)

from tutorbot_language.patterns import MAX_CHARACTERS, Pattern, parse
from tutorbot_runtime.layered_config import Layer, checked, load_layers
from tutorbot_runtime.paths import default_config_file
from tutorbot_runtime.yaml_files import Schema, load_yaml, mistake

Language = Literal["en", "zh", "zh-Hant", "yue"]
Certainty = Literal["normal", "high", "exact"]

_LIST = re.compile(r"<(\w+)>")


def _pattern(source: object) -> Pattern:
    if not isinstance(source, str):
        raise ValueError('must be text: put "quotes" around a line that starts with { or [')
    if unknown := _LIST.search(source):
        raise ValueError(f"{unknown[0]} is not under lists")
    return parse(source)


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value] if value else []


def _in_english(value: Any) -> Any:
    return value if isinstance(value, dict) else {"en": value}


def _value(value: Any) -> Any:
    return value if isinstance(value, dict) else {"words": value}


def _values(values: Any) -> Any:
    if isinstance(values, list) and all(isinstance(name, str) for name in values):
        return {name: {} for name in values}
    return values


def _slot(slot: Any) -> Any:
    return slot if isinstance(slot, dict) else {"takes": slot}


def _intent(intent: Any) -> Any:
    return intent if isinstance(intent, dict) else {"examples": intent}


# By section and depth, how to spell out what may be written in short.
_SHORTHANDS: dict[tuple[str | int, ...], Callable[[Any], Any]] = {
    ("intents", 2): _intent,
    ("kinds", 2): _values,
    ("kinds", 3): _value,
}

Phrase = Annotated[Pattern, PlainValidator(_pattern)]
Phrases = Annotated[list[Phrase], BeforeValidator(_listed)]
Names = Annotated[list[str], BeforeValidator(_listed)]
Spoken = Annotated[dict[Language, str], BeforeValidator(_in_english)]


class Value(Schema):
    say: Spoken = Field(default={})
    words: Phrases = Field(default=[])
    qualities: Names = Field(default=[], alias="is")


class Measure(Schema):
    """`units` and `amounts` are keyed by their size in the slot's own unit."""

    units: dict[float, Phrases] = Field(default={})
    amounts: dict[float, Phrases] = Field(default={})
    unit_optional_from: float | None = None
    min: float = 0
    max: float
    say: Spoken = Field(default={})

    @model_validator(mode="after")
    def _has_a_range(self) -> Self:
        if self.min > self.max:
            raise ValueError("min is above max")
        return self


class Slot(Schema):
    takes: Names = Field(min_length=1)
    required: bool = False
    anywhere: bool = False
    implied: bool = False
    pronouns: bool = True


class Variant(Schema):
    examples: Phrases = Field(default=[])
    extras: Phrases = Field(default=[])
    sets: dict[str, Names] = Field(default={})
    refers: Names = Field(default=[])
    indirect: Phrases = Field(default=[])


class Intent(Schema):
    slots: dict[str, Annotated[Slot, BeforeValidator(_slot)]] = Field(default={})
    examples: Phrases = Field(default=[])
    extras: Phrases = Field(default=[])
    variants: list[Variant] = Field(default=[])
    say: Annotated[dict[Language, Names], BeforeValidator(_in_english)] = Field(default={})
    moves: bool = True
    certainty: Certainty | None = None
    confirm: bool = False

    @model_validator(mode="after")
    def _has_examples(self) -> Self:
        if not self.examples and not any(variant.examples for variant in self.variants):
            raise ValueError("needs at least one example")
        return self


Kind = Annotated[
    dict[str, Annotated[Value, BeforeValidator(_value)]],
    BeforeValidator(_values),
    Field(min_length=1),
]


class _WithLists(Schema):
    """In a file with `lists`, <name> stands for any one of that list's members."""

    lists: dict[str, Names] = Field(default={})

    @model_validator(mode="before")
    @classmethod
    def _fill_in_lists(cls, data: Any) -> Any:
        lists = data.get("lists") if isinstance(data, dict) else None
        if not isinstance(lists, dict):
            return data
        choices = {name: f"({'|'.join(map(str, _listed(each)))})" for name, each in lists.items()}
        return _filled_in(data, choices)


def _filled_in(data: Any, choices: dict[str, str]) -> Any:
    if isinstance(data, dict):
        return {key: _filled_in(value, choices) for key, value in data.items()}
    if isinstance(data, list):
        return [_filled_in(each, choices) for each in data]
    if not isinstance(data, str) or len(data) > MAX_CHARACTERS:
        return data
    # A list that is cut here is refused as too long when the pattern is read.
    return _LIST.sub(lambda name: choices.get(name[1], name[0])[: MAX_CHARACTERS + 1], data)


class CommandsFile(_WithLists):
    intents: dict[str, Annotated[Intent, BeforeValidator(_intent)]] = Field(min_length=1)
    kinds: dict[str, Kind] = Field(default={})
    measures: dict[str, Measure] = Field(default={})
    adjectives: dict[str, Phrases] = Field(default={})
    nouns: dict[str, Phrases] = Field(default={})
    robot_names: Phrases = Field(default=[])
    fillers: Phrases = Field(default=[])
    remarks: Phrases = Field(default=[])
    sounds_like: dict[str, Names] = Field(default={})
    unsupported: Phrases = Field(default=[])
    whereabouts: Phrases = Field(default=[])
    idioms: Phrases = Field(default=[])


class LanguageFile(_WithLists):
    """Every other key is a class of words, which the file itself explains."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Phrases] = Field(init=False)

    articles: Names
    times: Measure
    ordinals: dict[int, Phrases]
    opposites: list[Phrases]
    sounds_like: dict[str, Names]
    inflections: dict[str, Names]
    something: Spoken
    cantonese: str

    @property
    def classes(self) -> dict[str, list[Pattern]]:
        return self.__pydantic_extra__


def load_commands(path: Path) -> CommandsFile:
    return load_layers(path, "commands.yaml", CommandsFile, _extended)


def load_language(path: Path) -> LanguageFile:
    """A key that the file lacks has its default, so a copy outlives the release that it is from."""
    file, default = load_yaml(path, Layer), load_yaml(default_config_file("language.yaml"), Layer)
    own = file.content
    for key in own.keys() - default.content.keys():
        raise mistake(path, [key], "no class of words has this name")
    merged = _extended(own, default.content)
    replaced = {} if file.extends else {key: own[key] for key in own.keys() - {"lists"}}
    return checked(path, LanguageFile, merged | replaced)


def _extended(own: Any, default: Any, where: tuple[str, ...] = ()) -> Any:
    """Lists are joined with the user's members first, so that an error names the right line."""
    if expand := _SHORTHANDS.get((*where[:1], len(where))):
        own, default = expand(own), expand(default)
    if isinstance(own, dict) and isinstance(default, dict):
        shared = own.keys() & default.keys()
        return default | own | {k: _extended(own[k], default[k], (*where, k)) for k in shared}
    are_lists = list in (kinds := {type(own), type(default)}) and dict not in kinds
    return _listed(own) + _listed(default) if are_lists else own

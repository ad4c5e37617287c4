"""The formats of commands.yaml and language.yaml."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PlainValidator, model_validator

from tutorbot_language.patterns import MAX_CHARACTERS, Pattern, parse
from tutorbot_runtime.yaml_files import Schema

Language = Literal["en", "zh", "zh-Hant", "yue"]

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
    """Each list is explained in the file itself."""

    fillers: Phrases
    articles: Names
    openers: Phrases
    asides: Phrases
    closers: Phrases
    remarks: Phrases
    reasons: Phrases
    polite: Phrases
    requests: Phrases
    request_tags: Phrases
    modals: Phrases
    questions: Phrases
    only_in_requests: Phrases
    then: Phrases
    purpose: Phrases
    after: Phrases
    before: Phrases
    but_first: Phrases
    contrast: Phrases
    corrections: Phrases
    denials: Phrases
    negators: Phrases
    exclusions: Phrases
    links: Phrases
    topics: Phrases
    determiners: Phrases
    stand_ins: Phrases
    pronouns: Phrases
    others: Phrases
    also: Phrases
    times: Measure
    stop: Phrases
    negation: Phrases
    condition: Phrases
    time: Phrases
    about_language: Phrases
    misgivings: Phrases
    proposals: Phrases
    persons: Phrases
    now: Phrases
    reports: Phrases
    complements: Phrases

    statement: Phrases
    reporting: Phrases
    linking_verbs: Phrases
    compounds: Phrases
    interjections: Phrases
    therefore: Phrases
    suggestions: Phrases
    suggesting: Phrases
    addressees: Phrases
    place_pronouns: Phrases
    never_misheard: Phrases
    first: Phrases
    subjects: Phrases
    subjects_with_verb: Phrases
    states: Phrases
    prepositions: Phrases
    postpositions: Phrases
    about_words: Phrases
    permissions: Phrases
    nowness: Phrases
    inabilities: Phrases
    you: Phrases
    dangling: Phrases
    retracting: Phrases
    urging: Phrases
    consequences: Phrases

    yes: Phrases
    no: Phrases
    answer_fillers: Phrases
    ordinals: dict[int, Phrases]
    opposites: list[Phrases]
    sounds_like: dict[str, Names]
    inflections: dict[str, Names]
    something: Spoken
    cantonese: str

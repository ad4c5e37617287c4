"""Proposes edits for the errors that Chinese-speaking learners make, from data/rules.yaml."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from tutorbot_english import lexicon
from tutorbot_english.checking.proposal import SURE, Proposal, propose
from tutorbot_english.parsing import Parsed
from tutorbot_english.patterns import compile_pattern
from tutorbot_runtime.yaml_files import Schema, load_yaml

DATA = Path(__file__).parents[1] / "data"

# Later wordings must be this much likelier than the one before.
_SECOND_CHOICE = 0.7
_REFERENCE = re.compile(r"\{(\d)(?::(\w+))?\}")
_PRONOUNS = [
    ("I", "me", "my"),
    ("he", "him", "his"),
    ("she", "her", "her"),
    ("we", "us", "our"),
    ("they", "them", "their"),
    ("you", "you", "your"),
]
_CASES = ("subject", "object", "owner")


class _Rule(Schema):
    find: str
    put: str
    margin: float = SURE


class _Rules(Schema):
    definitions: dict[str, str]
    accepted: list[str]
    rules: dict[str, list[_Rule]]


def proposals(parsed: Parsed) -> Iterator[Proposal]:
    for kind, pattern, rule in _rules():
        for match in pattern.finditer(parsed.tagged):
            span = parsed.span(*_tokens(parsed, match, "span"))
            for rank, template in enumerate(rule.put.split("|")):
                if (words := _filled(template, parsed, match)) is not None:
                    margin = rule.margin + rank * _SECOND_CHOICE
                    yield propose(parsed.text, span, words, kind, margin)


def accepted(parsed: Parsed) -> list[tuple[int, int]]:
    """The places that are right in British or in American English, whatever the models say."""
    return [
        parsed.span(*_tokens(parsed, match, "span"))
        for pattern in _accepted()
        for match in pattern.finditer(parsed.tagged)
    ]


def _tokens(parsed: Parsed, match: re.Match[str], group: str) -> tuple[int, int]:
    start, end = match.span(group)
    return parsed.tagged.count(" ", 0, start), parsed.tagged.count(" ", 0, end)


def _filled(template: str, parsed: Parsed, match: re.Match[str]) -> str | None:
    """None if a word lacks the form that the template asks for."""

    def fill(reference: re.Match[str]) -> str:
        first, past = _tokens(parsed, match, f"part{reference[1]}")
        if first == past:
            return ""
        if reference[2]:
            return _form(parsed.words[first], reference[2]) or "\0"
        text = parsed.text[slice(*parsed.span(first, past))]
        if text.startswith(("'", "’")) and past == first + 1 and parsed.words[first] != "'s":
            return parsed.words[first]
        keeps_capital = first or parsed.words[0] == "i" or parsed.tokens[0].pos_ == "PROPN"
        return text if keeps_capital else text[0].lower() + text[1:]

    words = " ".join(_REFERENCE.sub(fill, template).split())
    return None if "\0" in words else re.sub(r" (?=,|n't|'s\b)", "", words)


def _form(word: str, form: str) -> str | None:
    if form in _CASES:
        forms = next((each for each in _PRONOUNS if word in map(str.lower, each)), None)
        return forms and forms[_CASES.index(form)]
    return lexicon.inflected(word, form)


@cache
def _listed() -> _Rules:
    return load_yaml(DATA / "rules.yaml", _Rules)


@cache
def _accepted() -> list[re.Pattern[str]]:
    return [compile_pattern(find, _listed().definitions) for find in _listed().accepted]


@cache
def _rules() -> list[tuple[str, re.Pattern[str], _Rule]]:
    listed = _listed()
    return [
        (kind, compile_pattern(rule.find, listed.definitions), rule)
        for kind, rules in listed.rules.items()
        for rule in rules
    ]

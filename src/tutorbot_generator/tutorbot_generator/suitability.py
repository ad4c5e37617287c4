"""What may be said to a child: rules on words and phrases, and a judgement of meaning."""

import json
import re
from collections.abc import Collection
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import numpy as np

from tutorbot_english.meaning import embed, embed_fixed
from tutorbot_english.patterns import compile_pattern
from tutorbot_generator.names import DATA
from tutorbot_generator.weights import Floats
from tutorbot_runtime.text_files import read_text
from tutorbot_runtime.yaml_files import Schema, load_yaml

# Most sentences are fit, so that is assumed of one that is like no example.
_USUAL = -1.0


class _Rules(Schema):
    banned: dict[str, str]
    definitions: dict[str, str]
    unfit: list[str]
    guarded: dict[str, str]


class _Examples(Schema):
    unfit: str
    fit: str


class Suitability:
    def __init__(self) -> None:
        rules = load_yaml(DATA / "suitability.yaml", _Rules)
        self.banned = frozenset(" ".join(rules.banned.values()).split())
        self._unfit = [compile_pattern(pattern, rules.definitions) for pattern in rules.unfit]
        self._guarded = {
            word: compile_pattern(pattern, rules.definitions)
            for word, pattern in rules.guarded.items()
        }

    def allows(self, headwords: Collection[str], tagged_text: str) -> bool:
        """`headwords` are the lemmas of all the sentence's words."""
        return (
            self.banned.isdisjoint(headwords)
            and all(
                use.search(tagged_text) for word, use in self._guarded.items() if word in headwords
            )
            and not any(pattern.search(tagged_text) for pattern in self._unfit)
        )


@cache
def suitability() -> Suitability:
    return Suitability()


def unfitness(text: str) -> float:
    """About -1 for a sentence like the fit examples, and about 1 for one like the unfit."""
    examples, weights = _regression()
    return _USUAL + float(_closeness(examples, embed(text)) @ weights)


def is_obscene(text: str) -> bool:
    """For words from outside a model's vocabulary, which nothing else has vetted."""
    return bool(_obscenities().search(_words_only(text)))


def has_obscene_phrase(text: str) -> bool:
    """Innocent words can join into one. Single words are left to the rules, which see their use."""
    return any(" " in found[0] for found in _obscenities().finditer(_words_only(text)))


@cache
def _regression() -> tuple[Floats, Floats]:
    examples = load_yaml(DATA / "examples.yaml", _Examples)
    unfit, fit = examples.unfit.splitlines(), examples.fit.splitlines()
    vectors = embed_fixed(unfit + fit)
    labels = np.repeat([1.0, -1.0], [len(unfit), len(fit)])
    ridge = 0.3 * np.eye(len(labels))
    return vectors, np.linalg.solve(_closeness(vectors, vectors.T) + ridge, labels - _USUAL)


def _closeness(vectors: Floats, others: Floats) -> Floats:
    return np.exp(1.5 * (vectors @ others - 1))


@cache
def _obscenities() -> re.Pattern[str]:
    # Only the lists are wanted: the packages' own matchers are slow to start.
    plain = _packaged("better-profanity", "better_profanity/profanity_wordlist.txt").splitlines()
    phrases = json.loads(
        _packaged("glin-profanity", "glin_profanity/data/dictionaries/english.json")
    )
    entries = {
        _words_only(entry)
        for entry in plain + phrases["words"]
        if re.fullmatch(r"\w[\w -]+", entry)
    }
    # In this order a phrase is tried before its first word.
    return re.compile(rf"\b({'|'.join(sorted(entries, reverse=True))})(s|es|ed|ing)?\b")


def _packaged(package: str, file: str) -> str:
    return read_text(Path(str(distribution(package).locate_file(file))))


def _words_only(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))

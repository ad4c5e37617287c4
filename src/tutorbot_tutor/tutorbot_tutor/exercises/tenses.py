"""The tenses that drills ask for, and whether an answer has put a verb into one."""

from collections.abc import Collection
from itertools import takewhile
from typing import NamedTuple

from tutorbot_english.lexicon import inflected, lemmas, tags
from tutorbot_tutor.answers import readings


class Tense(NamedTuple):
    name: str
    helpers: tuple[str, str, str]  # for "I", "he" and "they"
    form: str  # of the main verb

    def of(self, verb: str, person: int) -> str:
        return f"{self.helpers[person]} {inflected(verb, self.form) or verb}".strip()


TENSES = {
    "past_simple": Tense("past simple", ("", "", ""), "VBD"),
    "future_will": Tense("future, with “will”", ("will", "will", "will"), "VB"),
    "going_to": Tense(
        "future, with “going to”", ("am going to", "is going to", "are going to"), "VB"
    ),
    "present_continuous": Tense("present continuous", ("am", "is", "are"), "VBG"),
    "past_continuous": Tense("past continuous", ("was", "was", "were"), "VBG"),
    "present_perfect": Tense("present perfect", ("have", "has", "have"), "VBN"),
}
_HELPING = {"be", "have", "do", "will", "would", "can", "could", "going", "to"}


def has_tense(text: str, verbs: Collection[str], point: str) -> bool:
    """`verbs` are headwords, of which any will do."""
    tense = TENSES[point]
    return any(
        not lemmas(word).isdisjoint(verbs)
        and tense.form in tags(word)
        and _helpers(words[:at]) in tense.helpers
        for words in map(str.split, readings(text))
        for at, word in enumerate(words)
    )


def _helpers(before: list[str]) -> str:
    # Adverbs may come between a verb and its helpers, and in a question so may "you".
    words = (
        word
        for word in reversed(before)
        if (word != "you" and "RB" not in tags(word)) or word == "to"
    )
    return " ".join(reversed(list(takewhile(lambda word: lemmas(word) & _HELPING, words))))

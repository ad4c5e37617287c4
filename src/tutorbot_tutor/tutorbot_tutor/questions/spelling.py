"""The word that a learner meant. It is one that a learner might know, never a rare one."""

import re
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tutorbot_english.lexicon import inflections, spelt_like, word_level
from tutorbot_tutor.questions import wordnet
from tutorbot_tutor.questions.reference import entries, notes

_SOUNDS = [
    ("ph", "f"),
    ("igh(t?)", r"i\1e"),
    ("^wh", "w"),
    ("^k(?=n)|^w(?=r)", ""),
    ("sch", "sk"),
    ("[ts]i(?=on)", "sh"),
    ("c(?=[eiy])|z", "s"),
    ("ck|c(?!h)|q", "k"),
    (r"(.)\1", r"\1"),
]
_LETTERS_PER_SLIP, _SHORTEST_MISTYPED, _LONG = 4, 6, 8


def meant_by(typed: str) -> str:
    """Empty if none is near. Sound comes first: "elegant" is fewer edits from "elefant"."""
    near = process.extract(typed, _familiar(), scorer=OSA.distance, score_cutoff=4, limit=200)
    likely = [
        (_outline(word) != _outline(typed), _gap(word, typed), edits, word_level(word) or 6, word)
        for word, edits, _ in near
        if _sounds_like(word, typed) or _is_mistyped(word, typed)
    ]
    if likely or len(typed) < _LONG:
        return min(likely)[-1] if likely else ""
    # So long a word has few neighbours, so even a rarer one is safe.
    return next((w for w in spelt_like(typed) if _gap(w, typed) <= 1 and wordnet.senses(w)), "")


def is_familiar(word: str) -> bool:
    return word in _familiar()


def _sounds_like(word: str, typed: str) -> bool:
    is_near = _gap(word, typed) <= len(typed) // _LETTERS_PER_SLIP
    return is_near and _outline(word) == _outline(typed)


def _is_mistyped(word: str, typed: str) -> bool:
    is_long = len(typed) >= _SHORTEST_MISTYPED
    is_near = _gap(word, typed) <= 1 + (len(typed) > _SHORTEST_MISTYPED)
    is_alike = word[0] == typed[0] and OSA.distance(_outline(word), _outline(typed)) <= 1
    return is_long and is_near and is_alike


def _gap(one: str, other: str) -> int:
    return OSA.distance(_sound(one), _sound(other))


def _sound(word: str) -> str:
    for spelling, sound in _SOUNDS:
        word = re.sub(spelling, sound, word)
    return word


def _outline(word: str) -> str:
    return re.sub(r"\B[aeiouy]", "", _sound(word))


@cache
def _familiar() -> list[str]:
    text = " ".join(f"{each.word} {each.definition} {each.example}" for each in entries())
    text += " ".join(each.says for each in notes().notes)
    words = set(re.findall("[a-z]+(?:'[a-z]+)?", text.lower()))
    return sorted(words.union(*map(inflections, words)))

"""Leans the search toward a catalogue's bigrams, by a bounded amount for each word."""

import re
from functools import lru_cache

from tutorbot_language.text import simplified, traditional
from tutorbot_speech.asr.bigrams import EDGE, NUMBER, NUMERALS, Bigrams

# In nats, by how a word fits the one before it. Clear speech outweighs them all.
IN_PHRASE, NEW_PHRASE, OUT_OF_ORDER, UNKNOWN = 0.5, -0.5, -1.5, -3.0

_UNIT = re.compile(rb"[a-z']+|[0-9]+|[\xc0-\xff][\x80-\xbf]*")


class Bias:
    def __init__(self, bigrams: Bigrams) -> None:
        self._followers = {word: set(others) for word, others in bigrams.followers.items()}
        for word, others in self._followers.items():
            # A number may be written either way, and may have several words.
            others |= {NUMBER} if others & NUMERALS or word == NUMBER else set()
            others |= NUMERALS if NUMBER in bigrams.followers[word] or word == NUMBER else set()
        after_numbers = self._followers.get(NUMBER, set())
        for numeral in NUMERALS:
            self._followers.setdefault(numeral, set()).update(after_numbers)
        self._followers[NUMBER] = set().union(*(self._followers[each] for each in NUMERALS))
        self._beginnings = lru_cache(None)(self._find_beginnings)
        self._gain = lru_cache(50_000)(self._find_gain)

    def __call__(self, before: bytes, after: bytes, ends: bool) -> float:
        """What a reading gains when its letters grow from `before` to `after`."""
        old, new = _UNIT.findall(before), _UNIT.findall(after)
        start = max(len(old) - 1, 0)
        return self._total(new, start, ends) - self._total(old, start, False)

    def _total(self, units: list[bytes], start: int, ends: bool) -> float:
        total = sum(
            self._gain(units[index - 1] if index else b"", units[index], is_open)
            for index in range(start, len(units))
            for is_open in [index == len(units) - 1 and not ends]
        )
        if ends and units and EDGE not in self._followers.get(self._word(units[-1]), {EDGE}):
            total += OUT_OF_ORDER
        return total

    def _word(self, unit: bytes) -> str:
        word = NUMBER if unit.isdigit() else unit.decode(errors="ignore")
        if len(unit) > len(word) == 1:
            return simplified(word)
        return word if word in self._followers else word.removesuffix("s")

    def _find_gain(self, previous: bytes, unit: bytes, is_open: bool) -> float:
        """An open unit may yet grow into a word, and is given the benefit of the doubt."""
        last, word = self._word(previous), self._word(unit)

        def follows(other: str | None) -> bool:
            known = self._followers if other is None else self._followers.get(other, ())
            return (bool(word) and word in known) or (is_open and unit in self._beginnings(other))

        if follows(last):
            return IN_PHRASE
        if EDGE in self._followers.get(last, {EDGE}) and follows(EDGE):
            return NEW_PHRASE
        return OUT_OF_ORDER if follows(None) else UNKNOWN

    def _find_beginnings(self, previous: str | None) -> frozenset[bytes]:
        known = self._followers if previous is None else self._followers.get(previous, ())
        forms = [
            w.encode()
            for word in known
            for w in {word, word if word.isascii() else traditional(word)}
        ]
        return frozenset(form[:end] for form in forms for end in range(1, len(form) + 1))

"""Scores a correction of a text whose errors are marked in place as {wrong>right|also right}."""

import re
from dataclasses import dataclass
from itertools import product

from rapidfuzz.distance import Levenshtein

from tutorbot_english.words import open_contraction, split_words

_MARK = re.compile(r"\{([^{}>]*)>([^{}]*)\}")


@dataclass(frozen=True)
class Marked:
    question: str
    marked: str

    @property
    def sides(self) -> list[list[str]]:
        """For each error, the wrong words and then the right ones."""
        return [[wrong, *right.split("|")] for wrong, right in _MARK.findall(self.marked)]

    def text(self, choices: tuple[int, ...] = ()) -> str:
        sides = self.sides
        chosen = (side[at] for side, at in zip(sides, choices or [0] * len(sides), strict=True))
        text = " ".join(_MARK.sub(lambda _: next(chosen), self.marked).split())
        return re.sub(r" (?=[,.?!])", "", text[:1].upper() + text[1:])

    def score(self, corrected: str) -> tuple[int, bool]:
        """How many errors it mends, by the nearest version of the text, and whether it is right."""
        distance, mended = min(
            (Levenshtein.distance(_words(corrected), _words(self.text(each))), sum(map(bool, each)))
            for each in product(*(range(len(side)) for side in self.sides))
        )
        return mended, distance == 0 and mended == len(self.sides)


def _words(text: str) -> list[str]:
    words = (word for word in split_words(text.lower()) if word[0].isalnum())
    return [part for word in words for part in open_contraction(word)]

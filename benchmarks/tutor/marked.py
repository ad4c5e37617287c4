"""Scores corrections of texts whose errors are marked in place as {wrong>right|also right}."""

import re
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from harness import count
from rapidfuzz.distance import Levenshtein

from tutorbot_english.checking.checker import check
from tutorbot_english.words import open_contraction, split_words
from tutorbot_runtime.text_files import read_text

SENTENCES = Path(__file__).with_name("sentences")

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


def corrections(quick: bool) -> dict[str, object]:
    single, several, correct = (
        [(item, check(item.text(), question=item.question, quick=quick)) for item in items(file)]
        for file in (SENTENCES / f"{name}.txt" for name in ("single", "several", "correct"))
    )
    verdicts = [
        (item.score(each.corrected)[1], each.is_complete) for item, each in single + several
    ]
    mended = sum(item.score(each.corrected)[0] for item, each in several)
    return {
        "single errors mended": count([is_right for is_right, _ in verdicts[: len(single)]]),
        "errors mended among several": f"{mended} of {sum(len(item.sides) for item, _ in several)}",
        "still wrong, called complete": count(
            [said for is_right, said in verdicts if not is_right]
        ),
        "wholly mended, called complete": count([said for is_right, said in verdicts if is_right]),
        "correct sentences flagged": count([bool(each.edits) for _, each in correct]),
        "correct sentences called complete": count([each.is_complete for _, each in correct]),
    }


def items(file: Path) -> list[Marked]:
    """A line is a marked text, after any question and a tab."""
    return [Marked(*line.rpartition("\t")[::2]) for line in read_text(file).splitlines() if line]


def _words(text: str) -> list[str]:
    words = (word for word in split_words(text.lower()) if word[0].isalnum())
    return [part for word in words for part in open_contraction(word)]

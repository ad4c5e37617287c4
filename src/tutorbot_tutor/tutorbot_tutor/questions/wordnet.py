"""Princeton's WordNet 3.0, in the format of wndb(5). Only a word's usual sense is given out."""

import mmap
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tutorbot_tutor.questions.system_files import line_at, lines_from, mapped

# The links from a word to its opposite, to one of its family, and from an adverb to its adjective.
OPPOSITE, RELATIVE, ADJECTIVE = "!", "+", "\\"

_FOLDER = Path("/usr/share/wordnet")
_FILES = {"n": "noun", "v": "verb", "a": "adj", "s": "adj", "r": "adv"}
_PARTS_BY_NUMBER = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
# A sense is the usual one if it has this share of the uses that WordNet's editors counted.
_USUAL_SHARE, _FEWEST_USES = 0.6, 5
_COMMON_SENSES = 3
# Animals, things, the body, food and plants: what "a kind of ..." explains.
_CONCRETE_FILES = {5, 6, 8, 13, 20}


@dataclass(frozen=True)
class Sense:
    part: str
    is_concrete: bool
    words: tuple[str, ...]
    # Each has its symbol, its target's offset and part, and the numbers of the two words it joins.
    pointers: tuple[tuple[str, ...], ...]
    gloss: str

    @property
    def definition(self) -> str:
        return " ".join(
            re.sub(r"\([^)]*\)", "", re.split('[;:"]|, (?:as|esp)', self.gloss)[0]).split()
        )

    @property
    def examples(self) -> list[str]:
        return re.findall('"([^"]+)"', self.gloss)

    @property
    def is_marked(self) -> bool:
        """As slang, an insult, an old word or the like."""
        return any(symbol == ";u" for symbol, *_ in self.pointers)

    @property
    def kinds(self) -> list["Sense"]:
        return [_sense(part, offset) for symbol, offset, part, _ in self.pointers if symbol == "@"]

    def linked(self, word: str, link: str) -> list[str]:
        return [
            _sense(part, offset).words[int(ends[2:], 16) - 1]
            for symbol, offset, part, ends in self.pointers
            if symbol == link and int(ends, 16) and self.words[int(ends[:2], 16) - 1] == word
        ]


@lru_cache(1024)
def senses(word: str) -> tuple[tuple[Sense, int], ...]:
    """Each with how often it was met, the commonest first. Capitals must be as in the word."""
    if not word.strip():
        # It would match the lines of the licence, which begin with a space.
        return ()
    key, uses = word.lower().replace(" ", "_"), {}
    for line in lines_from(_file("cntlist.rev"), f"{key}%"):
        name, rank, times = line.split()
        uses[_PARTS_BY_NUMBER[name[len(key) + 1]], int(rank)] = int(times)
    found = []
    for part in "nvar":
        for fields in map(str.split, lines_from(_file(f"index.{_FILES[part]}"), f"{key} ")):
            for number, offset in enumerate(fields[-int(fields[2]) :], 1):
                if word in (sense := _sense(part, offset)).words:
                    found.append((sense, uses.get((part, number), 0)))
    return tuple(sorted(found, key=lambda each: -each[1]))


def usual_sense(word: str) -> Sense | None:
    """The first that is listed will not do: that of "tiger" is a fierce person."""
    if not (found := senses(word)):
        return None
    sense, uses = found[0]
    is_usual = uses >= max(_FEWEST_USES, _USUAL_SHARE * sum(times for _, times in found))
    return sense if (is_usual or len(found) == 1) and not sense.is_marked else None


def is_a(word: str, kind: str) -> bool:
    """In one of its first few senses: "pizza" is a "food"."""
    found = [sense for sense, _ in senses(word) if sense.part == "n"][:_COMMON_SENSES]
    while found := [above for sense in found for above in sense.kinds]:
        if any(kind in each.words for each in found):
            return True
    return False


def _sense(part: str, offset: str) -> Sense:
    head, gloss = line_at(_file(f"data.{_FILES[part]}"), int(offset)).split("|", 1)
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    words = (re.sub(r"\(.*", "", word).replace("_", " ") for word in fields[4:end:2])
    starts = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
    pointers = tuple(tuple(fields[at : at + 4]) for at in starts)
    return Sense(part, int(fields[1]) in _CONCRETE_FILES, tuple(words), pointers, gloss.strip())


def _file(name: str) -> mmap.mmap | bytes:
    return mapped(_FOLDER / name, "wordnet-base")

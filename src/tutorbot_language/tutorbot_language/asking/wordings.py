"""config/questions.yaml: its word lists, and how near a masked turn is to each of its examples."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain, product

import numpy as np
from rapidfuzz.distance import OSA

from tutorbot_language.encoders.tfidf import TfidfEncoder
from tutorbot_language.patterns import Choice, Hole, Pattern, parse
from tutorbot_language.ranking.rows import Packed, Rows
from tutorbot_language.text import folded, join, words
from tutorbot_runtime.paths import default_config_file
from tutorbot_runtime.yaml_files import Schema, load_yaml

# To the encoder a Chinese character is one word without pieces, so a mask weighs little.
MASK = "甲"
# The kind of the examples that only look like questions about English.
NONE = "none"

# Chinese has no spaces, and a recogniser writes no punctuation.
_EDGE = r"(?:(?<![a-z'])|(?![a-z']))"
_LONG_WORD = re.compile("[a-z]{6,}")


class _Kind(Schema):
    cue: str = ""
    examples: tuple[str, ...] = ()
    loose: tuple[str, ...] = ()
    if_marked: tuple[str, ...] = ()


class _File(Schema):
    definitions: dict[str, str]
    same: dict[str, str]
    kinds: dict[str, _Kind]


@dataclass(frozen=True)
class Wording:
    kind: str
    holes: tuple[str, ...]  # "word" or "sentence" for each mask
    is_loose: bool
    needs_mark: bool
    has_cue: bool


class Wordings:
    def __init__(self) -> None:
        examples = list(dict.fromkeys(_examples()))
        frames = [frame for frame, _ in examples]
        self._encoder = TfidfEncoder().fit(list(dict.fromkeys(frames)))
        self._rows = Rows([self._vector(frame) for frame in frames])
        self._vocabulary = {word for frame in frames for word in words(frame)}
        known = " ".join([*self._vocabulary, *_file().same.values(), *_file().definitions.values()])
        self._long_words = sorted(set(_LONG_WORD.findall(known)))
        # What may stand between the two of a pair.
        self.links = {frame.split(MASK)[1].strip() for frame in frames if frame.count(MASK) == 2}
        numbers = {each: at for at, each in enumerate(dict.fromkeys(w for _, w in examples))}
        self._distinct = list(numbers)
        self._numbers = np.array([numbers[wording] for _, wording in examples])

    def cosines(self, frame: str) -> dict[Wording, float]:
        """That of the nearest example of each sort."""
        best = np.zeros(len(self._distinct), np.float32)
        np.maximum.at(best, self._numbers, self._rows.dot([self._vector(frame)])[0])
        return dict(zip(self._distinct, best.tolist(), strict=True))

    def strangers(self, frame: str) -> list[bool]:
        """For each of its words, whether no example has it."""
        return [word not in self._vocabulary for word in words(frame)]

    def without_strangers(self, frame: str) -> str:
        return join([word for word in words(frame) if word in self._vocabulary])

    def respelt(self, word: str) -> str:
        """A long word of asking for its misspelling: "opposite" for "oposite"."""
        if word in self._long_words or not _LONG_WORD.fullmatch(word):
            return word
        alike = (each for each in self._long_words if each[:2] == word[:2])
        return next((each for each in alike if OSA.distance(each, word) == 1), word)

    def _vector(self, frame: str) -> Packed:
        return Packed.of(self._encoder.encode(frame), 0)


wordings = cache(Wordings)


@lru_cache(4096)
def frame_of(text: str) -> str:
    """Plain text without its padding, and with one word for all that mean the same."""
    for word, others in _same():
        text, count = others.subn(word, text)
        text = join(text.split()) if count else text
    return join(_anywhere("$padding").sub(" ", text).split())


def kinds_cued(frame: str, wholly: bool = False) -> set[str]:
    cues = ((name, _anywhere(kind.cue)) for name, kind in _file().kinds.items() if kind.cue)
    return {name for name, cue in cues if (cue.fullmatch if wholly else cue.search)(frame)}


def has(name: str, text: str) -> bool:
    return bool(_anywhere(f"${name}").search(text))


def whole(name: str, text: str) -> re.Match[str] | None:
    return _anywhere(f"${name}").fullmatch(text)


def _examples() -> Iterator[tuple[str, Wording]]:
    for name, kind in _file().kinds.items():
        for source in (*kind.examples, *kind.loose, *kind.if_marked):
            for sample in _sentences(parse(source)):
                holes = tuple(each.name for each in sample if isinstance(each, Hole))
                text = join([MASK if isinstance(each, Hole) else each for each in sample])
                frame = frame_of(folded(text))
                has_cue = bool(kind.cue and _anywhere(kind.cue).search(frame))
                sort = source in kind.loose, source in kind.if_marked, has_cue
                yield frame, Wording(name, holes, *sort)


def _sentences(pattern: Pattern) -> list[tuple[str | Hole, ...]]:
    columns = [
        [each for choice in item.alternatives for each in _sentences(choice)]
        if isinstance(item, Choice)
        else [(item,)]
        for item in pattern
    ]
    return [tuple(chain(*row)) for row in product(*columns)]


@cache
def _anywhere(text: str) -> re.Pattern[str]:
    while "$" in text:
        text = re.sub(r"\$([a-z_]+)", lambda name: f"({_file().definitions[name[1]]})", text)
    text = re.sub("X", lambda x: rf"(?P<x{x.start()}>\S(.*?\S)??)", text).replace("@", MASK)
    return re.compile(f"{_EDGE}(?:{folded(text)}){_EDGE}".replace(" ", rf"\s*+{_EDGE}"), re.S)


@cache
def _same() -> list[tuple[str, re.Pattern[str]]]:
    return [(f" {folded(word)} ", _anywhere(others)) for word, others in _file().same.items()]


@cache
def _file() -> _File:
    return load_yaml(default_config_file("questions.yaml"), _File)

"""Reads errors/, where each error is marked in place as {wrong>right:type}."""

import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest
from pathlib import Path

from tutorbot_english import lexicon
from tutorbot_english.checking.mends import FORMS, MOVE, POSSESSIVE, RELATED, SAME
from tutorbot_english.checking.tagger import WORD

# The files' short names for the types of reasons.yaml.
TYPES = {
    "agr": "agreement", "tense": "tense", "art": "article", "num": "plural_countability",
    "det": "determiner", "prep": "preposition", "ptime": "time_preposition",
    "pplace": "place_preposition", "since": "since_for", "be": "missing_copula",
    "xbe": "extra_copula", "vform": "verb_form", "passive": "passive",
    "qorder": "question_word_order", "do": "do_support", "comp": "comparative",
    "pron": "pronoun_case", "poss": "possessive", "althbut": "although_but",
    "becso": "because_so", "there": "there_have", "very": "very_like", "eding": "ed_ing_adjective",
    "cond": "conditional", "rel": "relative_clause", "order": "word_order", "neg": "negation",
    "miss": "missing_word", "extra": "extra_word", "wform": "word_form", "choice": "word_choice",
    "conj": "linking_word", "runon": "run_on", "spell": "spelling", "cap": "capitalisation",
}  # fmt: skip

_MARK = re.compile(rf"\{{([^{{}}>]*)>([^{{}}>]*):({'|'.join(TYPES)})\}}")
# Several tags can give one spelling, and the type of error tells which is meant.
_MEANT_FIRST = {"num": ("NNS", "NN"), "vform": ("VBN",), "passive": ("VBN",), "eding": ("VBN",)}


@dataclass(frozen=True)
class Word:
    text: str
    type: str = ""  # empty if it is right
    mend: str = SAME


@dataclass(frozen=True)
class Item:
    question: str
    marked: str

    @property
    def errors(self) -> list[tuple[str, str, str]]:
        return _MARK.findall(self.marked)

    def text(self, is_wrong: Callable[[int], bool]) -> str:
        """With the errors left in whose numbers `is_wrong` picks."""
        sides = iter([error[not is_wrong(at)] for at, error in enumerate(self.errors)])
        text = " ".join(_MARK.sub(lambda _: next(sides), self.marked).split())
        return re.sub(r" (?=[,.?!])", "", text[:1].upper() + text[1:])

    def words(self, is_wrong: Callable[[int], bool]) -> list[Word]:
        """The same, word by word. The last stands for the end."""
        plain, words = _MARK.split(self.marked)[::4], []
        for at, (wrong, right, code) in enumerate(self.errors):
            words += map(Word, WORD.findall(plain[at]))
            old, new = WORD.findall(wrong), WORD.findall(right)
            words += _aligned(old, new, code) if is_wrong(at) else map(Word, new)
        return list(_joined([*words, *map(Word, WORD.findall(plain[-1])), Word("\n")]))


def items(files: list[Path]) -> list[Item]:
    lines = dict.fromkeys(line for file in files for line in file.read_text("utf-8").splitlines())
    found = (Item(*line.rpartition("\t")[::2]) for line in lines if line)
    return [item for item in found if not re.search("[{}]", _MARK.sub("", item.marked))]


def is_held_out(text: str) -> bool:
    return zlib.crc32(text.encode()) % 16 == 0


def _joined(words: list[Word]) -> Iterator[Word]:
    """What is missing becomes a mend of the next word, unless that has another error."""
    missing = None
    for word in words:
        if word.text and missing and word.type in ("", missing.type) and word.mend != MOVE:
            yield Word(word.text, missing.type, f"{missing.mend} {word.mend}".strip())
        elif word.text:
            yield word
        missing = None if word.text else word


def _aligned(old: list[str], new: list[str], code: str) -> Iterator[Word]:
    kind, before, after = TYPES[code], _lower(old), _lower(new)
    if before == after:
        yield from map(Word, old)
        return
    if sorted(before) == sorted(after):
        yield from (Word(word, kind, MOVE) for word in old)
        return
    stems = (
        [min(sorted(lexicon.lemmas(word)), key=len) for word in side] for side in (before, after)
    )
    for _, start, end, first, last in SequenceMatcher(None, *stems).get_opcodes():
        wanted = after[first:last]
        if start == end:
            yield Word("", kind, " ".join(wanted))
            continue
        # The last word takes all that are left over.
        count = end - start
        shares = [[word] for word in wanted[: count - 1]] + [wanted[count - 1 :]]
        for word, share in zip_longest(old[start:end], shares, fillvalue=[]):
            mend = " ".join(_as_form(word.lower(), each, code) for each in share)
            yield Word(word, kind * (mend != SAME), mend)


def _as_form(word: str, wanted: str, code: str) -> str:
    if word == wanted.lower():
        return SAME
    if wanted == f"{word}'s" and code == "poss":
        return POSSESSIVE
    forms = () if "be" in lexicon.lemmas(word) else (*_MEANT_FIRST.get(code, ()), *FORMS)
    if tag := next((tag for tag in forms if lexicon.inflected(word, tag) == wanted), None):
        return f"{{{tag}}}"
    return (
        RELATED
        if code in ("wform", "choice", "eding") and lexicon.is_related(word, wanted)
        else wanted
    )


def _lower(words: list[str]) -> list[str]:
    return [word if word == "I" else word.lower() for word in words]

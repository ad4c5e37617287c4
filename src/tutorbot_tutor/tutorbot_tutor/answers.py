"""Reads a learner's answer without regard to how it was typed or transcribed."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import islice, product

from text_to_num import alpha2digit

from tutorbot_english.lexicon import lemmas, tags, word_level
from tutorbot_english.parsing import parse
from tutorbot_english.spellings import spelt
from tutorbot_english.words import open_contraction, split_words
from tutorbot_generator.suitability import is_obscene, suitability, unfitness

_PRONOUNS = {"he", "she", "it", "that", "there", "what", "who", "where", "here", "how"}
_OPENED = {"'s": ("is", "has"), "'d": ("would", "had")}
_MOST_READINGS = 16
_WITHOUT_APOSTROPHE = re.compile(
    r"\b(do|does|did|is|are|was|were|has|have|had|ca|could|would|should)nt\b"
)
_AGREEING = "yes|yeah|yep|yup|right|correct|ok|okay|that is (right|correct|it)|[是对對係系的]{1,4}"
_YES = re.compile(rf"(({_AGREEING})[呀啊]?( |$))+(?P<rest>.{{0,15}})")
_NO = re.compile(r"(no|nope|wrong|not really|不是|不|不对|不對|唔係|唔系)( .{0,15})?")
_LOST = re.compile(
    r"(sorry )?(i )?(do not know|dunno|idk|"
    r"(have )?no idea|do not understand|can not|am not sure)"
    r"|我?(不知道|唔知|唔知道|不会|不會|唔識|不明白|唔明|不懂)|what|huh"
)
_NAMING = re.compile(r"(i think )?(it|this|that) is (a|an|the) \w+")
_UNFIT = 0.2
_RESTATED = 0.7
_MOST_CHANTED = 4


@lru_cache(4096)
def plain(text: str) -> str:
    """Lower-case words, with contractions opened, numbers in digits and one spelling."""
    return next(readings(text))


def readings(text: str, has_possessives: bool = False) -> Iterator[str]:
    """The plain text for each thing that its 's and 'd may stand for, the commonest first."""
    text = unicodedata.normalize("NFKC", text).lower().replace("-", " ").replace("`", "'")
    words = [
        part
        for word in split_words(_WITHOUT_APOSTROPHE.sub(r"\1n't", spelt(text, "american")))
        for part in open_contraction(word)
        if re.search(r"\w", part)
    ]

    def meanings(at: int) -> list[str]:
        word = words[at]
        if word not in _OPENED:
            return [word]
        usual, perfect = _OPENED[word]
        is_perfect = any("VBN" in tags(each) or each == "better" for each in words[at + 1 : at + 4])
        opened = [usual, perfect] if is_perfect else [usual]
        if word == "'d" or words[at - 1] in _PRONOUNS:
            return opened
        return [word] if has_possessives else [word, *opened]

    for reading in islice(product(*map(meanings, range(len(words)))), _MOST_READINGS):
        yield str(alpha2digit(" ".join(reading), "en", 0))


def is_among(answer: str, accepted: Sequence[str]) -> bool:
    # "Tom's here" answers for "Tom is here", but "Tom is bag" does not for "Tom's bag".
    wanted = {
        reading.replace(" ", "")
        for each in accepted
        for reading in readings(each, has_possessives=True)
    }
    # An apostrophe that was not typed is no error.
    wanted |= {each.replace("'", "") for each in wanted}
    return bool(wanted) and any(each.replace(" ", "") in wanted for each in readings(answer))


def has_part(text: str, part: str) -> bool:
    """In those very words."""
    return any(f" {plain(part)} " in f" {each} " for each in readings(text))


def headwords(text: str) -> set[str]:
    return {lemma for word in plain(text).split() for lemma in lemmas(word)}


def uses(text: str, phrase: str) -> bool:
    """In any of its forms."""
    known = headwords(text)
    return all(known & lemmas(word) for word in plain(phrase).split())


def agrees(answer: str, heard: str) -> bool | None:
    """None for a new answer, such as "Yes, she likes it" after "Yes, she like it" was heard."""
    said, before = plain(answer), plain(heard)
    if said.split()[:1] == before.split()[:1] and _is_amended(said, before):
        return None
    if yes := _YES.fullmatch(said):
        return not _is_amended(yes["rest"], before)
    return False if _NO.fullmatch(said) else None


def _is_amended(said: str, before: str) -> bool:
    return _RESTATED < SequenceMatcher(None, said, before).ratio() < 1


def is_negative(text: str) -> bool:
    return not {"not", "never"}.isdisjoint(plain(text).split())


def is_repetitive(text: str) -> bool:
    """A few words, over and over."""
    words = plain(text).split()
    return 0 < len(set(words)) <= min(len(words) // 3, _MOST_CHANTED)


def is_lost(answer: str) -> bool:
    return bool(_LOST.fullmatch(plain(answer))) or answer.strip() in ("?", "？")


def is_naming(answer: str) -> bool:
    return bool(_NAMING.fullmatch(plain(answer)))


def is_english(answer: str) -> bool:
    letters = [letter for letter in plain(answer) if letter.isalnum()]
    words = plain(answer).split()
    is_known = len(words) == 1 or any(word.isdecimal() or word_level(word) for word in words)
    return is_known and 2 * sum(letter.isascii() for letter in letters) > len(letters)


def is_rude(answer: str) -> bool:
    return is_obscene(answer) and unfitness(answer) > -0.2


def may_be_said(text: str) -> bool:
    """Whether the robot may say a learner's own words."""
    return (
        suitability().allows(headwords(text), parse(text).tagged)
        and not is_obscene(text)
        and unfitness(text) < _UNFIT
    )

"""Turns text into tokens: English words, numerals, single Chinese characters and symbols."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from opencc import OpenCC

_HAN = "\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_HAS_HAN = re.compile(f"[{_HAN}]")
_LETTER = rf"[^\W\d_{_HAN}]"
_TOKEN = re.compile(rf"\d+(?:\.\d+)?|(?<![\w.])\.\d+|{_LETTER}+(?:'{_LETTER}+)*|--+|\S")
_HYPHEN = re.compile(r"(?<=\w)[-_](?=[^\W\d])")
_FRACTION = re.compile("[¼-¾⅐-⅞]")
_PLAIN = str.maketrans({"’": "'", "‘": "'", "`": "'", "´": "'", "º": "°", "˚": "°", "−": "-"})
_QUOTES = frozenset("'\"“”「」『』《》«»*_")
_PAUSES = frozenset(",.;:!?()[]。、—–~〜【】-")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")


@dataclass(frozen=True)
class Token:
    text: str
    pause: bool = False  # punctuation follows
    asks: bool = False  # a question mark follows


def has_chinese(text: str) -> bool:
    return _HAS_HAN.search(text) is not None


def normalise(text: str) -> str:
    """Lower case, half width and Simplified, so that every way of writing a word is one word."""
    # The space keeps 1½ from becoming 11/2.
    text = _FRACTION.sub(r" \g<0>", _INVISIBLE.sub("", text).translate(_PLAIN))
    text = unicodedata.normalize("NFKC", text).lower().replace("⁄", "/").replace("\n", ";")
    return _HAS_HAN.sub(lambda match: simplified(match[0]), text)


def tokenise(text: str) -> list[Token]:
    """Punctuation is no token, since recognisers place it freely: it marks the token before."""
    text = _HYPHEN.sub(" ", normalise(text))
    tokens: list[Token] = []
    for match in _TOKEN.finditer(text):
        word = match[0]
        is_minus = word == "-" and text[match.end() : match.end() + 1] in tuple("0123456789.")
        if (word in _PAUSES and not is_minus) or word.startswith("--"):
            if tokens:
                tokens[-1] = replace(tokens[-1], pause=True, asks=tokens[-1].asks or word == "?")
        elif word not in _QUOTES:
            tokens.append(Token(word))
    return tokens


def words(text: str) -> list[str]:
    """The tokens that are words, numerals or characters."""
    return [token.text for token in tokenise(text) if token.text[-1].isalnum()]


def join(parts: list[str] | tuple[str, ...]) -> str:
    """Tokens as running text: with spaces, except between Chinese characters."""
    return re.sub(f"(?<=[{_HAN}]) (?=[{_HAN}])", "", " ".join(parts))


@lru_cache(maxsize=20_000)
def simplified(character: str) -> str:
    # One character at a time, so that a word is spelt the same whatever stands beside it.
    converted = _converter("tw2s").convert(character)
    # Some Cantonese characters have Simplified forms that no font shows and no model knows.
    return converted if len(converted) == 1 and converted <= "\uffff" else character


def traditional(text: str) -> str:
    return _converter("s2tw").convert(text)


@cache
def _converter(name: str) -> OpenCC:
    return OpenCC(name)

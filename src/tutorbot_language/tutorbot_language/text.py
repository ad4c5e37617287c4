"""Turns text into tokens: English words, numerals, single Chinese characters and symbols."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache

from opencc import OpenCC

_HAN = "\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_HAS_HAN = re.compile(f"[{_HAN}]")
_LETTER = rf"[^\W\d_{_HAN}]"
_TOKEN = re.compile(rf"\d+(?:\.\d+)?|(?<![\w.])\.\d+|{_LETTER}+(?:'{_LETTER}+)*|--+|\S")
_NAME = re.compile(rf"(?:(?<=[a-z] )|(?<=[{_HAN}]))[A-Z][a-z]+")
_DECIMAL_COMMA = re.compile(r"(?<=(?<![\d.,])\d),(?=\d{1,2}(?![\d,]))")
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=[05]00\b)")
_HYPHEN = re.compile(r"(?<=\w)[-_](?=[^\W\d])")
# "The drawer's open" has a verb; "it's" and "let's" are words of their own.
_IS = re.compile(r"\b(?!(?:it|that|let|he|she|t?here|what|where|who|how)'s)([a-z]+)'s\b")
_FRACTION = re.compile("[¼-¾⅐-⅞]")
_PLAIN = str.maketrans({"’": "'", "‘": "'", "`": "'", "´": "'", "º": "°", "˚": "°", "−": "-"})
_QUOTES = frozenset("'\"“”「」『』《》«»:")

_PAUSES = frozenset(",.;:!?()[]。、—–~〜【】-")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")


@dataclass(frozen=True)
class Token:
    text: str
    pause: bool = False  # punctuation follows
    asks: bool = False  # a question mark follows
    quotes: bool = False  # a colon or a quotation mark follows
    is_name: bool = False  # capitalised in mid-sentence


def has_chinese(text: str) -> bool:
    return _HAS_HAN.search(text) is not None


def normalise(text: str) -> str:
    """Lower case, half width and Simplified, so that every way of writing a word is one word."""
    # The space keeps 1½ from becoming 11/2.
    text = plain_marks(_FRACTION.sub(r" \g<0>", text)).lower().replace("⁄", "/").replace("\n", ";")
    return _HAS_HAN.sub(lambda match: simplified(match[0]), text)


def plain_marks(text: str) -> str:
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", text).translate(_PLAIN))


def folded(text: str) -> str:
    """The same for both scripts. It takes two passes, since 麼 gives 么 but 么 gives 幺."""
    return _HAS_HAN.sub(lambda match: simplified(simplified(match[0])), text)


def tokenise(text: str) -> list[Token]:
    """Punctuation is no token, since recognisers place it freely: it marks the token before."""
    names = {name.lower() for name in _NAME.findall(text)}
    text = _DECIMAL_COMMA.sub(".", _THOUSANDS_COMMA.sub("", text))
    text = _IS.sub(r"\1 is", _HYPHEN.sub(" ", normalise(text)))
    tokens: list[Token] = []
    for match in _TOKEN.finditer(text):
        word = match[0]
        is_minus = word == "-" and text[match.end() : match.end() + 1] in tuple("0123456789.")
        is_pause = (word in _PAUSES and not is_minus) or word.startswith("--")
        if not is_pause and word not in _QUOTES and word not in "*_":
            tokens.append(Token(word, is_name=word in names))
        elif tokens:
            last = tokens[-1]
            marks = last.pause or is_pause, last.asks or word == "?", last.quotes or word in _QUOTES
            tokens[-1] = Token(last.text, *marks, last.is_name)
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
    return str(_converter("s2tw").convert(text))


@cache
def _converter(name: str) -> OpenCC:
    return OpenCC(name)

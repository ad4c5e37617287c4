"""Numbers in digits, English words and Chinese numerals."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from text_to_num import text2num

from tutorbot_language.lexical.automaton import Sentence

MAX_TOKENS = 9

_DIGITS = re.compile(r"(\d*\.)?\d+")
_CHINESE = re.compile("[零〇一二两三四五六七八九十百千万廿卅点半个分之]+")
_CHINESE_VARIANTS = str.maketrans({"两": "二", "〇": "零", "廿": "二十", "卅": "三十"})
_FRACTIONS = {"half": 0.5, "quarter": 0.25, "third": 1 / 3, "fifth": 0.2, "tenth": 0.1}
_FRACTIONS |= {f"{name}s": size for name, size in _FRACTIONS.items() if name != "half"}
_ONES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
WORDS = frozenset([
    *_ONES, *_FRACTIONS, "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen",
    "seventeen", "eighteen", "nineteen", "twenty", "thirty", "forty", "fifty", "sixty", "seventy",
    "eighty", "ninety", "hundred", "thousand", "million", "point", "a", "an", "and", "of", "minus",
])  # fmt: skip


class Number(NamedTuple):
    end: int
    value: float
    cost: float
    is_guess: bool  # a word of it was misspelt


def numbers_at(sentence: Sentence, start: int) -> Iterator[Number]:
    """Every number that begins at `start`. Only the caller can tell where it should end."""
    parts: list[str] = []
    cost, is_guess = 0.0, False
    for at in range(start, min(start + MAX_TOKENS, len(sentence))):
        fitting = [each for each in sentence.spellings[at] if _is_numeral(each.word)]
        if fitting and fitting[0].cost == 0:
            fitting = fitting[:1]
        if len(fitting) != 1 or fitting[0].inflected or (parts and sentence.pause_at(at)):
            return
        parts.append(fitting[0].word)
        cost, is_guess = cost + fitting[0].cost, is_guess or fitting[0].doubtful
        if (value := value_of(parts)) is not None:
            yield Number(at + 1, value, cost, is_guess)


def value_of(parts: list[str]) -> float | None:
    try:
        return _chinese("".join(parts)) if _CHINESE.fullmatch("".join(parts)) else _english(parts)
    except (ValueError, ZeroDivisionError):
        return None


def _is_numeral(word: str) -> bool:
    return word in WORDS or word in "/-" or bool(_DIGITS.fullmatch(word) or _CHINESE.match(word))


def _chinese(text: str) -> float:
    if text == "半":
        return 0.5
    if text.endswith("个半"):
        return _chinese(text[:-2] or "一") + 0.5
    if "分之" in text.strip("分之"):
        bottom, top = text.split("分之")
        return _chinese(top) / _chinese(bottom)
    # These are the commonest by far, and the library takes a tenth of a second to import.
    if len(text) == 1 and (digit := "零一二三四五六七八九十".find(text.replace("两", "二"))) >= 0:
        return float(digit)
    if text[0] in "点半" or text[-1] in "点半" or set(text) & set("个分之"):
        raise ValueError(text)
    from cn2an import cn2an

    text = re.sub("^百", "一百", text.translate(_CHINESE_VARIANTS)).removeprefix(
        "零" * (text[1:2] != "点")
    )
    # In speech 一百八 is 180.
    return float(cn2an(re.sub("(?<=百)[一二三四五六七八九]$", r"\g<0>十", text), "strict"))


def _english(parts: list[str]) -> float:
    match parts:
        case [digits] if _DIGITS.fullmatch(digits):
            return float(digits)
        case ["a" | "an"]:
            return 1.0
        case ["-" | "minus", *rest] if rest and rest[0] not in ("-", "minus"):
            return -_english(rest)
        case [*whole, top, "/", bottom]:
            return (_english(whole) if whole else 0) + int(top) / int(bottom)
        case [*amount, "of", "a" | "an"] | [*amount, "a" | "an"] if 0 < _english(amount) < 1:
            return _english(amount)
        case [*whole, "and", top, part] if part in _FRACTIONS:
            return _english(whole) + _english([top, part])
        case [*whole, "and", part] if part in _FRACTIONS:
            return _english(whole) + _FRACTIONS[part]
        case [*top, part] if part in _FRACTIONS and len(top) < 2:
            return _english(top or ["a"]) * _FRACTIONS[part]
        case ["a", "hundred" | "thousand" | "million" as size, *rest]:
            return _english(["one", size, *rest])
    if "point" in parts:
        whole, decimals = parts[: parts.index("point")], parts[parts.index("point") + 1 :]
        is_spelt_out = all(each in _ONES or each.isdigit() for each in decimals)
        groups = [[each] for each in decimals] if is_spelt_out else [decimals]
        digits = "".join(
            g[0] if g[0].isdigit() else str(text2num(" ".join(g), "en")) for g in groups
        )
        return (_english(whole) if whole else 0) + float(f".{digits}")
    if not parts or parts[0] == "and" or parts[-1] == "and":
        raise ValueError(parts)
    if len(parts) > 1 and parts[0] in _ONES[1:4] and parts[1].endswith("ty"):
        # "one eighty", "three sixty"
        return _english([parts[0], "hundred", *parts[1:]])
    return float(text2num(" ".join(parts), "en"))

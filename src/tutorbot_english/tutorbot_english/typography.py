"""Undoes what keyboards and word processors do to English."""

import re
import unicodedata
from collections.abc import Iterator

_INVISIBLE = "\xad\u200b\u200c\u200e\u200f\u2060\ufeff"
_PLAIN = str.maketrans("‘’ʼ´“”「」。｡、\u2010\u2011", "''''\"\"\"\"..,--", _INVISIBLE)
_ODD = re.compile(r'[^\S\n]*+\n\s*|[^\S\n]{2,}|[^ -~]|(?<=[。！？])"')
# A full-width mark holds the space that English puts beside it, except inside a number.
_SPACE_AFTER = re.compile(r'(?:[，。｡、！？；：）]|(?<=[，。！？])[”」"])[\w“「（]|[，；：]"\w')
_SPACE_BEFORE = re.compile(r"(?<=\w)（")
_IN_NUMBER = re.compile(r"(?<=\d)(?:[。：]\d|，\d{3}\b)")
_SENTENCE_END = re.compile(r"(?:(?<!\b[MD]r)(?<!\bMs)(?<!\bMrs)\.|[?!。？！])[\"”’']?$")
# Nobody wraps lines narrower than this, so shorter ones were ended on purpose.
_NARROWEST_WRAP = 30
# A proportional font fits more letters on some lines than on others.
_FULL_LINE = 0.85


def tidied(typed: str) -> str:
    """Plain marks and single spaces, with a blank line wherever the writer ended a line."""
    return "".join(plain for _, plain in _pieces(typed))


def typed_places(typed: str) -> list[int]:
    """Where each character of the tidied text came from, and then its end."""
    places: list[int] = []
    for span, plain in _pieces(typed):
        places += span if len(span) == len(plain) else [span.start] * len(plain)
    return [*places, len(typed)]


def _pieces(typed: str) -> Iterator[tuple[range, str]]:
    width = max(_NARROWEST_WRAP, _FULL_LINE * max(map(len, typed.split("\n"))))
    done = 0
    for odd in _ODD.finditer(typed):
        yield range(done, odd.start()), typed[done : odd.start()]
        done = odd.end()
        if "\n" in odd[0]:
            yield range(*odd.span()), _line_end(odd, width)
        elif odd[0].isspace():
            yield range(*odd.span()), " "
        else:
            at = odd.start()
            yield range(at, at), " " * bool(_SPACE_BEFORE.match(typed, at))
            yield range(at, done), unicodedata.normalize("NFKC", odd[0].translate(_PLAIN))
            is_spaced = _SPACE_AFTER.match(typed, at) and not _IN_NUMBER.match(typed, at)
            yield range(done, done), " " * bool(is_spaced)
    yield range(done, len(typed)), typed[done:]


def _line_end(gap: re.Match[str], width: float) -> str:
    typed = gap.string
    line = typed[typed.rfind("\n", 0, gap.start()) + 1 : gap.start()]
    word = "".join(typed[gap.end() : gap.end() + 40].split()[:1])
    is_wrapped = word[:1].islower() or line.endswith(",") or len(line) + len(word) >= width
    if gap[0].count("\n") > 1 or not is_wrapped or _SENTENCE_END.search(line[-6:]):
        return "\n\n"
    return "" if re.fullmatch(r"\w[-\xad]", line[-2:]) else " "

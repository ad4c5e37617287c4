"""Cuts a reply into pieces that one voice can say, so that the first can sound at once."""

import re
import textwrap
import unicodedata
from dataclasses import dataclass

from tutorbot_language.detection import detect_language
from tutorbot_runtime.errors import UserError

MAX_CHARACTERS = 5000
LONGEST = {"en": 160, "zh": 50, "yue": 50}

_HAN = "\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_NO_TITLE = r"(?<!\b[DM]r\.)(?<!\bMs\.)(?<!\bMrs\.)(?<!\bSt\.)(?<!\b[A-Za-z]\.[a-z]\.)"
_BREAK = re.compile(rf"(?<=[.!?;:]){_NO_TITLE}\s+|(?<=[.!?][\"'”’])\s+|(?<=[。！？；：，])|\n")
_COMMA = re.compile(r"(.{25,}?,)\s+(?=.{25})")
# Numerals go with the Chinese beside them.
_CHINESE_RUN = re.compile(rf"((?:(?<![A-Za-z\d])\d[\d.:% ]*)?[{_HAN}][^A-Za-z]*)")


@dataclass(frozen=True)
class Clause:
    text: str
    language: str  # en, zh or yue

    @property
    def pause_s(self) -> float:
        """The silence that follows."""
        return 0.25 if self.text.rstrip("\"'”’")[-1] in ".!?。！？" else 0.1


def language_of(text: str) -> str:
    """Both scripts have one voice."""
    return detect_language(text).removesuffix("-Hant")


def split_clauses(text: str, language: str = "") -> list[Clause]:
    """`language` tells Cantonese from Mandarin; without it the characters do."""
    if len(text) > MAX_CHARACTERS:
        raise UserError(f"the text is longer than the limit of {MAX_CHARACTERS} characters")
    written = language_of(text)
    chinese = "yue" if language == "yue" or (written == "yue" and language[:2] != "zh") else "zh"
    text = re.sub("_{2,}", "blank", text)
    # Engines take control characters and [[brackets]] for commands.
    text = "".join(" " if c in "[]" or _is_control(c) else c for c in text)
    clauses = []
    for sentence in _BREAK.split(text):
        for run in _CHINESE_RUN.split(sentence):
            is_english = re.search("[A-Za-z]", run) or written == "en"
            voice = "en" if is_english else chinese
            for part in _COMMA.split(run):
                pieces = textwrap.wrap(part.strip(), LONGEST[voice], break_on_hyphens=False)
                clauses += [Clause(piece, voice) for piece in pieces if re.search(r"[^\W_]", piece)]
    return clauses


def _is_control(character: str) -> bool:
    return character != "\n" and unicodedata.category(character) == "Cc"

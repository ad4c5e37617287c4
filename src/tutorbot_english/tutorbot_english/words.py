"""Splits English into sentences and words, and opens contractions."""

import re
import unicodedata
from itertools import pairwise

END_MARKS = (".", "?", "!")

_SENTENCE_BREAK = re.compile(
    r"(?<!\bMr\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bMrs\.)(?<!\bSt\.)(?<!\b[A-Za-z]\.)"
    r"(?<=[.?!])\s+(?=\"?[A-Z])|(?<=[.?!]\")\s+(?=\"?[A-Z])"
)
# Learners leave out capitals and spaces. A line break alone may only be a wrapped line.
_LEARNERS_BREAK = re.compile(
    r"(?i:(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bMrs)(?<!\bSt)(?<!\betc)(?<!\.[a-z])(?<!\.))"
    r"((?<!\b[A-Z])\.|[?!]+)([\"”’']?(?=\s+[\"“]?[A-Z]|\s*$)|(?=\s+[a-z])|(?<=[a-z]\.)(?=[A-Z][a-z]))"
    r"|\n\s*\n|(?<=[.?!])\s*\n"
)
_PIECE = re.compile(r"\S{1,40}(\s+\S{1,40}){0,69}")
_TOKEN = re.compile(r"[^\W_]+(?:['-][^\W_]+)*|\S")
_QUOTES = str.maketrans("‘’“”", "''\"\"")
_CONTRACTION = re.compile(r"(.+?)(n't|'m|'re|'ve|'ll|'d|'s)")
_ENDINGS = {"n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will"}
_VOWEL_SOUND = re.compile(
    r"[FHLMNRSX](?![a-z])|(?i:hour|honest|hono|heir|(?!eu|one\b|once|uni(?![mn])|u[rst][aeiu])[aeiou])"
)
_IRREGULAR = {
    "can't": ("can", "not"),
    "cannot": ("can", "not"),
    "won't": ("will", "not"),
    "shan't": ("shall", "not"),
    "let's": ("let", "us"),
}


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_QUOTES)


def split_sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_BREAK.split(_plain(text).strip()) if sentence]


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Where the sentences of a learner's text lie. One that runs on and on is divided."""
    breaks = [0, *(found.end() for found in _LEARNERS_BREAK.finditer(text)), len(text)]
    return [
        piece.span()
        for start, end in pairwise(breaks)
        for piece in _PIECE.finditer(text, start, end)
    ]


def split_words(text: str) -> list[str]:
    """Words and punctuation marks, in their own case. "Don't" and "T-shirt" are one word each."""
    return _TOKEN.findall(_plain(text))


def open_contraction(word: str) -> tuple[str, ...]:
    """Gives ("do", "not") for "don't". The ambiguous endings 's and 'd stay as they are."""
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if "'" in word and (match := _CONTRACTION.fullmatch(word)):
        return match[1], _ENDINGS.get(match[2], match[2])
    return (word,)


def indefinite_article(word: str) -> str:
    """A word in capitals is taken to be read letter by letter: "an MTR station"."""
    return "an" if _VOWEL_SOUND.match(word) and not re.match("U[A-Z]", word) else "a"

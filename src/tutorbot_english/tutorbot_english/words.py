"""Splits English into sentences and words, and opens contractions."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

END_MARKS = (".", "?", "!")

_NO_ABBREVIATION = "".join(
    rf"(?<!\b{word})" for word in ("Mr", "Ms", "Dr", "Mrs", "St", "vs", "approx")
)
_SENTENCE_BREAK = re.compile(
    rf"(?:(?<={_NO_ABBREVIATION}(?<!\b[A-Za-z])\.)|(?<=[?!])|(?<=[.?!]\"))\s+(?=\"?[A-Z])"
)
# Learners leave out capitals and spaces. A line break alone may only be a wrapped line.
_LEARNERS_BREAK = re.compile(
    rf"(?i:{_NO_ABBREVIATION}(?<!\betc)(?<!\.[a-z])(?<!\.))((?<!\b[A-Z])\.|(?<![?!])[?!]++)"
    r"([\"”’']?(?=\s+[\"“]?[A-Z]|\s*$)|(?=\s+[a-z])|(?<=[a-z]\.)(?=[A-Z][a-z]|(i|s?he|we|they) ))"
    r"|\n\s*\n|(?<=[.?!])\s*\n"
)
# So long a run without a space, such as an address, is no prose.
_PIECE = re.compile(r"\S{41,}|(?P<prose>\S+(\s+\S{1,40}(?!\S)){0,69})")
_ENDED = re.compile(r"[.?!。？！][\"”]?$")
_ASKING = re.compile(
    r"(wh(at|en|ere|ich|om?|ose|y)|how)('s | (?!(i|s?he|it|we|they|my) ))|(and|have) you "
    r"|(am|is|are|was|were|does|did|can|could|will|would|should)(n't|'t)? |do (?!not |your )"
    r"|(don't|won't|has|shall|may) (i|you|s?he|we|they) "
)
_TOKEN = re.compile(r"[^\W_]+(?:['-][^\W_]+)*|\S")
_QUOTES = str.maketrans("‘’“”", "''\"\"")
_CONTRACTION = re.compile(r"(.+?)(n't|'m|'re|'ve|'ll|'d|'s)")
SHORT_FORMS = {"n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will"}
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


def ends_sentence(text: str) -> bool:
    return bool(_ENDED.search(text[-2:]))


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Where the sentences of a learner's text lie. One that runs on and on is divided."""
    return [(start, end) for start, end, _ in sentence_pieces(text)]


def sentence_pieces(text: str) -> Iterator[tuple[int, int, bool]]:
    """The same spans, each with whether it opens its sentence."""
    breaks = [0, *(found.end() for found in _LEARNERS_BREAK.finditer(text)), len(text)]
    for start, end in pairwise(breaks):
        for number, piece in enumerate(_PIECE.finditer(text, start, end)):
            if piece["prose"]:
                yield *piece.span(), number == 0


def is_worded_to_ask(sentence: str) -> bool:
    """Whether it opens as a question does, whatever its end mark."""
    return bool(_ASKING.match(f"{_plain(sentence).lower()} "))


def is_latin(text: str) -> bool:
    """Whether it has no letter of another script, such as Chinese."""
    return not any(letter.isalpha() and letter > "\u024f" for letter in text)


def is_mostly_latin(sentence: str) -> bool:
    return 2 * len(re.findall("[A-Za-z]", sentence)) > sum(map(str.isalpha, sentence))


def in_sentence_case(sentence: str) -> str:
    """One that is all in capitals as the models know English, with each letter in its place."""
    if not sentence.isupper():
        return sentence
    return re.sub(r"(?<=.)(?!\bI\b)[A-Z]", lambda letter: letter[0].lower(), sentence, flags=re.S)


def split_words(text: str) -> list[str]:
    """Words and punctuation marks, in their own case. "Don't" and "T-shirt" are one word each."""
    return _TOKEN.findall(_plain(text))


def open_contraction(word: str) -> tuple[str, ...]:
    """Gives ("do", "not") for "don't". The ambiguous endings 's and 'd stay as they are."""
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if "'" in word and (match := _CONTRACTION.fullmatch(word)):
        return match[1], SHORT_FORMS.get(match[2], match[2])
    return (word,)


def indefinite_article(word: str) -> str:
    """A word in capitals is taken to be read letter by letter: "an MTR station"."""
    return "an" if _VOWEL_SOUND.match(word) and not re.match("U[A-Z]", word) else "a"

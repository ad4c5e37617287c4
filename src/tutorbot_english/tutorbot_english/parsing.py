"""A sentence as spaCy parses it, with the tagged text that patterns are matched against."""

import re
import threading
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from typing import Any

from tutorbot_english import lexicon
from tutorbot_english.words import SHORT_FORMS, indefinite_article
from tutorbot_runtime.errors import UserError

MODEL = "en_core_web_sm"

_OPENED = SHORT_FORMS | {"ca": "can", "wo": "will", "sha": "shall"}
_NUMBERS = re.compile(r"\d[\d,.:]*")
_lock = threading.Lock()


@dataclass(frozen=True)
class Parsed:
    """In `tagged`, a word has the tags that it can have (NN), the parser's choice (XNN) and its
    headwords in capitals (GO for "went"). There are also NAME, CD, YEARPAST and VOWEL."""

    text: str
    tokens: tuple[Any, ...]
    words: tuple[str, ...]
    tagged: str

    def span(self, first: int, past: int) -> tuple[int, int]:
        """The characters of tokens `first` up to `past`; for none, the place before `first`."""
        start = self.tokens[first].idx if first < len(self.tokens) else len(self.text)
        last = self.tokens[past - 1]
        return start, (last.idx + len(last) if past > first else start)


@lru_cache(512)
def parse(text: str) -> Parsed:
    with _lock:
        tokens = tuple(token for token in _parser()(text.replace("’", "'")) if not token.is_space)
    words = tuple(_OPENED.get(token.lower_, token.lower_).replace("/", "-") for token in tokens)
    tagged = "".join(
        f" {'/'.join([word, *_tags(word, token)])}/"
        for word, token in zip(words, tokens, strict=True)
    )
    return Parsed(text, tokens, words, tagged)


def _tags(word: str, token: Any) -> list[str]:
    chosen = "X" + re.sub("[^A-Z]", "S", token.tag_)
    known = lexicon.tags(word)
    is_capital = token.text[0].isupper() and word != "i"
    if is_capital and (token.tag_.startswith("NNP") if token.i == 0 else token.i > 0):
        return [chosen, "NAME"]
    if (token.like_num and token.tag_ == "CD") or _NUMBERS.fullmatch(word):
        is_past = len(word) == 4 and "1900" <= word < str(date.today().year)
        return [chosen, "CD", *["YEARPAST"] * is_past]
    headwords = [lemma.upper() for lemma in lexicon.lemmas(word) - {"name", "cd", "vowel"}]
    if word == "'s" and token.tag_ == "VBZ":
        headwords.append("BE")
    if not known and token.tag_ in ("NN", "NNS", "JJ"):
        known = frozenset({token.tag_})
    return [chosen, *known, *headwords, *["VOWEL"] * (indefinite_article(word) == "an")]


@cache
def _parser() -> Any:
    import spacy

    try:
        return spacy.load(MODEL, exclude=["ner", "lemmatizer", "senter"])
    except OSError as error:
        raise UserError("the parser is missing: run `./tutorbot dependencies`") from error

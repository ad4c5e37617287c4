"""Text to the network's lower-case tokens, and back."""

import re
from collections.abc import Iterable, Mapping

from tutorbot_english.words import ends_sentence, indefinite_article, split_words
from tutorbot_generator.names import capitalised, hide_names

_CONTRACTED = {"it", "he", "she", "that", "there", "here", "what", "where", "who", "how", "let"}
_SPACE_BEFORE_MARK = re.compile(r" (?=[.,?!]|'s\b)")


def cased_tokens(text: str, cast: dict[str, str] | None = None) -> list[str]:
    """Words and marks, with a noun's 's split off and known names as placeholders."""
    words = []
    for word in split_words(text):
        stem = word.removesuffix("'s")
        words += [word] if stem == word or stem.lower() in _CONTRACTED else [stem, "'s"]
    return list(hide_names(words, {} if cast is None else cast))


def tokenise(text: str, cast: dict[str, str] | None = None) -> list[str]:
    return [token.lower() for token in cased_tokens(text, cast)]


def render(tokens: Iterable[str], cast: Mapping[str, str], before: str = "") -> str:
    """Written English, which continues the text `before` if there is one."""
    words = [cast.get(token) or capitalised().get(token, token) for token in tokens]
    for index, word in enumerate(words[1:]):
        if words[index] in ("a", "an"):
            words[index] = indefinite_article(word)
    text = " ".join(words)
    if not before or ends_sentence(before):
        text = text[:1].upper() + text[1:]
    return f"{before}{_SPACE_BEFORE_MARK.sub('', f' {text}')}".strip()

"""Regular expressions whose atoms are whole words.

In a pattern, a lower-case word or a punctuation mark stands for itself, an upper-case name for a
word with that tag, `_` for any word, and `$name` for one of the given definitions.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping

from tutorbot_english.words import open_contraction

Tagger = Callable[[str], Collection[str]]

_ATOM = re.compile(r"(?P<tag>\b[A-Z]+\b)|(?P<word>[a-z'][a-z'-]*|,|(?<!\?)!|\\[.?])|(?P<any>_)|\s+")
_REFERENCE = re.compile(r"\$([a-z_]+)")


def tagged(words: Iterable[str], tagger: Tagger) -> str:
    """The text that patterns are matched against, with contractions opened: " do/VB/ not/"."""
    return "".join(
        f" {'/'.join([part, *tagger(part)])}/" for word in words for part in open_contraction(word)
    )


def compile_pattern(pattern: str, definitions: Mapping[str, str]) -> re.Pattern[str]:
    while _REFERENCE.search(pattern):
        pattern = _REFERENCE.sub(lambda name: f"({definitions[name[1]]})", pattern)
    return re.compile(_ATOM.sub(_atom, pattern))


def _atom(atom: re.Match[str]) -> str:
    if atom["tag"]:
        return rf"(?: \S*/{atom['tag']}/\S*+)"
    if atom["word"]:
        return rf"(?: {atom['word']}/\S*+)"
    return r"(?: \S++)" if atom["any"] else ""

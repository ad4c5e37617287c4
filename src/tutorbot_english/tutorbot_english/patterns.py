"""Regular expressions whose atoms are whole words.

In a pattern, a lower-case word or a punctuation mark stands for itself, an upper-case name for a
word with that tag, `_` for any word, and `$name` for one of the given definitions. `< >` makes
the group `span`, and each `[ ]` the next of the groups `part1`, `part2`...
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import count

from tutorbot_english.words import open_contraction

Tagger = Callable[[str], Collection[str]]

_ATOM = re.compile(
    r"(?P<tag>\b[A-Z]+\b)|(?P<word>[a-z'][a-z'.-]*|,|(?<!\?)!|\\[.?])|(?P<any>_)|\s+"
)
_REFERENCE = re.compile(r"\$([a-z_]+)")


def tagged(words: Iterable[str], tagger: Tagger) -> str:
    """The text that patterns are matched against, with contractions opened: " do/VB/ not/"."""
    return "".join(
        f" {'/'.join([part, *tagger(part)])}/" for word in words for part in open_contraction(word)
    )


def compile_pattern(pattern: str, definitions: Mapping[str, str]) -> re.Pattern[str]:
    while _REFERENCE.search(pattern):
        pattern = _REFERENCE.sub(lambda name: f"({definitions[name[1]]})", pattern)
    parts = count(1)
    pattern = _ATOM.sub(_atom, pattern).translate(str.maketrans({"<": "(?P<span>", ">": ")"}))
    return re.compile(re.sub(r"\[", lambda _: f"(?P<part{next(parts)}>", pattern).replace("]", ")"))


def _atom(atom: re.Match[str]) -> str:
    if atom["tag"]:
        return rf"(?: \S*/{atom['tag']}/\S*+)"
    if atom["word"]:
        return rf"(?: {atom['word']}/\S*+)"
    return r"(?: \S++)" if atom["any"] else ""

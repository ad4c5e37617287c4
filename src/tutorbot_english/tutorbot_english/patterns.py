"""Regular expressions whose atoms are whole words.

In a pattern, a lower-case word or a punctuation mark stands for itself, an upper-case name for a
word with that tag, `_` for any word, and `$name` for one of the given definitions. `< >` makes
the group `span`, and each `[ ]` the next of the groups `part1`, `part2`...
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from itertools import count

from tutorbot_english.words import open_contraction

Tagger = Callable[[str], Collection[str]]

_NAME = r"\b[A-Z]+\b|[a-z'][a-z'.-]*|,|(?<!\?)!|\\[.?]"
# Alternatives of one word each become one atom, which is much quicker to compile and to match.
_CHOICE = (
    r"(?:^|(?<=[(|<\[])|(?<=\(\?[!=]))"
    rf"\s*(?:{_NAME})(?:\s*\|\s*(?:{_NAME}))+"
    r"(?=\s*(?:[)|>\]]|$))"
)
_ATOM = re.compile(rf"(?P<reference>\$[a-z_]+)|(?P<names>{_CHOICE}|{_NAME})|(?P<any>_)|\s+")
_REFERENCE = re.compile(r"\$([a-z_]+)")


def tagged(words: Iterable[str], tagger: Tagger) -> str:
    """The text that patterns are matched against, with contractions opened: " do/VB/ not/"."""
    return "".join(
        f" {'/'.join([part, *tagger(part)])}/" for word in words for part in open_contraction(word)
    )


def compile_pattern(pattern: str, definitions: Mapping[str, str]) -> re.Pattern[str]:
    parts = count(1)
    source = _expanded(pattern, definitions).replace("<", "(?P<span>")
    return re.compile(re.sub(r"\[", lambda _: f"(?P<part{next(parts)}>", source))


def _expanded(pattern: str, definitions: Mapping[str, str]) -> str:
    return _REFERENCE.sub(
        lambda name: f"(?:{_expanded(definitions[name[1]], definitions)})", _translated(pattern)
    )


@cache
def _translated(pattern: str) -> str:
    return _ATOM.sub(_atom, pattern).replace(">", ")").replace("]", ")")


def _atom(atom: re.Match[str]) -> str:
    if atom["names"]:
        names = [name.strip() for name in atom["names"].split("|")]
        tags = [name for name in names if name.isupper()]
        words = [name for name in names if name not in tags]
        if tags:
            words.append(rf"\S*/{_either(tags)}")
        source = rf" {_either(words)}/\S*+"
    elif atom["any"]:
        source = r" \S++"
    else:
        return atom["reference"] or ""
    # Needless groups would take most of the time to compile.
    is_repeated = atom.string[atom.end() :].lstrip().startswith(("?", "*", "+", "{"))
    return f"(?:{source})" if is_repeated else source


def _either(options: Sequence[str]) -> str:
    return options[0] if len(options) == 1 else f"(?:{'|'.join(options)})"

"""An edit that some source suggests, and that is yet to be judged."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

# For an edit so certain that the language model only chooses among its wordings.
SURE = -99.0
# Errors that speech cannot have, and that say nothing of grammar.
MECHANICS = frozenset({"spelling", "capitalisation", "punctuation"})


class Change(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...
    @property
    def replacement(self) -> str: ...


@dataclass(frozen=True)
class Proposal:
    """`margin` is how unsure its source is, in nats. `type` is empty if the source cannot tell."""

    start: int
    end: int
    replacement: str
    type: str
    margin: float
    chance: float = 1.0  # of being right, if the judge has weighed it

    def applied_to(self, text: str) -> str:
        return text[: self.start] + self.replacement + text[self.end :]

    def smallest(self, text: str) -> "Proposal":
        """The same change, without the words at either end that it leaves as they are."""
        # From a whole word before the edit to one after it.
        first = text.rfind(" ", 0, max(self.start - 1, 0)) + 1
        past = (text + "  ").find(" ", self.end + 1)
        changed = text[first : self.start] + self.replacement + text[self.end : past]
        old, new = (re.findall(r"[\w'’]+|.", each) for each in (text[first:past], changed))
        same = 0
        while same < min(len(old), len(new)) and old[same] == new[same]:
            same += 1
        old, new, start = old[same:], new[same:], first + len("".join(old[:same]))
        while old and new and old[-1] == new[-1]:
            del old[-1], new[-1]
        return replace(self, start=start, end=start + len("".join(old)), replacement="".join(new))


def propose(text: str, span: tuple[int, int], words: str, kind: str, margin: float) -> Proposal:
    """Puts `words` in place of the span, and mends the spaces and a sentence's first capital."""
    before, after = text[: span[0]], text[span[1] :]
    is_first = not re.search(r"\w", before)
    if words and re.match(r"(?!n['’]t)\w", after):
        words += " "
    if re.match(r"\w", words) and not words.startswith("n't") and re.search(r"[\w,]$", before):
        words = " " + words
    if words.endswith(".") and (opening := re.match(r" +[a-z]", after)):
        words, after = words + opening[0].upper(), after[opening.end() :]
    if not words or words[0] in ",.'":
        before, after = (before, after.lstrip()) if is_first else (before.rstrip(), after)
    if is_first and text[span[0] : span[0] + 1].isupper():
        words, after = (words, after) if words else (after[:1], after[1:])
        words = words[:1].upper() + words[1:]
    return Proposal(len(before), len(text) - len(after), words, kind, margin).smallest(text)


def applied(text: str, edits: Sequence[Change]) -> str:
    for edit in reversed(edits):
        text = text[: edit.start] + edit.replacement + text[edit.end :]
    return text

"""Checks and assesses a text alike, however it was typed and laid out."""

import re
from dataclasses import replace

from tutorbot_english import assessment
from tutorbot_english.checking import checker
from tutorbot_english.typography import tidied, typed_places

# A name, a class, a date and a title: short lines without an end mark. Prose must follow, since
# from a writer who ends no sentence with a mark, they are sentences too.
_HEADING = re.compile(r"\A\s*(?:(?:\S+ ){0,11}\S+(?<![.?!\"'])\n\n){1,4}(?=.*[.?!])")


def check(typed: str, *, simply: bool = False) -> checker.Checked:
    """The edits point into the text as it was typed."""
    edits = checker.check(_plain(typed), simply=simply).edits
    places = typed_places(typed)
    moved = (replace(edit, start=places[edit.start], end=places[edit.end]) for edit in edits)
    return checker.Checked(typed, tuple(moved))


def assess(typed: str) -> assessment.Assessment:
    return assessment.assess(_HEADING.sub("", _plain(typed)))


def _plain(typed: str) -> str:
    # Too long a text is left for the checker to refuse at once.
    return typed if len(typed) > checker.MAX_CHARACTERS else tidied(typed)

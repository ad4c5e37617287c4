"""Checks and assesses a text alike, however it was typed and laid out."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from tutorbot_english import assessment
from tutorbot_english.checking import checker
from tutorbot_english.typography import tidied, typed_places

# A name, a class, a date and a title: short lines without an end mark. Prose must follow, since
# from a writer who ends no sentence with a mark, they are sentences too.
_HEADING = re.compile(r"\A\s*(?:(?:\S+ ){0,11}\S+(?<![.?!\"'])\n\n){1,4}(?=.*[.?!])")
_Span = TypeVar("_Span", checker.Edit, checker.Sentence)


def check(
    typed: str, *, question: str = "", simply: bool = False, quick: bool = False
) -> checker.Checked:
    """The edits and sentences point into the text as it was typed."""
    checked = checker.check(_plain(typed), question=question, simply=simply, quick=quick)
    places = typed_places(typed)

    def moved(spans: tuple[_Span, ...]) -> tuple[_Span, ...]:
        return tuple(
            replace(each, start=places[each.start], end=places[each.end]) for each in spans
        )

    return checker.Checked(typed, moved(checked.edits), moved(checked.sentences))


def assess(typed: str, question: str = "") -> assessment.Assessment:
    return assess_answers([(question, typed)])


def assess_answers(answers: Iterable[tuple[str, str]]) -> assessment.Assessment:
    """Each is a question, which may be empty, and its answer."""
    return assessment.assess((asked, _HEADING.sub("", _plain(typed))) for asked, typed in answers)


def _plain(typed: str) -> str:
    # Too long a text is left for the checker to refuse at once.
    return typed if len(typed) > checker.MAX_CHARACTERS else tidied(typed)

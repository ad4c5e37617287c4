"""Lays a story out as tasks."""

import re

from tutorbot_english.typography import tidied
from tutorbot_english.words import sentence_spans
from tutorbot_tutor.learner import Planned
from tutorbot_tutor.lesson import Lesson

# In place of a question: one that takes up the answer before it.
FOLLOW_UP = "(follow-up)"

# What a phone shows at once.
_PAGE_WORDS = 70
_GAPS, _GAP_SENTENCE_WORDS = 4, range(5, 30)
_TESTED_WORDS = 4


def story_plan(name: str, lesson: Lesson) -> list[Planned]:
    """Nothing, for a lesson without a passage."""
    if not lesson.passage:
        return []
    asked = [("story_question", each.question) for each in lesson.comprehension]
    tasks = [
        *(("read", page) for page in pages(lesson.passage)),
        *(asked or [("story_gap", each) for each in _spread(lesson.passage)]),
    ]
    words = [each.word for each in lesson.words if each.chinese("en")]
    talk = [text for question in lesson.questions or [""] for text in (question, FOLLOW_UP)]
    return [
        *(Planned(kind=kind, lesson=name, text=text) for kind, text in tasks),
        *(Planned(kind="meaning", lesson=name, word=w) for w in words[:_TESTED_WORDS] if words[1:]),
        *(Planned(kind="story_talk", lesson=name, text=text) for text in talk),
    ]


def paragraphs(passage: str) -> list[str]:
    return [each.strip() for each in tidied(passage).split("\n") if re.search(r"\w", each)]


def sentences(passage: str) -> list[str]:
    return [each[start:end] for each in paragraphs(passage) for start, end in sentence_spans(each)]


def pages(passage: str) -> list[str]:
    """A page ends with a paragraph if it can, or else with a sentence."""
    found = [""]
    for paragraph in paragraphs(passage):
        is_short = len(paragraph.split()) <= _PAGE_WORDS
        for at, part in enumerate([paragraph] if is_short else sentences(paragraph)):
            if len(f"{found[-1]} {part}".split()) > _PAGE_WORDS:
                found.append("")
            found[-1] += f" {part}" if at else f"\n{part}"
    return [each.strip() for each in found if each]


def _spread(passage: str) -> list[str]:
    """Sentences from all through the passage."""
    fitting = [each for each in sentences(passage) if len(each.split()) in _GAP_SENTENCE_WORDS]
    places = dict.fromkeys(at * len(fitting) // _GAPS for at in range(_GAPS))
    return [fitting[at] for at in places if fitting]

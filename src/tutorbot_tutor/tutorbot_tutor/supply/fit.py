"""Whether a sentence that nobody chose for a lesson may be used in it."""

from functools import cache

from tutorbot_english.checking.checker import check
from tutorbot_english.grammar_points import shows
from tutorbot_english.lexicon import lemmas, word_level
from tutorbot_english.parsing import parse
from tutorbot_english.structures import structures
from tutorbot_generator.levels import LEVELS
from tutorbot_generator.names import placeholder_for
from tutorbot_tutor.answers import headwords, may_be_said, uses
from tutorbot_tutor.questions.reference import glossary
from tutorbot_tutor.supply.need import Need
from tutorbot_tutor.supply.senses import has_sense

# Of the words round the one that is taught, from 1 for A1. A2 has "system" and "championship".
_HARDEST = {"beginner": 1, "intermediate": 3, "advanced": 5}
_UNLISTED = 7
_SUBORDINATE = {"adverbial_clause", "noun_clause", "relative_clause", "conditional"}


def fits(text: str, need: Need, harder_words: int = 0) -> bool:
    """So many words may be a step above the level. The cheap tests come first."""
    return (
        len(text.split()) < LEVELS[need.level].sentence_words.stop
        and _steps_above_level(text, need) <= harder_words
        # Said back to the robot, "stop" would halt it; "used to" is no ordinary past.
        and not (uses(text, "stop") or "used to" in text)
        and (not need.grammar or shows(need.grammar, parse(text).tagged))
        and has_sense(text, need.word, need.meaning)
        and may_be_said(text)
        and is_model(text)
    )


def is_model(text: str) -> bool:
    """Whether it may be held up as right English, as it stands."""
    checked = check(text, quick=True)
    return checked.is_complete and not checked.edits


def has_subordinate_clause(text: str) -> bool:
    return not _SUBORDINATE.isdisjoint(structures(parse(text)))


def _steps_above_level(text: str, need: Need) -> int:
    known = _childrens_words() | headwords(" ".join([need.word, *need.taught]))
    words = (each.strip(",.!?").removesuffix("'s") for each in text.split())
    return sum(
        max(0, (word_level(word.lower()) or _UNLISTED) - _HARDEST[need.level])
        for word in words
        if known.isdisjoint(lemmas(word.lower())) and not placeholder_for(word)
    )


@cache
def _childrens_words() -> set[str]:
    """The glossary also has the advanced course's, which no beginner knows."""
    words = (each.word.lower() for each in glossary())
    return {word for word in words if (word_level(word) or _UNLISTED) <= 2}

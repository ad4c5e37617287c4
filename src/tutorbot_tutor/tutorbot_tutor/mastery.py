"""How well a word or grammar point is known (knowledge tracing), and when it is due (FSRS)."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any, cast

from fsrs import Card, Rating, Scheduler

from tutorbot_tutor.learner import Skill

MASTERED = 0.9

_AT_FIRST, _LEARNS, _SLIPS, _GUESSES = 0.25, 0.12, 0.1, 0.25
# Never certain, so that a few slips show.
_MOST = 0.995
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def note(skills: dict[str, Skill], name: str, lesson: str, is_right: bool, now: float) -> None:
    skill = skills.setdefault(name, Skill(known=_AT_FIRST, lesson=lesson))
    skill.lesson = lesson or skill.lesson
    if_known, if_not = (1 - _SLIPS, _GUESSES) if is_right else (_SLIPS, 1 - _GUESSES)
    known = skill.known * if_known / (skill.known * if_known + (1 - skill.known) * if_not)
    skill.known = min(_MOST, known + (1 - known) * _LEARNS)
    card = Card.from_dict(cast(Any, skill.card)) if skill.card else Card(card_id=0)
    # A clock that was set back must not make a review come before the last.
    when = max(datetime.fromtimestamp(now, UTC), card.last_review or datetime.fromtimestamp(0, UTC))
    card, _ = _SCHEDULER.review_card(card, Rating.Good if is_right else Rating.Again, when)
    skill.card = dict(card.to_dict())


def due(skills: Mapping[str, Skill], now: float) -> list[str]:
    """The longest overdue first."""
    times = {
        name: datetime.fromisoformat(skill.card["due"]).timestamp()
        for name, skill in skills.items()
        if skill.card and skill.lesson
    }
    return sorted((name for name in times if times[name] <= now), key=times.__getitem__)


def mastered(skills: Mapping[str, Skill]) -> list[str]:
    return [name for name, skill in skills.items() if skill.known >= MASTERED]

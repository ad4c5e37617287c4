"""A correction is said back at once, and comes again in a later lesson."""

from tutorbot_tutor.answers import may_be_said
from tutorbot_tutor.learner import Feedback, Learner, Planned, Session, Slip

LATER_S = 12 * 3600

_LONGEST_WORDS, _MOST_KEPT, _MOST_SAID_BACK = 15, 10, 3


def plan_say_back(session: Session, feedback: Feedback | None) -> None:
    """As the next task."""
    said = sum(each.kind == "say_back" for each in session.plan)
    if feedback and session.kind == "lesson" and said < _MOST_SAID_BACK and _is_model(feedback):
        session.plan.insert(session.done + 1, Planned(kind="say_back", text=feedback.sentence))


def keep(learner: Learner, corrections: list[Feedback], now: float) -> None:
    slips = {each.right: each for each in learner.slips}
    for each in filter(_is_model, corrections[-_MOST_KEPT:]):
        wrong, right = " ".join(f"{each.before}{each.wrong}{each.after}".split()), each.sentence
        if may_be_said(wrong):
            slips[right] = Slip(wrong=wrong, right=right, reason=each.reason, due_at=now + LATER_S)
    learner.slips = list(slips.values())[-_MOST_KEPT:]


def review(learner: Learner, now: float) -> list[Planned]:
    """The one that is longest overdue, if any."""
    due = sorted((each for each in learner.slips if each.due_at <= now), key=lambda it: it.due_at)
    return [Planned(kind="own_error", text=each.right) for each in due[:1]]


def _is_model(feedback: Feedback) -> bool:
    is_whole = feedback.verdict == "corrected" and feedback.quoted == "sentence"
    is_short = len(feedback.sentence.split()) <= _LONGEST_WORDS
    return is_whole and is_short and may_be_said(feedback.sentence)

"""A lesson's stars, which are for knowing it and never for merely finishing it."""

from statistics import fmean

from tutorbot_tutor.learner import Learner, Summary
from tutorbot_tutor.lesson import Lesson
from tutorbot_tutor.mastery import MASTERED
from tutorbot_tutor.stories.plan import story_plan

_STARS_FROM = (0.4, 0.7, MASTERED)


def award(learner: Learner, lesson: Lesson, summary: Summary) -> None:
    """A star is never taken away."""
    if (known := _known(learner, lesson, summary)) is None:
        return
    earned, had = sum(known >= each for each in _STARS_FROM), learner.stars.get(summary.lesson, 0)
    summary.stars = learner.stars[summary.lesson] = max(earned, had)
    summary.has_new_star = earned > had


def _known(learner: Learner, lesson: Lesson, summary: Summary) -> float | None:
    if not summary.marked:
        return None
    share = summary.right / summary.marked
    if lesson.kind != "lesson":
        # An answer that was partial, or too vague to mark, has shown nothing.
        questions = sum(bool(each.answers) for each in lesson.comprehension)
        words = sum(each.kind == "meaning" for each in story_plan(summary.lesson, lesson))
        return summary.right / max(summary.marked, questions + words)
    skills = [learner.words.get(each.word) for each in lesson.words]
    skills += [learner.grammar.get(lesson.grammar)] * bool(lesson.grammar)
    # A rare word may be in no sentence that a drill can use.
    return fmean(each.known if each else share for each in skills)

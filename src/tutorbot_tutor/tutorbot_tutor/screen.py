"""What the learner's page shows after a turn. It holds no answer that is still to be given."""

from typing import Any

from tutorbot_runtime.errors import UserError
from tutorbot_tutor import course, mastery, planning
from tutorbot_tutor.activities import activity
from tutorbot_tutor.learner import Learner, Summary, Task
from tutorbot_tutor.lesson import Lesson
from tutorbot_tutor.turn import Response


def screen(learner: Learner, response: Response) -> dict[str, Any]:
    session = learner.session
    name = session.lesson if session else learner.summary.lesson if learner.summary else ""
    lesson, task = _lesson(name), session.task if session else None
    return {
        "title": lesson.title.read_in(learner.language) if lesson else "",
        "is_test": bool(session and session.is_test),
        "is_kept": bool(session and planning.is_kept(session)),
        "done": session.done if session else 0,
        "total": len(session.plan) if session else 0,
        "task": task and _task(task),
        "view": activity(task.kind).view(task, lesson, learner.language) if task else {},
        "feedback": response.feedback and response.feedback.model_dump(),
        "has_moved_on": response.has_moved_on,
        "is_aside": response.is_aside,
        "is_paused": bool(learner.pause),
        "hint": response.hint,
        "summary": learner.summary and _summary(learner.summary, lesson),
        "words_mastered": len(mastery.mastered(learner.words)),
        "grammar_mastered": len(mastery.mastered(learner.grammar)),
    }


def _lesson(name: str) -> Lesson | None:
    try:
        return course.lesson(name)
    except UserError:
        # The placement test has no file, and a lesson's may have gone.
        return None


def _summary(summary: Summary, lesson: Lesson | None) -> dict[str, Any]:
    pictures = {each.word: each.picture for each in (lesson.words if lesson else [])}
    return summary.model_dump() | {"pictures": [pictures.get(each, "") for each in summary.words]}


def _task(task: Task) -> dict[str, Any]:
    shown = task.model_dump(include={"say", "sentence", "cue", "picture", "choices", "unconfirmed"})
    shown |= {"kind": activity(task.kind).layout, "is_performing": task.is_performing}
    if task.unconfirmed:
        shown |= {
            "kind": "confirm",
            "choices": [{"text": "Yes", "picture": "👍"}, {"text": "No", "picture": "👎"}],
        }
    return shown

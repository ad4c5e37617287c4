"""What the learner's page shows after a turn. It holds no answer that is still to be given."""

from typing import Any

from tutorbot_runtime.errors import UserError
from tutorbot_tutor import course, mastery
from tutorbot_tutor.activities import activity
from tutorbot_tutor.learner import Learner, Task
from tutorbot_tutor.turn import Response


def screen(learner: Learner, response: Response) -> dict[str, Any]:
    session = learner.session
    name = session.lesson if session else learner.summary.lesson if learner.summary else ""
    return {
        "title": _title(name, learner),
        "done": session.done if session else 0,
        "total": len(session.plan) if session else 0,
        "task": _task(session.task) if session and session.task else None,
        "feedback": response.feedback and response.feedback.model_dump(),
        "is_aside": response.is_aside,
        "is_paused": bool(learner.pause),
        "hint": response.hint,
        "summary": learner.summary and learner.summary.model_dump(),
        "words_mastered": len(mastery.mastered(learner.words)),
        "grammar_mastered": len(mastery.mastered(learner.grammar)),
    }


def _title(name: str, learner: Learner) -> str:
    try:
        return course.lesson(name).title.read_in(learner.language)
    except UserError:
        # The placement test has no file, and a lesson's may have gone.
        return ""


def _task(task: Task) -> dict[str, Any]:
    shown = task.model_dump(include={"say", "sentence", "cue", "picture", "choices", "unconfirmed"})
    shown["kind"] = activity(task.kind).layout
    if task.unconfirmed:
        shown |= {
            "kind": "confirm",
            "choices": [{"text": word, "picture": ""} for word in ("Yes", "No")],
        }
    return shown

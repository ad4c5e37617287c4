"""What a turn adds to the summary and to the teacher's view, whichever activity took it."""

from tutorbot_tutor.activities import activity
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.corrections import feedback_on
from tutorbot_tutor.learner import Choice, Task
from tutorbot_tutor.turn import Response, Turn


class Tally:
    """Made before the activity takes the turn."""

    def __init__(self, setting: Setting, task: Task) -> None:
        self._setting, self._session, self._task = setting, setting.session, task
        self._setbacks, self._answers = setting.session.setbacks, len(setting.session.answers)
        self._is_retry = task.tries > 0

    def add(self, turn: Turn, response: Response, is_over: bool) -> None:
        session, task, feedback = self._session, self._task, response.feedback
        if response.is_right is False:
            session.missed.append(_answer_to(task))
        if turn.action not in ("answer", "instructed") or task.unconfirmed or task.is_performing:
            return
        if self._is_retry and feedback and response.is_right is None:
            response.is_right_on_retry = feedback.verdict == "right"
        if session.kind != "lesson":
            response.unsaid_errors = [
                each
                for asked, text in session.answered[self._answers :]
                for each in feedback_on(self._setting.check(text, asked))
            ]
        is_in_vain = not is_over and activity(task.kind).wants_one_answer
        is_faulted = feedback and feedback.verdict != "right"
        is_setback = is_in_vain or is_faulted or session.setbacks > self._setbacks
        kept = 0 if activity(task.kind).is_scored else self._setbacks
        session.setbacks = self._setbacks + 1 if is_setback else kept


def _answer_to(task: Task) -> Choice:
    text = next(iter(task.answers), task.word)
    pictures = (each.picture for each in task.choices if each.text == text)
    return Choice(text=text, picture=task.picture or next(pictures, ""))

"""One turn of a lesson: what the learner did decides what the tutor does."""

from dataclasses import replace

from tutorbot_language.questions import TALK, question_in
from tutorbot_safeguarding.replies import RESUME, Replies
from tutorbot_tutor import answers, pauses, slips
from tutorbot_tutor.activities import activity
from tutorbot_tutor.learner import Learner, Pause, Session, Task
from tutorbot_tutor.lesson import FREE_TALK
from tutorbot_tutor.progression import Materials, Progression
from tutorbot_tutor.questions.turns import answer_alone, remember, take_question
from tutorbot_tutor.tally import Tally
from tutorbot_tutor.turn import Response, Turn

CONTROLS = ("start", "end", "repeat", "slower", "skip", "hint")

_SLOWER_BY, _SLOWEST = 0.85, 0.6


class Teaching:
    def __init__(self, materials: Materials, learner: Learner, turn: Turn, now: float) -> None:
        self._learner, self._turn, self._now = learner, turn, now
        self._progression = Progression(materials, learner, turn, now)
        self._response = self._progression.response

    def respond(self) -> Response:
        turn, session = self._turn, self._learner.session
        task = session.task if session else None
        self._learner.turns += 1
        self._learner.active_at = self._now
        # "Slower" may be the very word that the gap needs.
        is_answer = task and turn.text and answers.is_among(turn.text, task.expected)
        action = "answer" if turn.action in CONTROLS and is_answer else turn.action
        wish = question_in(turn.text) if action == "start" or not task else None
        if wish and wish.kind == TALK:
            self._progression.start(FREE_TALK, wish.subject)
        elif action == "start":
            self._progression.start()
        elif session and task:
            self._response.lesson, self._response.asked = session.lesson, task.say
            self._go_on(session, task, action)
        elif action == "answer" and (found := answer_alone(self._learner, turn.text)):
            self._response.said.append(found)
        elif action != "performed":
            self._progression.say("no_lesson")
        return self._response

    def resume(self, pause: Pause | None, replies: Replies) -> Response:
        """The turn with which the learner ends a break."""
        learner, action, said = self._learner, self._turn.action, self._response.said
        session = learner.session
        task = session.task if session else None
        if action == RESUME:
            learner.active_at = self._now
            said.append(replies.phrase("going_on"))
        if not (session and task):
            return self._response if action == RESUME else self.respond()
        answer = pause.answer if pause and pause.task == task.say else ""
        if answer:
            if harmless := pauses.harmless_part(answer, replies):
                session.keep(task.say, harmless, is_private=True)
            said.append(replies.phrase("answer_kept"))
        # A task that has twice been answered with a concern would be a trap.
        if answer or (action == RESUME and task.breaks > 1):
            session.done += 1
            self._progression.set_next_task(session)
            if action in (RESUME, "skip") or not learner.session:
                return self._response
            said.clear()
        if action != RESUME:
            return self.respond()
        self._progression.ask(session, task)
        return self._response

    def _go_on(self, session: Session, task: Task, action: str) -> None:
        if action == "end":
            self._progression.end(session)
            return
        if action == "slower":
            session.rate = max(_SLOWEST, session.rate * _SLOWER_BY)
        setting = self._progression.setting(session, task.lesson)
        tally = Tally(setting, task)
        turn = replace(self._turn, action=action)
        if action in ("performed", "instructed") and turn.cause:
            is_over = self._rest_the_body(session, task)
        elif take_question(setting, task, turn, self._response):
            return
        else:
            is_over = activity(task.kind).take(setting, task, turn, self._response)
            tally.add(turn, self._response, is_over)
            remember(session, task, turn, self._response)
        if is_over:
            slips.plan_say_back(session, self._response.feedback)
            session.done += 1
            self._progression.set_next_task(session)

    def _rest_the_body(self, session: Session, task: Task) -> bool:
        """After a stop or a failure the robot must not set off again by itself."""
        session.is_still = True
        if session.kind == "conversation":
            # Only a nod was lost.
            return False
        rest = session.plan[session.done + 1 :]
        session.plan[session.done + 1 :] = [
            each for each in rest if not activity(each.kind).uses_body
        ]
        self._progression.say("could_not")
        if activity(task.kind).uses_body:
            return True
        # The motion was that of the task before.
        self._progression.ask(session, task)
        return False

"""One turn of a lesson: what the learner did decides what the tutor does."""

from tutorbot_runtime.steps import Step
from tutorbot_safeguarding.replies import RESUME, Replies
from tutorbot_tutor import answers, pauses
from tutorbot_tutor.exercises.base import Mark, Setting
from tutorbot_tutor.exercises.body import is_asked_for
from tutorbot_tutor.learner import Learner, Pause, Session, Task
from tutorbot_tutor.lesson import BODY
from tutorbot_tutor.marking import CERTAIN, Marking
from tutorbot_tutor.progression import Materials, Progression
from tutorbot_tutor.turn import Response, Turn

CONTROLS = ("start", "end", "repeat", "slower", "skip", "hint")

_SLOWER_BY, _SLOWEST = 0.85, 0.6


class Teaching:
    def __init__(self, materials: Materials, learner: Learner, turn: Turn, now: float) -> None:
        self._materials, self._learner, self._turn, self._now = materials, learner, turn, now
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
        if action == "start":
            self._progression.start()
        elif session and task:
            self._response.lesson, self._response.asked = session.lesson, task.say
            self._go_on(session, task, action)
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
                session.keep(task.say, harmless)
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
        turn, response = self._turn, self._response
        setting = self._progression.setting(session, task.lesson)
        marking = Marking(setting, task, response, self._now)
        motion = [] if task.action is None else setting.script.actions[task.action].motion
        is_over = False
        if action == "end":
            self._progression.end(session)
        elif action in ("performed", "instructed") and turn.cause:
            is_over = self._rest_the_body(session, task)
        elif action == "performed":
            self._performed(task, motion)
        elif action == "instructed":
            is_over = task.kind == "instruct" and self._instructed(session, task, setting, marking)
        elif action == "skip" or (
            motion and not turn.has_robot and (task.is_performing or task.kind == "instruct")
        ):
            is_over = (
                marking.give_up() if action == "skip" and not task.is_performing else self._drop()
            )
        elif action == "hint" and not task.is_performing:
            marking.hint()
        elif action == "answer" and not task.is_performing:
            is_over = marking.answer(turn.text, turn.confidence)
            if is_over and task.kind == "will" and turn.has_robot:
                response.steps += motion
            said = response.confirmed or turn.text
            if is_over and task.kind == "talk" and said.endswith("?"):
                self._answer_back(session)
        else:
            session.rate = max(_SLOWEST, session.rate * (_SLOWER_BY if action == "slower" else 1))
            self._progression.ask(session, task, with_motion=action == "repeat")
        if is_over:
            session.done += 1
            self._progression.set_next_task(session)

    def _drop(self) -> bool:
        self._progression.say("skip")
        return True

    def _performed(self, task: Task, motion: list[Step]) -> None:
        # The motion of a `will` task may have come first.
        if task.is_performing and list(self._turn.steps[-len(motion) :]) == motion:
            task.is_performing = False
            self._response.said.append(task.say)

    def _instructed(self, session: Session, task: Task, setting: Setting, marking: Marking) -> bool:
        turn = self._turn
        if not answers.is_english(turn.text):
            return marking.answer(turn.text, turn.confidence)
        if is_asked_for(setting.script.actions[task.action or 0], turn.steps):
            return marking.settle(
                Mark(True, setting.check(turn.text) if turn.confidence >= CERTAIN else None)
            )
        if turn.confidence < CERTAIN:
            self._progression.ask(session, task)
            return False
        return marking.settle(Mark(False, advice=f"{setting.phrase('other_order')} {task.say}"))

    def _rest_the_body(self, session: Session, task: Task) -> bool:
        """After a stop or a failure the robot must not set off again by itself."""
        rest = session.plan[session.done + 1 :]
        session.plan[session.done + 1 :] = [each for each in rest if each.kind not in BODY]
        self._progression.say("could_not")
        if task.kind in BODY:
            return True
        # The motion was that of the task before.
        self._progression.ask(session, task)
        return False

    def _answer_back(self, session: Session) -> None:
        question = "" if self._response.feedback else session.follow_up
        sentences, level = self._materials.sentences, self._learner.level
        if question and (reply := sentences.reply(level, question, "statement")):
            self._response.said = [reply.text]
        session.follow_up = ""

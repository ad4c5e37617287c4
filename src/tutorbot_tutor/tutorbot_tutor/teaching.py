"""One turn of a lesson: the learner's record changes, and the tutor responds."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from tutorbot_english.assessment import assess
from tutorbot_runtime.errors import UserError
from tutorbot_tutor import answers, course, levels, planning
from tutorbot_tutor.exercises import BODY, EXERCISES, WRITTEN
from tutorbot_tutor.exercises.base import Mark, Setting
from tutorbot_tutor.exercises.body import is_asked_for
from tutorbot_tutor.learner import Learner, Planned, Session, Summary, Task
from tutorbot_tutor.lesson import LEVELS, Lesson, Placement
from tutorbot_tutor.marking import CERTAIN, Marking
from tutorbot_tutor.script import Script
from tutorbot_tutor.sentences import Sentences
from tutorbot_tutor.turn import Response, Turn

CONTROLS = ("start", "end", "repeat", "slower", "skip", "hint")

_SLOWER_BY, _SLOWEST = 0.85, 0.6
_FEWEST_PLACEMENT_TURNS = 6
_MOST_CORRECTIONS_SHOWN = 30


@dataclass(frozen=True)
class Materials:
    script: Script
    placement: Placement
    sentences: Sentences
    rng: Random
    last_band: Callable[[str, str], float | None]  # of a learner in a lesson


class Teaching:
    def __init__(self, materials: Materials, learner: Learner, turn: Turn, now: float) -> None:
        self._materials, self._learner, self._turn, self._now = materials, learner, turn, now
        self._response = Response(is_aside=turn.action == "performed")

    def respond(self) -> Response:
        turn, session = self._turn, self._learner.session
        task = session.task if session else None
        self._learner.turns += 1
        self._learner.active_at = self._now
        # "Slower" may be the very word that the gap needs.
        is_answer = task and turn.text and answers.is_among(turn.text, task.expected)
        action = "answer" if turn.action in CONTROLS and is_answer else turn.action
        if action == "start":
            self._start()
        elif session and task:
            self._response.lesson, self._response.asked = session.lesson, task.say
            self._go_on(session, task, action)
        elif action != "performed":
            self._say("no_lesson")
        return self._response

    def _start(self) -> None:
        learner, name = self._learner, self._turn.lesson
        if (session := learner.session) and session.task:
            is_same = name in ("", planning.assigned_name(session))
            if is_same and (session.kind == "placement" or session.lesson in course.files()):
                self._say("resume")
                self._ask(session, session.task)
                return
        name = name or planning.next_lesson(learner, self._turn.has_screen)
        learner.session, learner.summary = (
            (session := planning.session_for(learner, name, self._now)),
            None,
        )
        lesson = self._lesson(session.lesson)
        if not lesson:
            self._say("placement")
        elif session.kind == "lesson":
            self._say("begin", title=lesson.title.en.rstrip(".?!"))
            if session.plan[0].lesson != name:
                self._say("review")
            elif lesson.hint:
                self._response.said.append(lesson.hint.en)
        else:
            self._say("begin_test")
        self._next(session)

    def _go_on(self, session: Session, task: Task, action: str) -> None:
        turn, response = self._turn, self._response
        setting = self._setting(session, task.lesson)
        marking = Marking(setting, task, response, self._now)
        motion = [] if task.action is None else setting.script.actions[task.action].motion
        is_over = False
        if action == "end":
            self._say("end")
            self._close(session)
        elif action == "performed":
            is_over = self._performed(session, task, list(turn.steps) == motion)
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
            if is_over and task.kind == "talk" and turn.text.rstrip().endswith("?"):
                self._answer_back(session)
        else:
            session.rate = max(_SLOWEST, session.rate * (_SLOWER_BY if action == "slower" else 1))
            self._ask(session, task, with_motion=action == "repeat")
        if is_over:
            session.done += 1
            self._next(session)

    def _drop(self) -> bool:
        self._say("skip")
        return True

    def _performed(self, session: Session, task: Task, is_this_task: bool) -> bool:
        if task.kind not in ("did", "doing") or not (is_this_task or self._turn.cause):
            return False
        if self._turn.cause:
            return self._rest_the_body(session)
        if task.is_performing:
            task.is_performing = False
            self._response.said.append(task.say)
        return False

    def _instructed(self, session: Session, task: Task, setting: Setting, marking: Marking) -> bool:
        turn = self._turn
        if turn.cause:
            return self._rest_the_body(session)
        if not answers.is_english(turn.text):
            return marking.answer(turn.text, turn.confidence)
        if is_asked_for(setting.script.actions[task.action or 0], turn.steps):
            return marking.settle(
                Mark(True, setting.check(turn.text) if turn.confidence >= CERTAIN else None)
            )
        if turn.confidence < CERTAIN:
            self._ask(session, task)
            return False
        return marking.settle(Mark(False, advice=f"{setting.phrase('other_order')} {task.say}"))

    def _rest_the_body(self, session: Session) -> bool:
        """After a stop or a failure the robot must not set off again by itself."""
        rest = session.plan[session.done + 1 :]
        session.plan[session.done + 1 :] = [each for each in rest if each.kind not in BODY]
        self._say("could_not")
        return True

    def _answer_back(self, session: Session) -> None:
        sentences, level = self._materials.sentences, self._learner.level
        if not self._response.feedback and (
            reply := sentences.reply(level, self._turn.text, "statement")
        ):
            self._response.said = [reply.text]
        session.follow_up = ""

    def _next(self, session: Session) -> None:
        learner = self._learner
        if session.kind == "placement":
            learner.level = levels.likeliest(learner)
            if session.done >= _FEWEST_PLACEMENT_TURNS and levels.is_sure(learner):
                del session.plan[session.done :]
        while session.done < len(session.plan):
            planned = session.plan[session.done]
            if task := self._make(session, planned):
                session.task, session.follow_up = task, ""
                session.used += [task.say, task.sentence, *task.answers[:1]]
                self._response.said.append(planned.say)
                if session.kind == "lesson" and task.kind == "choose":
                    self._say("stretch")
                self._ask(session, task)
                self._write_ahead(session.plan[session.done + 1 :][:1])
                return
            del session.plan[session.done]
        self._finish(session)

    def _write_ahead(self, plan: list[Planned]) -> None:
        for planned in plan:
            lesson = self._lesson(planned.lesson)
            if lesson and planned.kind in WRITTEN and not lesson.is_for_non_readers:
                grammar = "present_simple" if planned.kind == "tense" else lesson.grammar
                self._materials.sentences.prepare(lesson.level, planned.word, grammar)

    def _make(self, session: Session, planned: Planned) -> Task | None:
        setting = self._setting(session, planned.lesson)
        if planned.lesson and not (
            planned.kind in BODY or planned.word in [each.word for each in setting.words]
        ):
            # The teacher has edited the lesson meanwhile.
            return None
        spares = ["order", "repeat"] if planned.kind in ("gap", "fix", "tense") else ["repeat"]
        for kind in [planned.kind, *spares * (bool(planned.word) and planned.kind != "talk")]:
            if task := EXERCISES[kind].make(setting, planned):
                return task.model_copy(update={"kind": kind, "lesson": planned.lesson})
        return None

    def _ask(self, session: Session, task: Task, with_motion: bool = True) -> None:
        response, script = self._response, self._materials.script
        task.unconfirmed = ""
        if task.kind in ("did", "doing") and with_motion and self._turn.has_robot:
            response.steps += script.actions[task.action or 0].motion
        response.said.append(script.phrase("watch", 0) if task.is_performing else task.say)
        response.source = task.source

    def _finish(self, session: Session) -> None:
        learner, name = self._learner, planning.assigned_name(session)
        learner.finished = [each for each in learner.finished if each != name] + [name]
        learner.assigned = [each for each in learner.assigned if each != name]
        before = learner.level
        summary = self._close(session)
        if session.kind == "placement":
            learner.is_placed = True
            self._response.said = [self._phrase("placed", level=learner.level)]
            self._start()
        elif session.kind == "lesson":
            self._say("finish", right=session.right, marked=session.marked)
            if learner.level != before:
                is_up = LEVELS.index(learner.level) > LEVELS.index(before)
                self._say("level_up" if is_up else "level_down", level=learner.level)
        else:
            self._assess(session, summary)

    def _close(self, session: Session) -> Summary:
        learner, lesson = self._learner, self._lesson(session.lesson)
        met = {planned.word for planned in session.plan[: session.done]}
        learner.session = None
        learner.summary = Summary(
            lesson=session.lesson,
            right=session.right,
            marked=session.marked,
            words=[word.word for word in (lesson.words if lesson else []) if word.word in met],
            # The pre-test's corrections would be teaching, which a control group must not get.
            corrections=session.corrections[:_MOST_CORRECTIONS_SHOWN] * (session.kind != "pre"),
        )
        levels.reconsider(learner)
        return learner.summary

    def _assess(self, session: Session, summary: Summary) -> None:
        assessment = assess("\n\n".join(session.answers))
        self._response.assessed = session.kind, assessment
        if session.kind != "practice":
            self._response.said = [self._phrase("test_done")]
            return
        summary.band, summary.interval = assessment.band, assessment.interval
        summary.last_band = self._materials.last_band(self._learner.id, session.lesson)
        self._say("no_band" if summary.band is None else "band", band=f"{summary.band or 0:g}")
        if summary.band and summary.last_band:
            self._say("compared", band=f"{summary.last_band:g}")
        for first in [
            each for each in summary.corrections[:5] if answers.may_be_said(each.sentence)
        ][:1]:
            self._say("corrections", sentence=first.sentence, reason=first.reason)

    def _setting(self, session: Session, lesson: str) -> Setting:
        materials, turn = self._materials, self._turn
        return Setting(
            self._learner,
            session,
            self._lesson(lesson),
            materials.script,
            materials.placement,
            materials.sentences,
            materials.rng,
            turn.has_robot,
            turn.has_screen,
        )

    def _lesson(self, name: str) -> Lesson | None:
        try:
            return course.lesson(name) if name else None
        except UserError:
            # A file that breaks in mid-lesson must not trap the learner in it.
            if self._turn.action == "end":
                return None
            raise

    def _phrase(self, name: str, **parts: object) -> str:
        return self._materials.script.phrase(name, self._learner.turns, **parts)

    def _say(self, name: str, **parts: object) -> None:
        self._response.said.append(self._phrase(name, **parts))

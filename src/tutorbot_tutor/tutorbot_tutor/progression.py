"""Moves a learner through a session: starts it, sets each task, and sums it up."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from tutorbot_english.as_typed import assess_answers
from tutorbot_runtime.errors import UserError
from tutorbot_tutor import course, levels, planning, slips, stars
from tutorbot_tutor.activities import activity
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.conversation.base import WAVE, gesture
from tutorbot_tutor.conversation.writers import Writers
from tutorbot_tutor.corrections import feedback_on
from tutorbot_tutor.learner import UNKNOWN_LEVEL, Feedback, Learner, Planned, Session, Summary, Task
from tutorbot_tutor.lesson import LEVELS, Lesson, Placement
from tutorbot_tutor.marking import explained
from tutorbot_tutor.script import Script
from tutorbot_tutor.second_opinion import SecondOpinion
from tutorbot_tutor.sentences import Sentences
from tutorbot_tutor.turn import Response, Turn

_FEWEST_PLACEMENT_TURNS = 6
_SPOKEN_CORRECTIONS = 2
# The share of right answers from which a lesson went well, and from which it was not too hard.
_WELL, _FAIRLY = 0.7, 0.4


@dataclass(frozen=True)
class Materials:
    script: Script
    placement: Placement
    sentences: Sentences
    second_opinion: SecondOpinion
    writers: Writers
    rng: Random
    last_band: Callable[[str, str], float | None]  # of a learner in a lesson


class Progression:
    def __init__(self, materials: Materials, learner: Learner, turn: Turn, now: float) -> None:
        self._materials, self._learner, self._turn, self._now = materials, learner, turn, now
        self.response = Response(is_aside=turn.action == "performed")

    def start(self, name: str = "", topic: str = "") -> None:
        learner, name = self._learner, self._turn.lesson or name
        # A conversation is never taken up where it was left: a new one begins with a greeting.
        left = (
            learner.session if learner.session and learner.session.kind != "conversation" else None
        )
        if session := left:
            if name in ("", planning.assigned_name(session)) and self._resume(session):
                return
            self._pause_test(session)
        name = name or planning.next_lesson(learner, self._turn.has_screen)
        learner.summary = None
        if (session := learner.paused_tests.pop(name, None)) and self._resume(session):
            return
        session = learner.session = planning.session_for(learner, name, self._now, topic)
        lesson = self._lesson(session.lesson)
        if not lesson:
            learner.belief = UNKNOWN_LEVEL
            self.say("placement")
        elif session.kind == "lesson":
            self.say("begin", title=lesson.title.en.rstrip(".?!"))
            if session.plan[0].lesson != name:
                self.say("review")
            elif lesson.hint:
                self.response.said.append(lesson.hint.en)
        elif session.is_test:
            self.say("begin_test")
        elif left:
            learner.paused_tests[planning.assigned_name(left)] = left
        self.set_next_task(session)

    def end(self, session: Session) -> None:
        if session.kind == "conversation":
            self._finish(session)
            return
        self.say("end")
        if not self._pause_test(session):
            self._close(session)

    def _pause_test(self, session: Session) -> bool:
        if is_kept := planning.is_kept(session):
            self._learner.paused_tests[planning.assigned_name(session)] = session
            self._learner.session = None
        return is_kept

    def _resume(self, session: Session) -> bool:
        if not (session.task and (session.kind == "placement" or session.lesson in course.files())):
            return False
        self._learner.session = session
        self.say("resume")
        self.ask(session, session.task)
        return True

    def set_next_task(self, session: Session) -> None:
        learner = self._learner
        self.response.has_moved_on = True
        if session.kind == "placement":
            learner.level = learner.level if learner.is_placed else levels.likeliest(learner)
            if session.done >= _FEWEST_PLACEMENT_TURNS and levels.is_sure(learner):
                del session.plan[session.done :]
        while session.done < len(session.plan):
            planned = session.plan[session.done]
            if task := self._make(session, planned):
                session.task, session.follow_up = task, ""
                session.used += [task.say, task.sentence, *task.answers[:1]]
                introduction = activity(task.kind).introduction(self.setting(session, task.lesson))
                self.response.said += [planned.say, introduction]
                self.ask(session, task)
                for following in session.plan[session.done + 1 :][:1]:
                    setting = self.setting(session, following.lesson)
                    activity(following.kind).prepare(setting, following)
                return
            del session.plan[session.done]
        self._finish(session)

    def _make(self, session: Session, planned: Planned) -> Task | None:
        setting = self.setting(session, planned.lesson)
        if planned.word and planned.word not in [each.word for each in setting.words]:
            # The teacher has edited the lesson meanwhile.
            return None
        for kind in [planned.kind, *activity(planned.kind).spares * bool(planned.word)]:
            if task := activity(kind).make(setting, planned):
                return task.model_copy(update={"kind": kind, "lesson": planned.lesson})
        return None

    def ask(self, session: Session, task: Task) -> None:
        activity(task.kind).ask(self.setting(session, ""), task, self.response)

    def _finish(self, session: Session) -> None:
        learner, name = self._learner, planning.assigned_name(session)
        lesson = self._lesson(session.lesson)
        # A role-play may have been left before its last goal.
        if not lesson or session.marked >= len(lesson.goals):
            learner.finished = [each for each in learner.finished if each != name] + [name]
            learner.assigned = [each for each in learner.assigned if each != name]
        before = learner.level
        summary = self._close(session)
        if session.kind == "placement":
            levels.place(learner, levels.likeliest(learner))
            self.response.said.clear()
            self.say("placed", level=learner.level)
            self.start()
        elif session.kind == "lesson":
            self.say(_closing(summary), right=summary.right, marked=summary.marked)
            self._award_stars(session, summary)
            if learner.level != before:
                is_up = LEVELS.index(learner.level) > LEVELS.index(before)
                self.say("level_up" if is_up else "level_down", level=learner.level)
        elif session.kind == "conversation":
            self._say_goodbye(session, summary)
        else:
            self._assess(session, summary)

    def _say_goodbye(self, session: Session, summary: Summary) -> None:
        if session.right and session.marked == len(session.plan) > 1:
            self.say("goals_met", right=session.right, marked=session.marked)
        setting = self.setting(session, "")
        by_sentence = {each.sentence: each for each in summary.corrections}
        for each in list(by_sentence.values())[-_SPOKEN_CORRECTIONS:]:
            self.response.said.append(explained(setting, each, "remember"))
        self.say("goodbye")
        gesture(setting, self.response, WAVE)

    def _close(self, session: Session) -> Summary:
        learner, lesson = self._learner, self._lesson(session.lesson)
        met = {planned.word for planned in session.plan[: session.done]}
        learner.session = None
        learner.summary = Summary(
            lesson=session.lesson,
            right=session.right,
            # Every first try that the record has, harder items too. Older sessions list no misses.
            marked=max(session.marked, session.right + len(session.missed)),
            missed=list({each.text: each for each in session.missed if each.text}.values()),
            words=[word.word for word in (lesson.words if lesson else []) if word.word in met],
            corrections=self._corrections(session),
        )
        slips.keep(learner, learner.summary.corrections, self._now)
        levels.reconsider(learner)
        return learner.summary

    def _award_stars(self, session: Session, summary: Summary) -> None:
        if lesson := self._lesson(session.lesson):
            stars.award(self._learner, lesson, summary)
        if summary.has_new_star:
            self.say(f"stars_{summary.stars}")
            if self._turn.has_robot and not session.is_still:
                self.response.steps += self._materials.script.celebrating

    def _corrections(self, session: Session) -> list[Feedback]:
        # The pre-test's corrections would be teaching, which a control group must not get.
        if session.kind not in ("post", "practice"):
            return session.corrections * (session.kind != "pre")
        check = self.setting(session, "").check
        return [
            each
            for at, (asked, text) in enumerate(session.answered)
            if at not in session.private
            for each in feedback_on(check(text, asked), with_spelling=True)
        ]

    def _assess(self, session: Session, summary: Summary) -> None:
        assessment = assess_answers(session.answered)
        self.response.assessed = session.kind, assessment
        flaw = "" if assessment.withheld == "too_short" else assessment.withheld
        if session.kind != "practice":
            self.response.said.clear()
            self.say("test_done")
            if flaw:
                summary.withheld = flaw
                self.say(f"no_band_{flaw}")
            return
        summary.withheld = assessment.withheld
        summary.band, summary.interval = assessment.band, assessment.interval
        summary.last_band = self._materials.last_band(self._learner.id, session.lesson)
        if flaw:
            self.say("test_done")
            self.say(f"no_band_{flaw}")
        else:
            self.say("no_band" if summary.band is None else "band", band=f"{summary.band or 0:g}")
        if summary.band and summary.last_band:
            self.say("compared", band=f"{summary.last_band:g}")
        setting = self.setting(session, "")
        quoted = [each for each in summary.corrections if each.quoted != "nothing"]
        said = (explained(setting, each, "corrections") for each in quoted[:5])
        self.response.said.append(next(filter(None, said), ""))

    def setting(self, session: Session, lesson: str) -> Setting:
        materials, turn = self._materials, self._turn
        return Setting(
            self._learner,
            session,
            self._lesson(lesson),
            materials.script,
            materials.placement,
            materials.sentences,
            materials.second_opinion,
            materials.writers,
            materials.rng,
            turn.has_robot,
            turn.has_screen,
            self._now,
            turn.say_first,
        )

    def _lesson(self, name: str) -> Lesson | None:
        try:
            # The teacher may have deleted one that is being reviewed.
            return course.lesson(name) if name in course.files() else None
        except UserError:
            # A file that breaks in mid-lesson must not trap the learner in it.
            if self._turn.action == "end":
                return None
            raise

    def say(self, name: str, **parts: object) -> None:
        self.response.said.append(self._materials.script.phrase(name, self._learner.turns, **parts))


def _closing(summary: Summary) -> str:
    if not summary.marked:
        return "finish_unmarked"
    share = summary.right / summary.marked
    return "finish" if share >= _WELL else "finish_fair" if share >= _FAIRLY else "finish_hard"

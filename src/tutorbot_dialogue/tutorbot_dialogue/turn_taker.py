"""Takes each seat's turns in order, carries out their plans, and reports how they ended."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import takewhile
from typing import Protocol

from tutorbot_dialogue.conversation import (
    ANSWER,
    CONCERN,
    CORRECTION,
    LESSON,
    REPEAT,
    Conversation,
    Plan,
    is_lesson_answer,
    lesson_controls,
    motion_of,
)
from tutorbot_dialogue.turn import Turn
from tutorbot_language.text import join
from tutorbot_language.understanding import UNLIKE_ANY, Cause, Decision
from tutorbot_runtime.last_stop import LastStop
from tutorbot_runtime.seats import MAX_SEATS, Seating, per_seat
from tutorbot_runtime.steps import Step
from tutorbot_safeguarding.replies import RESUME

DONE, FAILED, STOPPED, ANSWERED = "done", "failed", "stopped", "answered"
FAULT, IN_LESSON = "fault", "in_lesson"

MAX_OPEN_TURNS = 100
MAX_AGE_S = 10.0
# "No, the window" corrects a spoken command only this soon after it.
_CORRECTABLE_S = 1.5


@dataclass(frozen=True)
class Speech:
    text: str
    language: str
    source: str = "phrase"
    rate: float = 1.0
    # Said in place of a text that is only for the pupil's screen.
    aloud: str = ""
    # The part of the text that has been said already.
    begun: str = ""


@dataclass(frozen=True)
class Lesson:
    """A turn for the tutor: an action of the Teach service, and any motion that it reports."""

    action: str
    steps: Sequence[Step] = ()
    cause: str = ""


@dataclass(frozen=True)
class Taught:
    speech: Speech
    steps: Sequence[Step] = ()


class Confided(Enum):
    STORED = auto()
    NOT_STORED = auto()
    HARMLESS = auto()  # it is what the task asked for, or the break is over


class Robot(Protocol):
    """The other nodes. Each `then` is called exactly once, whatever happens to them."""

    def announce(self, seating: Seating) -> None:
        """Tells the other nodes, if it has changed."""

    def can_move(self) -> bool: ...

    def is_moving(self) -> bool: ...

    def halt(self) -> None:
        """Publishes `stop`."""

    def screen(self, turn: Turn, then: Callable[[], None]) -> None:
        """Reads the turn for a concern, and notes the result in it."""

    def confide(self, turn: Turn, then: Callable[[Confided], None]) -> None:
        """Has the turn stored for the teacher, if not now then as soon as can be."""

    def show(self, turn: Turn) -> None:
        """Lets the staff's views and rviz have its words, which are known to be no concern."""

    def cancel(self, desk: str) -> None:
        """Ends the motion and speech that were asked for at that desk."""

    def rephrase(self, turn: Turn, text: str, confidence: float) -> None:
        """Has the matcher read this, as a new turn of that seat."""

    def speak(self, turn: Turn, speech: Speech, then: Callable[[], None]) -> None: ...

    def perform(self, turn: Turn, steps: Sequence[Step], then: Callable[[str, str], None]) -> None:
        """`then` gets the cause of failure, which is empty on success, and its subject."""

    def teach(self, turn: Turn, lesson: Lesson, then: Callable[[Taught | None], None]) -> None: ...

    def finish(self, turn: Turn) -> None: ...


@dataclass
class _Seat:
    conversation: Conversation = field(default_factory=Conversation)
    # The tutor's reply decides whether the next sentence is a command, so that one must wait.
    with_tutor: int = 0
    waiting: deque[Turn] = field(default_factory=deque)
    last_speech: Speech | None = None
    task: str = ""
    is_task_unheard: bool = False
    language: str = ""
    is_paused: bool = False


class TurnTaker:
    def __init__(self, robot: Robot) -> None:
        self._robot = robot
        self._seat = per_seat(_Seat)
        self.seating = Seating()
        self.open: list[Turn] = []
        self._correctable: Turn | None = None
        self.max_age_s = MAX_AGE_S
        self._last_stop = LastStop()

    def give_robot(self, seat: str, unless_assigned: bool = False) -> None:
        if not (unless_assigned and self.seating.is_assigned):
            self.seating.robot_seat = seat
            self.seating.is_assigned = not unless_assigned
            self._robot.announce(self.seating)

    def set_awaiting(
        self, seat: str, answer: bool, instruction: bool = False, task: str = "", text: str = ""
    ) -> None:
        self._seat(seat).task = task
        conversation = self._seat(seat).conversation
        conversation.awaiting_answer, conversation.awaiting_instruction = answer, instruction
        others = [each for each in self.seating.answering.items() if each[0] != seat]
        self.seating.answering = dict([*others, *[(seat, text)] * answer][-MAX_SEATS:])
        self._robot.announce(self.seating)

    def set_learner(self, seat: str, language: str, is_paused: bool) -> None:
        self._seat(seat).language, self._seat(seat).is_paused = language, is_paused

    def stop(self, when: float, cause: str = "") -> None:
        """Ends the robot's turns, even those yet to arrive. The rest of the class works on."""
        self._last_stop.note(when)
        self._correctable = None
        for turn in self.open:
            if turn.plan.motion or self.seating.has_robot(turn.seat):
                turn.result, turn.cause = STOPPED, turn.cause or cause

    def is_outdated(self, turn: Turn) -> bool:
        return turn.began < self._last_stop.at and self.seating.has_robot(turn.seat)

    def glimpse(self, turn: Turn) -> None:
        """Halts for the first words of a correction, without waiting for the rest."""
        if self._corrected_by(turn):
            self._supersede(turn)

    def take(self, turn: Turn) -> None:
        seat = self._seat(turn.desk)
        if turn.heard.verdict.cause is Cause.STOP:
            self._weigh_stop(turn, seat)
        if turn.heard.verdict.cause is not Cause.STOP:
            if self.is_outdated(turn) or turn.heard.verdict.cause is Cause.INTERRUPTED:
                turn.result = STOPPED
            elif len(self.open) >= MAX_OPEN_TURNS or turn.heard.verdict.cause is Cause.BUSY:
                turn.result, turn.cause = FAILED, Cause.BUSY
        if not (turn.result or turn.is_overheard):
            self.open.append(turn)
            seat.waiting.append(turn)
        # Even a turn that is refused may be a call for help.
        self._robot.screen(turn, lambda: self._screened(turn, seat))

    def begin_reply(self, turn: Turn, text: str) -> None:
        if not turn.begun:
            last, turn.begun = self._seat(turn.desk).last_speech, text
            self._say(turn, Speech(text, "en", rate=last.rate if last else 1.0))

    def abandon(self, turn: Turn) -> None:
        """Ends a turn that an earlier dialogue node left unfinished."""
        self.open.append(turn)
        turn.result, turn.cause, turn.unfinished = FAILED, FAULT, 1
        if turn.is_moving:
            turn.is_moving = False
            self._say_why_halted(turn)
        self._release(turn)

    def _weigh_stop(self, turn: Turn, seat: _Seat) -> None:
        """In a lesson "Wait for me" is an answer, unless the robot is on the move."""
        is_bare = turn.wording.grammar.is_bare_stop(turn.heard.text)
        may_be_answer = seat.conversation.awaiting_answer and not (is_bare or turn.is_command_only)
        if may_be_answer and not self._robot.is_moving():
            turn.heard = replace(turn.heard, verdict=UNLIKE_ANY)
        elif not (turn.is_matched and (is_bare or turn.began < self._last_stop.at)):
            # The matcher publishes only those that cannot be answers.
            self._robot.halt()

    def _screened(self, turn: Turn, seat: _Seat) -> None:
        if turn.concern:
            self._supersede(turn)
        is_refused = turn not in self.open and not turn.is_overheard
        if turn.concern or (is_refused and self._is_still_telling(turn, seat)):
            self._confide(turn, seat)
        else:
            self._let_go(turn, seat)

    def _supersede(self, turn: Turn) -> None:
        for earlier in takewhile(lambda each: each is not turn, self.open):
            if earlier.desk == turn.desk and not earlier.is_confided:
                earlier.result, earlier.is_superseded = STOPPED, True
        self._robot.cancel(turn.desk)

    def _corrected_by(self, turn: Turn) -> Turn | None:
        command = self._correctable
        if not command or turn.seat or turn.heard.verdict.cause is Cause.STOP:
            return None
        is_soon = command.began < turn.began < command.ended + _CORRECTABLE_S
        return command if is_soon and turn.wording.grammar.takes_back(turn.heard.text) else None

    def _let_go(self, turn: Turn, seat: _Seat) -> None:
        turn.is_held = False
        if turn in self.open:
            self._advance(seat)
        elif not turn.is_overheard:
            self._show(turn)
            self._robot.finish(turn)

    def _show(self, turn: Turn) -> None:
        if turn.is_screened or not turn.heard.text:
            self._robot.show(turn)

    def _confide(self, turn: Turn, seat: _Seat) -> None:
        def confided(outcome: Confided) -> None:
            if outcome is Confided.HARMLESS:
                turn.concern = None
                self._let_go(turn, seat)
                return
            if turn in self.open:
                seat.waiting.remove(turn)
            else:
                self.open.append(turn)
            self._comfort(turn, seat, is_stored=outcome is Confided.STORED)
            self._advance(seat)

        turn.is_held = turn.is_confided = True
        self._robot.confide(turn, confided)

    def _comfort(self, turn: Turn, seat: _Seat, is_stored: bool) -> None:
        """It is answered even if a stop has outdated it."""
        seat.is_paused = True
        seat.conversation.forget_question_before(time.time())
        replies = turn.wording.safeguarding
        language = turn.wording.grammar.language(turn.heard.text, seat.language)
        # The recogniser knows Cantonese that has no character of its own.
        language = "yue" if turn.wording.language == "yue" else language
        text = replies.written(turn.concern, language, is_stored)
        # A page keeps the typed text of a turn that has failed.
        turn.plan, turn.result = Plan(CONCERN), "" if is_stored else FAILED
        turn.unfinished += 1
        self._say(turn, Speech(text, language, aloud=replies.spoken(language, is_stored)))
        self._release(turn)

    def _is_still_telling(self, turn: Turn, seat: _Seat) -> bool:
        """What follows a concern belongs with it, however harmless it would be by itself."""
        text, verdict = turn.heard.text, turn.heard.verdict
        return (
            seat.is_paused
            and not (turn.is_confided or _is_not_the_learners(turn, seat))
            and not (verdict.cause is Cause.EMPTY or not text.strip())
            and not (verdict.cause is Cause.STOP and turn.wording.grammar.is_bare_stop(text))
            and not (_going_on_by(turn) or _is_command(turn, seat))
        )

    def _advance(self, seat: _Seat) -> None:
        while seat.waiting and not (seat.with_tutor or seat.waiting[0].is_held):
            if self._is_still_telling(seat.waiting[0], seat):
                self._confide(seat.waiting[0], seat)
                continue
            turn = seat.waiting.popleft()
            self._show(turn)
            turn.unfinished += 1
            if self.is_outdated(turn) and turn.heard.verdict.cause is not Cause.STOP:
                turn.result = STOPPED
            if turn.result != STOPPED:
                self._carry_out(turn, seat)
            self._release(turn)

    def _carry_out(self, turn: Turn, seat: _Seat) -> None:
        seat.conversation.forget_question_before(self._last_stop.at)
        if turn.heard.verdict.cause is Cause.TOO_LATE:
            self._refuse_as_late(turn)
            return
        if _is_not_the_learners(turn, seat) and is_lesson_answer(turn.heard.verdict):
            turn.result, turn.cause = FAILED, IN_LESSON
            return
        if seat.is_paused and (action := _going_on_by(turn)):
            seat.is_paused = seat.is_task_unheard = False
            steps = turn.heard.verdict.steps if action != RESUME else ()
            turn.plan = Plan(Decision.EXECUTE, steps=steps or (Step(LESSON, {"action": action}),))
            self._teach(turn, seat, [Lesson(action)])
            return
        if seat.is_paused and _is_command(turn, seat):
            seat.is_paused = False
            self._robot.teach(turn, Lesson(RESUME), lambda _: None)
        if command := self._corrected_by(turn):
            self._correctable, turn.plan = None, Plan(CORRECTION)
            self._supersede(turn)
            both = join([command.heard.text, turn.heard.text])
            self._robot.rephrase(turn, both, command.heard.confidence * turn.heard.confidence)
            return
        plan = turn.plan = seat.conversation.hear(turn.heard, turn.wording, time.time())
        turn.wording = plan.wording or turn.wording
        if plan.motion and not self.seating.has_robot(turn.seat):
            self._fail(turn, turn.wording.phrase("not_your_turn"))
            return
        if plan.motion and not self._robot.can_move():
            self._fail(turn, turn.wording.phrase("no_motion"))
            return
        if plan.motion and time.time() - turn.ended > self.max_age_s:
            self._refuse_as_late(turn)
            return
        if plan.motion:
            if not (turn.seat or seat.conversation.awaiting_answer):
                # Typed text takes no time to say, and is not taken back in the same breath.
                self._correctable = turn if turn.began < turn.ended else None
            report = "instructed" if seat.conversation.awaiting_instruction else ""
            self._perform(turn, seat, plan.motion, report)
        # A staff page's button has no words to acknowledge, and in a game the class is to guess.
        if plan.say and not (plan.motion and turn.is_command_only and not turn.heard.text):
            self._say(turn, Speech(plan.say, turn.wording.language))
        if plan.steps == (REPEAT,) and seat.last_speech and not seat.conversation.awaiting_answer:
            self._say(turn, seat.last_speech)
        elif actions := plan.lesson_actions:
            if actions == [ANSWER] and seat.is_task_unheard and seat.conversation.awaiting_answer:
                actions = ["repeat"]
            self._teach(turn, seat, [Lesson(action) for action in actions])

    def _perform(self, turn: Turn, seat: _Seat, steps: Sequence[Step], report: str) -> None:
        """`report` is the action by which the tutor is told of the outcome, if it is to be."""
        task = seat.task

        def performed(cause: str, subject: str) -> None:
            turn.is_moving = False
            if cause in (STOPPED, "cancelled") or (cause and turn.result == STOPPED):
                turn.result = STOPPED
                turn.cause = FAULT if cause in (FAULT, "link_lost") else turn.cause
                self._say_why_halted(turn)
            elif cause:
                turn.cause = cause
                self._fail(turn, turn.wording.failure(cause, subject))
            # An instruction must not be marked against a task that was set while the robot moved.
            is_late = (
                report == "instructed" and not cause and (seat.with_tutor or seat.task != task)
            )
            if report and seat.conversation.awaiting_answer and not is_late:
                self._teach(turn, seat, [Lesson(report, steps, cause)])
            self._release(turn)

        turn.unfinished += 1
        turn.is_moving = True
        self._robot.perform(turn, steps, performed)

    def _teach(self, turn: Turn, seat: _Seat, lessons: list[Lesson]) -> None:
        task = seat.task

        def taught(answer: Taught | None) -> None:
            if not answer:
                # Otherwise nothing could end the lesson, and every command would be an answer.
                if lessons[0].action == "end":
                    self.set_awaiting(turn.desk, False)
                self._fail(turn, turn.wording.phrase("no_tutor"))
            elif lessons[1:]:
                self._teach(turn, seat, lessons[1:])
            else:
                begun, turn.begun = turn.begun, ""
                self._say(turn, replace(answer.speech, begun=begun))
                # A page shows the task; at the robot's microphone there is only the voice.
                is_new = seat.is_task_unheard or seat.task != task
                seat.is_task_unheard = is_new and turn.result == STOPPED and not turn.desk
                if answer.steps and turn.result == STOPPED:
                    self._teach(turn, seat, [Lesson("performed", answer.steps, STOPPED)])
                elif answer.steps and self.seating.has_robot(turn.seat):
                    self._perform(turn, seat, answer.steps, "performed")
            seat.with_tutor -= 1
            self._release(turn)
            self._advance(seat)

        turn.unfinished += 1
        seat.with_tutor += 1
        self._robot.teach(turn, lessons[0], taught)

    def _fail(self, turn: Turn, explanation: str) -> None:
        turn.result = turn.result or FAILED
        self._say(turn, Speech(explanation, turn.wording.language))

    def _refuse_as_late(self, turn: Turn) -> None:
        is_said = any(each.desk == turn.desk and each.cause == Cause.TOO_LATE for each in self.open)
        turn.cause = Cause.TOO_LATE
        self._fail(turn, "" if is_said else turn.wording.rejection(Cause.TOO_LATE))

    def _say_why_halted(self, turn: Turn) -> None:
        """Or its last words would be a promise. The last motion to end speaks for them all."""
        if turn.is_superseded or any(each.is_moving for each in self.open):
            return
        why = turn.wording.failure(turn.cause or STOPPED, "")
        if not (turn.cause or self.seating.has_robot(turn.seat)):
            why = turn.wording.phrase("not_your_turn")
        self._utter(turn, Speech(why, turn.wording.language))

    def _say(self, turn: Turn, speech: Speech) -> None:
        if turn.result != STOPPED and speech.text:
            self._utter(turn, speech)

    def _utter(self, turn: Turn, speech: Speech) -> None:
        if not turn.replies:
            turn.latency_ms = (time.time() - turn.ended) * 1000
        turn.replies = [*(each for each in turn.replies if each != speech.begun), speech.text]
        self._seat(turn.desk).last_speech = None if speech.aloud else replace(speech, begun="")
        turn.unfinished += 1
        self._robot.speak(turn, speech, lambda: self._release(turn))

    def _release(self, turn: Turn) -> None:
        turn.unfinished -= 1
        if turn.unfinished:
            return
        if turn.heard.verdict.cause is Cause.STOP:
            turn.result = STOPPED
        turn.result = turn.result or (DONE if turn.plan.motion else ANSWERED)
        self.open.remove(turn)
        self._robot.finish(turn)


def _going_on_by(turn: Turn) -> str | None:
    *_, action = ANSWER, *lesson_controls(turn.heard.verdict.steps)
    return turn.wording.safeguarding.going_on_by(action, turn.heard.text)


def _is_not_the_learners(turn: Turn, seat: _Seat) -> bool:
    return turn.is_command_only and seat.conversation.awaiting_answer


def _is_command(turn: Turn, seat: _Seat) -> bool:
    return bool(motion_of(turn.heard.verdict.steps)) and not seat.conversation.awaiting_answer

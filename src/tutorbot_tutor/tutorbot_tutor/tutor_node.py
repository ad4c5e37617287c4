"""The tutor node: serves `teach` and `records`, and publishes `lesson_state`."""

import json
import threading
import time
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError
from rclpy.callback_groups import ReentrantCallbackGroup

from tutorbot_interfaces.msg import LessonState, Reply
from tutorbot_interfaces.srv import Records, Teach
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.convert import from_steps, to_steps, to_time
from tutorbot_runtime.ros.erasable import ErasablePublisher
from tutorbot_runtime.ros.node import TutorbotNode, run
from tutorbot_runtime.ros.parameters import Parameters, parameter
from tutorbot_runtime.ros.peers import on_new_subscriber
from tutorbot_runtime.ros.workers import Workers
from tutorbot_runtime.seats import MAX_SEATS
from tutorbot_safeguarding.kinds import KINDS
from tutorbot_tutor import course
from tutorbot_tutor.activities import activity
from tutorbot_tutor.records import concerns
from tutorbot_tutor.records.class_lists import find_or_add, new_learner
from tutorbot_tutor.records.service import RecordsService
from tutorbot_tutor.records.store import Store
from tutorbot_tutor.screen import screen
from tutorbot_tutor.turn import Response, Turn
from tutorbot_tutor.tutor import Taught, Tutor

_PROBLEM_SHOWN_S = 30.0
_WATCH_RECORDS_S = 1.0
_TURNS_WHILE_LOADING = 3
_UNKNOWN_PUPIL = "Unknown pupil"
_DELETED = Taught(new_learner("Deleted pupil"), Response(is_aside=True))
_ARGUMENTS = TypeAdapter(dict[str, Any])


class TutorParameters(Parameters):
    learner: str = parameter("Guest", "Who is at the robot's own microphone.", live=True)
    level: Literal["", "beginner", "intermediate", "advanced"] = parameter(
        "", "The level of a learner who is new; empty for a placement test.", live=True
    )
    database: str = parameter("", "A PostgreSQL URL or a SQLite file; empty: one in TUTORBOT_HOME.")
    backend: Literal["onnx", "tensorflow"] = parameter("onnx", "What runs the LSTM.")
    quick: bool = parameter(False, "Do without the large language model, and never fetch it.")


class TutorNode(TutorbotNode[TutorParameters]):
    def __init__(self) -> None:
        super().__init__("tutor", TutorParameters)
        self._tutor = Tutor(
            Store(self.params.database), self.params.backend, quick=self.params.quick
        )
        self._records_service = RecordsService(self._tutor.store, self._tutor.sentences)
        # An essay must not hold up the class, nor a teacher's export a lesson.
        self._teachers, self._clerks = Workers(self, MAX_SEATS), Workers(self, 2)
        # Until the models are loaded, each turn that needed one would load a copy of its own.
        self._room_to_teach = threading.Semaphore(_TURNS_WHILE_LOADING)
        # Nor may anything hold up a concern. One thread keeps them in order.
        self._confidant = Workers(self, 1)
        self._publisher = ErasablePublisher(self, LessonState, "lesson_state", qos.LATCHED_EVENTS)
        self._publisher.publish(LessonState(level=self.params.level))
        self._beginnings = self.create_publisher(Reply, "reply_begun", qos.EVENTS)
        self._active: dict[str, LessonState] = {}
        # Who has been named on the topic, and who was last at each seat.
        self._named: frozenset[str] = frozenset()
        self._seated: dict[str, str] = {}
        on_new_subscriber(self, self._publisher, self._publish_active)
        self._problem = (0.0, "")
        group = ReentrantCallbackGroup()
        self.create_service(
            Teach, "teach", self._teach, callback_group=group, qos_profile=qos.EVENTS
        )
        self.create_service(
            Records, "records", self._records, callback_group=group, qos_profile=qos.EVENTS
        )
        self.create_wall_timer(1.0, self._refresh)
        # The models take half a gigabyte, which a robot that only obeys commands does not need.
        self._warming = threading.Thread(target=self._warm_up, daemon=True)
        self._pupils_waiting = len(concerns.waiting(self._tutor.store))
        threading.Thread(target=self._watch_records, daemon=True).start()
        self._refresh()

    def close(self) -> None:
        self._tutor.sentences.close()

    async def _teach(self, request: Teach.Request, _: Teach.Response) -> Teach.Response:
        started = time.perf_counter()
        is_confided = request.action == Teach.Request.CONFIDE
        if not (self._warming.ident or is_confided):
            self._warming.start()
        workers, turn = self._confidant if is_confided else self._teachers, _turn(request)
        turn = replace(turn, say_first=partial(self._say_first, request.seat, turn.at))

        def take() -> Taught:
            nonlocal turn
            turn = self._tutor.screened(turn)
            with nullcontext() if is_confided or turn.concern else self._room_to_teach:
                return self._take_turn(request.seat, turn)

        try:
            taught = await workers.run(take, lane=request.seat)
        except UserError as error:
            self._problem = (time.monotonic() + _PROBLEM_SHOWN_S, str(error))
            return _response(self._tutor.unstored(turn), error=str(error))
        session = taught.learner.session
        state = self._active[request.seat] = _state(request.seat, taught)
        if not (state.active or state.paused):
            del self._active[request.seat]
        elif len(self._active) > MAX_SEATS:
            del self._active[next(iter(self._active))]
        self._named |= {taught.learner.id}
        self._seated[request.seat] = taught.learner.id
        self._publisher.publish(state)
        self.record("turn_ms", (time.perf_counter() - started) * 1000)
        return _response(taught.response, rate=session.rate if session else 1.0, state=state)

    def _say_first(self, seat: str, at: float, text: str) -> None:
        self._beginnings.publish(Reply(stamp=to_time(at), seat=seat, text=text, language="en"))

    def _take_turn(self, seat: str, turn: Turn) -> Taught:
        store = self._tutor.store
        try:
            learner = find_or_add(store, seat or self.params.learner, level=self.params.level)
        except UserError:
            if not (turn.concern or turn.action == Teach.Request.CONFIDE):
                raise
            # A seat that names nobody, or two pupils, must not cost a child their call for help.
            learner = find_or_add(store, _UNKNOWN_PUPIL)
        return self._tutor.teach(learner.id, replace(turn, has_screen=seat == learner.id))

    async def _records(self, request: Records.Request, _: Records.Response) -> Records.Response:
        try:
            arguments = _ARGUMENTS.validate_json(request.arguments or "{}")
        except ValidationError:
            return Records.Response(error="the arguments are not a JSON object")
        try:
            result = await self._clerks.run(
                lambda: self._records_service.run(request.operation, arguments)
            )
        except UserError as error:
            return Records.Response(error=str(error))
        return Records.Response(result=json.dumps(result))

    def _warm_up(self) -> None:
        try:
            self._tutor.warm_up()
        except UserError as error:
            self._problem = (float("inf"), str(error))
        finally:
            self._room_to_teach.release(MAX_SEATS)

    def _watch_records(self) -> None:
        """The terminal and other robots change them too."""
        deleted: frozenset[str] = frozenset()
        while True:
            time.sleep(_WATCH_RECORDS_S)
            # A round later, so that subscribers have heard that their lessons are over.
            if unseated := deleted:
                self.later(self._erase, unseated)
            deleted = frozenset()
            with suppress(UserError):
                self._pupils_waiting = len(concerns.waiting(self._tutor.store))
                if deleted := self._named.difference(self._tutor.store.versions(), unseated):
                    self.later(self._unseat, deleted)

    def _unseat(self, deleted: frozenset[str]) -> None:
        for seat in [seat for seat, learner in self._seated.items() if learner in deleted]:
            del self._seated[seat]
            self._active.pop(seat, None)
            self._publisher.publish(_state(seat, _DELETED))

    def _erase(self, deleted: frozenset[str]) -> None:
        """The topic keeps its last hundred states, names and all, for any later subscriber."""
        self._named -= deleted
        self._publisher.erase()
        self._publisher.publish(LessonState(level=self.params.level))
        self._publish_active()

    def _publish_active(self) -> None:
        """A node that was started again has forgotten who is in a lesson."""
        for state in self._active.values():
            self._publisher.publish(state)

    def _refresh(self) -> None:
        until, problem = self._problem
        self.record("pupils_with_concerns", count := self._pupils_waiting)
        waiting = [f"a safeguarding concern is waiting (pupils: {count}): see `report`"] * bool(
            count
        )
        if time.monotonic() < until:
            self.report("error", "; ".join([*waiting, problem]))
        elif waiting:
            self.report("warn", waiting[0])
        elif broken := course.lessons()[1]:
            self.report("warn", next(iter(broken.values())))
        else:
            readiness = self._tutor.writers.readiness
            self.report(
                "ok", "; ".join(filter(None, ["ready", readiness.news if readiness else ""]))
            )


def _turn(request: Teach.Request) -> Turn:
    concern = next((kind for kind in KINDS if kind == request.concern), None)
    return Turn(
        action=request.action,
        text=request.text,
        confidence=request.confidence,
        lesson=request.lesson,
        has_robot=request.has_robot,
        steps=from_steps(request.steps),
        cause=request.cause,
        is_screened=request.is_screened and request.concern == (concern or ""),
        concern=concern,
        at=request.at if 0 < request.at < 2 * time.time() else 0.0,
        is_at_robot=request.is_at_robot or not request.seat,
    )


def _response(response: Response, **more: object) -> Teach.Response:
    return Teach.Response(
        reply=response.reply,
        source=response.source,
        steps=to_steps(response.steps),
        concern=response.concern or "",
        is_private=response.is_private,
        **more,
    )


def _state(seat: str, taught: Taught) -> LessonState:
    learner = taught.learner
    task = learner.session.task if learner.session else None
    return LessonState(
        seat=seat,
        active=bool(task),
        learner=learner.name,
        level=learner.level,
        language=learner.language,
        task=task.say if task else "",
        expected=task.sentence if task and activity(task.kind).layout == "repeat" else "",
        awaiting_answer=bool(task),
        awaiting_instruction=bool(
            task and activity(task.kind).takes_instruction and not task.unconfirmed
        ),
        paused=bool(learner.pause),
        screen=json.dumps(screen(learner, taught.response)),
    )


def main() -> None:
    run(TutorNode)

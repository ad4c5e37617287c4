"""The tutor node: serves `teach` and `records`, and publishes `lesson_state`."""

import json
import threading
import time
from typing import Literal

from rclpy.callback_groups import ReentrantCallbackGroup

from tutorbot_interfaces.msg import LessonState
from tutorbot_interfaces.srv import Records, Teach
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.convert import from_steps, to_steps
from tutorbot_runtime.ros.node import TutorbotNode, run
from tutorbot_runtime.ros.parameters import Parameters, parameter
from tutorbot_runtime.ros.peers import on_new_subscriber
from tutorbot_runtime.ros.workers import Workers
from tutorbot_runtime.seats import MAX_SEATS
from tutorbot_tutor import course
from tutorbot_tutor.office import Office
from tutorbot_tutor.records.class_lists import find_or_add
from tutorbot_tutor.records.store import Store
from tutorbot_tutor.screen import screen
from tutorbot_tutor.turn import Turn
from tutorbot_tutor.tutor import Taught, Tutor

_PROBLEM_SHOWN_S = 30.0


class TutorParameters(Parameters):
    learner: str = parameter("Guest", "Who is at the robot's own microphone.", live=True)
    level: Literal["", "beginner", "intermediate", "advanced"] = parameter(
        "", "The level of a learner who is new; empty for a placement test.", live=True
    )
    database: str = parameter("", "A PostgreSQL URL or a SQLite file; empty: one in TUTORBOT_HOME.")
    backend: Literal["onnx", "tensorflow"] = parameter("onnx", "What runs the LSTM.")


class TutorNode(TutorbotNode[TutorParameters]):
    def __init__(self) -> None:
        super().__init__("tutor", TutorParameters)
        self._tutor = Tutor(Store(self.params.database), self.params.backend)
        self._office = Office(self._tutor.store, self._tutor.sentences)
        # An essay must not hold up the class, nor a teacher's export a lesson.
        self._teachers, self._clerks = Workers(self, 3), Workers(self, 2)
        self._publisher = self.create_publisher(LessonState, "lesson_state", qos.LATCHED_EVENTS)
        self._publisher.publish(LessonState(level=self.params.level))
        self._active: dict[str, LessonState] = {}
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
        self._refresh()

    def close(self) -> None:
        self._tutor.sentences.close()

    async def _teach(self, request: Teach.Request, _: Teach.Response) -> Teach.Response:
        started = time.perf_counter()
        if not self._warming.ident:
            self._warming.start()
        try:
            taught = await self._teachers.run(lambda: self._take_turn(request))
        except UserError as error:
            self._problem = (time.monotonic() + _PROBLEM_SHOWN_S, str(error))
            return Teach.Response(error=str(error))
        session, response = taught.learner.session, taught.response
        state = self._active[request.seat] = _state(request.seat, taught)
        if not state.active or len(self._active) > MAX_SEATS:
            del self._active[next(iter(self._active)) if state.active else request.seat]
        self._publisher.publish(state)
        self.record("turn_ms", (time.perf_counter() - started) * 1000)
        return Teach.Response(
            reply=response.reply,
            source=response.source,
            rate=session.rate if session else 1.0,
            steps=to_steps(response.steps),
            state=state,
        )

    def _take_turn(self, request: Teach.Request) -> Taught:
        learner = find_or_add(
            self._tutor.store, request.seat or self.params.learner, level=self.params.level
        )
        turn = Turn(
            action=request.action,
            text=request.text,
            confidence=request.confidence,
            lesson=request.lesson,
            has_robot=request.has_robot,
            has_screen=request.seat == learner.id,
            steps=from_steps(request.steps),
            cause=request.cause,
        )
        return self._tutor.teach(learner.id, turn)

    async def _records(self, request: Records.Request, _: Records.Response) -> Records.Response:
        try:
            arguments = dict(json.loads(request.arguments or "{}"))
        except (ValueError, TypeError, RecursionError):
            return Records.Response(error="the arguments are not a JSON object")
        try:
            result = await self._clerks.run(lambda: self._office.run(request.operation, arguments))
        except UserError as error:
            return Records.Response(error=str(error))
        return Records.Response(result=json.dumps(result))

    def _warm_up(self) -> None:
        try:
            self._tutor.warm_up()
        except UserError as error:
            self._problem = (float("inf"), str(error))

    def _publish_active(self) -> None:
        """A node that was started again has forgotten who is in a lesson."""
        for state in self._active.values():
            self._publisher.publish(state)

    def _refresh(self) -> None:
        until, problem = self._problem
        if time.monotonic() < until:
            self.report("error", problem)
        elif broken := course.lessons()[1]:
            self.report("warn", next(iter(broken.values())))
        else:
            self.report("ok", "ready")


def _state(seat: str, taught: Taught) -> LessonState:
    learner = taught.learner
    task = learner.session.task if learner.session else None
    return LessonState(
        seat=seat,
        active=bool(task),
        learner=learner.name,
        level=learner.level,
        task=task.say if task else "",
        awaiting_answer=bool(task),
        awaiting_instruction=bool(task and task.kind == "instruct" and not task.unconfirmed),
        screen=json.dumps(screen(learner, taught.response)),
    )


def main() -> None:
    run(TutorNode)

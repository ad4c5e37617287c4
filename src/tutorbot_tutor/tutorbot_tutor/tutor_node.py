"""The tutor node: answers `teach` requests, and publishes `lesson_state`."""

import time

from tutorbot_generator.generator import Generator
from tutorbot_interfaces.msg import LessonState
from tutorbot_interfaces.srv import Teach
from tutorbot_runtime.paths import config_file
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.node import TutorbotNode, run
from tutorbot_runtime.ros.parameters import Parameters, parameter
from tutorbot_runtime.seats import per_seat
from tutorbot_runtime.yaml_files import load_yaml
from tutorbot_tutor.lesson import Lesson
from tutorbot_tutor.script import Script


class TutorParameters(Parameters):
    level: str = parameter("beginner", "Which LSTM writes: beginner, intermediate or advanced.")
    backend: str = parameter("onnx", "What runs the LSTM: onnx or tensorflow.")


class TutorNode(TutorbotNode[TutorParameters]):
    def __init__(self) -> None:
        super().__init__("tutor", TutorParameters)
        generator = Generator(self.params.level, backend=self.params.backend)
        script = load_yaml(config_file("tutor.yaml"), Script)
        self._lesson_at = per_seat(lambda: Lesson(generator, script))
        self._states = self.create_publisher(LessonState, "lesson_state", qos.LATCHED)
        self._states.publish(self._state(""))
        self.create_service(Teach, "teach", self._teach)
        self.report("ok", f"level {self.params.level}")

    def _teach(self, request: Teach.Request, response: Teach.Response) -> Teach.Response:
        started = time.perf_counter()
        lesson = self._lesson_at(request.seat)
        line = lesson.respond(request.action, request.text)
        response.reply, response.source, response.rate = line.text, line.source, lesson.rate
        response.state = self._state(request.seat)
        self._states.publish(response.state)
        self.record("turn_ms", (time.perf_counter() - started) * 1000)
        return response

    def _state(self, seat: str) -> LessonState:
        question = self._lesson_at(seat).question
        return LessonState(
            seat=seat,
            active=question is not None,
            level=self.params.level,
            task=question.text if question else "",
            awaiting_answer=question is not None,
        )


def main() -> None:
    run(TutorNode)

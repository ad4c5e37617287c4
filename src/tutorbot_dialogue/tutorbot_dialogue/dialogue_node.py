"""The dialogue node: the only one that decides what the robot says and does."""

import time
from collections.abc import Callable, Sequence

from std_msgs.msg import Empty, String

from tutorbot_dialogue.conversation import Heard
from tutorbot_dialogue.phrasebook import Phrasebook
from tutorbot_dialogue.turn import Turn
from tutorbot_dialogue.turn_taker import Lesson, Speech, Taught, TurnTaker
from tutorbot_dialogue.wording import Wording
from tutorbot_interfaces.action import Perform, Speak
from tutorbot_interfaces.msg import Instruction, LessonState, Outcome, Reply
from tutorbot_interfaces.srv import Teach
from tutorbot_language.understanding import Cause, Clarification, Decision, Verdict
from tutorbot_language.vocabulary import Vocabulary
from tutorbot_runtime.paths import catalogue_file, config_file
from tutorbot_runtime.reloading import Reloading
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.calls import call
from tutorbot_runtime.ros.convert import from_steps, from_time, to_steps, to_time
from tutorbot_runtime.ros.goals import Goals
from tutorbot_runtime.ros.health import SILENT, HealthWatch
from tutorbot_runtime.ros.node import TutorbotNode, run
from tutorbot_runtime.ros.parameters import Parameters, parameter
from tutorbot_runtime.ros.seating import is_news
from tutorbot_runtime.ros.stops import obey_stops
from tutorbot_runtime.seats import Seating
from tutorbot_runtime.steps import Step
from tutorbot_runtime.yaml_files import load_yaml

_HEARTBEAT_S = 0.2
# An essay takes some seconds to check, and a class may hand in many at once.
_TUTOR_TIMEOUT_S = 120.0


class DialogueParameters(Parameters):
    commands: str = parameter("", "The command catalogue; empty: commands.yaml.")
    min_confidence: float = parameter(
        0.5, "A reply to a question is asked for again below this.", live=True, ge=0.0, le=1.0
    )


class DialogueNode(TutorbotNode[DialogueParameters]):
    def __init__(self) -> None:
        super().__init__("dialogue", DialogueParameters)
        self._vocabulary = Reloading(lambda: catalogue_file(self.params.commands), Vocabulary.load)
        self._phrasebook = Reloading(
            lambda: config_file("phrases.yaml"), lambda path: load_yaml(path, Phrasebook)
        )
        self._turns = TurnTaker(self)
        self._seating = Seating()
        self._motion = Goals(self, Perform, "perform")
        self._speaker = Goals(self, Speak, "speak")
        self._tutor = self.create_client(Teach, "teach", qos_profile=qos.EVENTS)
        self._replies = self.create_publisher(Reply, "reply", qos.EVENTS)
        self._outcomes = self.create_publisher(Outcome, "outcome", qos.EVENTS)
        heartbeat = self.create_publisher(Empty, "dialogue_heartbeat", qos.EVENTS)
        self.create_wall_timer(_HEARTBEAT_S, lambda: heartbeat.publish(Empty()))
        self.create_wall_timer(1.0, self._follow_files)
        self._stops = self.create_publisher(Empty, "stop", qos.EVENTS)
        self._nodes, self._silent = HealthWatch(self), set[str]()
        self.create_wall_timer(1.0, self._stop_if_a_node_is_lost)
        obey_stops(self, self._on_stop)
        self.create_subscription(LessonState, "lesson_state", self._on_lesson, qos.LATCHED_EVENTS)
        self.create_subscription(String, "robot_seat", self._on_robot_seat, qos.LATCHED)
        self.create_subscription(Instruction, "instruction", self._on_instruction, qos.EVENTS)
        self._follow_files()

    def may_move(self, seat: str) -> bool:
        return self._seating.has_robot(seat)

    def can_move(self) -> bool:
        return self._motion.is_available()

    def speak(self, turn: Turn, speech: Speech, then: Callable[[], None]) -> None:
        said = {"turn": turn.id, "text": speech.text, "language": speech.language}
        stamp = to_time(time.time())
        self._replies.publish(Reply(stamp=stamp, seat=turn.seat, source=speech.source, **said))
        if self.may_move(turn.seat):
            self._speaker.send(Speak.Goal(rate=speech.rate, **said), "", lambda _: then())
        else:
            # Voices for a whole class take longer than its turns, which must not wait for them.
            goal = Speak.Goal(seat=turn.seat, rate=speech.rate, **said)
            self._speaker.send(goal, turn.seat, lambda _: None)
            then()

    def perform(self, turn: Turn, steps: Sequence[Step], then: Callable[[str, str], None]) -> None:
        def ended(result: Perform.Result | None) -> None:
            if result and result.success:
                then("", "")
            else:
                then((result and result.cause) or "fault", result.subject if result else "")

        self._motion.send(Perform.Goal(turn=turn.id, steps=to_steps(steps)), turn.seat, ended)

    def teach(self, turn: Turn, lesson: Lesson, then: Callable[[Taught | None], None]) -> None:
        def ended(response: Teach.Response | None) -> None:
            if not response or response.error:
                then(None)
                return
            self._on_lesson(response.state)
            speech = Speech(response.reply, "en", response.source, response.rate)
            then(Taught(speech, from_steps(response.steps)))

        named = [str(step.slots["lesson"]) for step in turn.plan.steps if "lesson" in step.slots]
        request = Teach.Request(
            seat=turn.desk,
            action=lesson.action,
            text="" if lesson.action == Teach.Request.PERFORMED else turn.heard.text,
            confidence=turn.heard.confidence,
            lesson=named[0] if named else "",
            has_robot=self.may_move(turn.seat) and self.can_move(),
            steps=to_steps(lesson.steps),
            cause=lesson.cause,
        )
        call(self, self._tutor, request, _TUTOR_TIMEOUT_S, ended)

    def finish(self, turn: Turn) -> None:
        self.record("reply_ms", turn.latency_ms)
        outcome = Outcome(
            seat=turn.seat,
            turn=turn.id,
            heard=turn.heard.text,
            decision=str(turn.plan.decision),
            steps=to_steps(turn.plan.steps),
            reply=" ".join(turn.replies),
            result=turn.result,
            latency_ms=turn.latency_ms,
        )
        self._outcomes.publish(outcome)

    def _on_instruction(self, instruction: Instruction) -> None:
        utterance = instruction.utterance
        is_clear = utterance.confidence >= self.params.min_confidence
        now = time.time()
        turn = Turn(
            seat=utterance.seat,
            id=utterance.turn,
            began=from_time(utterance.began) or now,
            ended=from_time(utterance.ended) or now,
            heard=Heard(instruction.text, _verdict(instruction), is_clear, utterance.confidence),
            wording=Wording(self._phrasebook.value, self._vocabulary.value, instruction.language),
            desk=self._seating.robot_seat,
        )
        self._turns.take(turn)

    def _on_stop(self, when: float) -> None:
        self._turns.stop(when)
        # Both obey `stop` themselves; this catches a goal that was on its way to them.
        self._motion.cancel(lambda _: True)
        self._speaker.cancel(self.may_move)

    def _on_lesson(self, state: LessonState) -> None:
        if is_news(state):
            self._turns.set_awaiting(
                state.seat, state.awaiting_answer, state.awaiting_instruction, state.task
            )

    def _on_robot_seat(self, seat: String) -> None:
        self._seating.robot_seat = seat.data
        self._motion.cancel(lambda asker: not self.may_move(asker))

    def _stop_if_a_node_is_lost(self) -> None:
        """It may be one by which somebody would have said "stop"."""
        silent = {name for name, health in self._nodes.current().items() if health == SILENT}
        if silent - self._silent:
            self._stops.publish(Empty())
        self._silent = silent

    def _follow_files(self) -> None:
        self._vocabulary.refresh()
        self._phrasebook.refresh()
        error = self._phrasebook.error
        self.report("error" if error else "ok", error or "ready")


def _verdict(instruction: Instruction) -> Verdict:
    # Another program's instruction need not give a cause.
    known = instruction.cause in set(Cause)
    cause = Cause(instruction.cause) if known else Cause.UNKNOWN_COMMAND
    steps = from_steps(instruction.steps) if instruction.decision == Decision.EXECUTE else ()
    doubt, given = None, instruction.clarification
    if instruction.decision == Decision.CLARIFY and given.step < len(given.steps):
        doubt = Clarification(
            from_steps(given.steps), given.step, given.slot, tuple(given.options), given.reference
        )
    return Verdict(cause, instruction.reason, steps, doubt)


def main() -> None:
    run(DialogueNode)

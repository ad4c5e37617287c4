"""The dialogue node: the only one that decides what the robot says and does."""

import time
import uuid
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from weakref import WeakKeyDictionary

from action_msgs.msg import GoalStatus, GoalStatusArray
from std_msgs.msg import Empty, String

from tutorbot_dialogue.conversation import Sentence
from tutorbot_dialogue.journal import Journal, OpenTurn
from tutorbot_dialogue.outbox import Outbox
from tutorbot_dialogue.phrasebook import Phrasebook
from tutorbot_dialogue.turn import Turn
from tutorbot_dialogue.turn_taker import (
    FAULT,
    MAX_AGE_S,
    Confided,
    Lesson,
    Speech,
    Taught,
    TurnTaker,
)
from tutorbot_dialogue.unmatched import Unmatched
from tutorbot_dialogue.wording import Wording
from tutorbot_interfaces import msg
from tutorbot_interfaces.action import Perform, Speak
from tutorbot_interfaces.msg import Instruction, LessonState, Outcome, Reply, Utterance
from tutorbot_interfaces.srv import GiveRobot, Teach
from tutorbot_language.grammar import Grammar
from tutorbot_language.questions import question_in
from tutorbot_language.understanding import STOPPED, Cause, Clarification, Decision, Verdict
from tutorbot_runtime.paths import catalogue_file, config_file
from tutorbot_runtime.reloading import Reloading
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.calls import call
from tutorbot_runtime.ros.convert import from_steps, from_time, to_steps, to_time
from tutorbot_runtime.ros.goals import Goals
from tutorbot_runtime.ros.health import SILENT, HealthWatch
from tutorbot_runtime.ros.hold_ups import HoldUps
from tutorbot_runtime.ros.node import TutorbotNode, run
from tutorbot_runtime.ros.parameters import Parameters, parameter
from tutorbot_runtime.ros.sentences import LONGEST_PASSED_ON, follow_sentences
from tutorbot_runtime.ros.stops import obey_stops
from tutorbot_runtime.seats import Seating
from tutorbot_runtime.steps import Step
from tutorbot_safeguarding.kinds import Kind
from tutorbot_safeguarding.replies import RESUME, Replies

_HEARTBEAT_S = 0.2
# An essay takes some seconds to check, and a class may hand in many at once.
_TUTOR_TIMEOUT_S = 120.0
# A child who asks for help waits no longer than this for it to be stored.
_CONFIDE_TIMEOUT_S = 4.0
_ESSAY_CHARACTERS = 300
# The matcher has this long to publish a stop, and to answer when it is not expected to.
_STOP_WAITS_S, _LAST_CHANCE_S = 0.08, 1.0
# How long those who awaited an outcome from this node's forerunner have to find this one.
_DISCOVERY_S = 10.0

_UNMATCHED = Verdict(Cause.TOO_LATE, "the matcher has not answered")


class DialogueParameters(Parameters):
    commands: str = parameter("", "The command catalogue; empty: commands.yaml.")
    min_confidence: float = parameter(
        0.5, "A reply to a question is asked for again below this.", live=True, ge=0.0, le=1.0
    )
    max_age_s: float = parameter(
        MAX_AGE_S,
        "A command older than this moves nothing, nor is the matcher awaited for longer.",
        live=True,
        ge=1.0,
        le=600.0,
    )


class DialogueNode(TutorbotNode[DialogueParameters]):
    def __init__(self) -> None:
        super().__init__("dialogue", DialogueParameters)
        self._grammar = Reloading(lambda: catalogue_file(self.params.commands), Grammar.load)
        self._phrasebook = Reloading(lambda: config_file("phrases.yaml"), Phrasebook.load)
        self._safeguarding = Replies.followed()
        # A class's essays must not hold up a command.
        self._readers = {is_essay: ThreadPoolExecutor(1) for is_essay in (False, True)}
        self._reading_problem = ""
        self._outbox, self._names = Outbox(self._send_concern), dict[str, str]()
        self.create_wall_timer(1.0, self._outbox.retry)
        self._turns = TurnTaker(self)
        self._seating, self._is_moving = self._turns.seating, False
        self._journal = Journal(self.get_namespace())
        self._orphans, self._started = self._journal.notes.turns, time.monotonic()
        self._recovery = self.create_wall_timer(1.0, self._end_orphans)
        self._unmatched, self._searched = Unmatched(), 0.0
        self._chasing = self.create_wall_timer(_STOP_WAITS_S / 2, self._chase_matcher)
        self._motion = Goals(self, Perform, "perform")
        self._speaker = Goals(self, Speak, "speak")
        self._tutor = self.create_client(Teach, "teach", qos_profile=qos.EVENTS)
        self._with_tutor: list[Turn] = []
        self.create_subscription(Reply, "reply_begun", self._on_reply_begun, qos.EVENTS)
        self._replies = self.create_publisher(Reply, "reply", qos.EVENTS)
        self._utterances = self.create_publisher(Utterance, "utterance", qos.EVENTS)
        self._seating_topic = self.create_publisher(msg.Seating, "seating", qos.LATCHED)
        self._robot_seat_topic = self.create_publisher(String, "robot_seat", qos.LATCHED)
        self._announced: msg.Seating | None = None
        self._echoes: list[str] = []
        self._outcomes = self.create_publisher(Outcome, "outcome", qos.EVENTS)
        self._screened = self.create_publisher(Instruction, "screened_instruction", qos.EVENTS)
        self._instructions = WeakKeyDictionary[Turn, Instruction]()
        heartbeat = self.create_publisher(Empty, "dialogue_heartbeat", qos.EVENTS)
        self.create_wall_timer(_HEARTBEAT_S, lambda: heartbeat.publish(Empty()))
        self.create_wall_timer(1.0, self._refresh)
        self._stops = self.create_publisher(Empty, "stop", qos.EVENTS)
        self._nodes, self._silent = HealthWatch(self), set[str]()
        self.create_wall_timer(1.0, self._stop_if_a_node_is_lost)
        self.create_subscription(String, "program_lost", self._on_lost, qos.EVENTS)
        obey_stops(self, self._on_stop)
        self.create_subscription(
            GoalStatusArray, "perform/_action/status", self._on_goals, qos.LATCHED
        )
        self._hold_ups = HoldUps(self)
        follow_sentences(self, self._hold_ups, self._on_sentence)
        self.create_subscription(LessonState, "lesson_state", self._on_lesson, qos.LATCHED_EVENTS)
        self.create_subscription(String, "robot_seat", self._on_robot_seat, qos.LATCHED_EVENTS)
        self.create_service(GiveRobot, "give_robot", self._give_robot, qos_profile=qos.EVENTS)
        left = self._journal.notes
        self._turns.give_robot(left.robot_seat, unless_assigned=not left.is_assigned)
        self.create_subscription(Instruction, "instruction", self._on_instruction, qos.EVENTS)
        self.create_subscription(Utterance, "overheard", self._on_overheard, qos.EVENTS)
        # The model loads on first use, which should not be a pupil's first sentence.
        self._note_reading(self._readers[False].submit(self._read, "Hello."))
        # Nor should the patterns of questions be compiled then.
        self._readers[False].submit(question_in, "Hello.")
        self._refresh()

    def close(self) -> None:
        for reader in self._readers.values():
            reader.shutdown(cancel_futures=True)

    def announce(self, seating: Seating) -> None:
        news = msg.Seating(robot_seat=seating.robot_seat, is_assigned=seating.is_assigned)
        news.answering = [msg.Expectation(seat=s, text=t) for s, t in seating.answering.items()]
        before, self._announced = self._announced, news
        if news != before:
            self._journal.note(robot_seat=news.robot_seat, is_assigned=news.is_assigned)
            self._seating_topic.publish(news)
        if not before or news.robot_seat != before.robot_seat:
            self._motion.cancel(lambda asker: not seating.has_robot(asker))
            self._echoes.append(news.robot_seat)
            self._robot_seat_topic.publish(String(data=news.robot_seat))

    def can_move(self) -> bool:
        return self._motion.is_available()

    def is_moving(self) -> bool:
        return self._is_moving

    def halt(self) -> None:
        self._stops.publish(Empty())

    def screen(self, turn: Turn, then: Callable[[], None]) -> None:
        def read(reading: Future[Kind | None]) -> None:
            turn.is_screened = self._note_reading(reading)
            turn.concern = reading.result() if turn.is_screened else None
            then()

        if not (text := turn.heard.text):
            then()
            return
        reading = self._readers[len(text) > _ESSAY_CHARACTERS].submit(self._read, text)
        reading.add_done_callback(lambda done: self.later(read, done))

    def confide(self, turn: Turn, then: Callable[[Confided], None]) -> None:
        self._outbox.add(turn, then)

    def show(self, turn: Turn) -> None:
        if instruction := self._instructions.pop(turn, None):
            self._screened.publish(instruction)

    def cancel(self, desk: str) -> None:
        for goals in (self._motion, self._speaker):
            goals.cancel(lambda seat: (seat or self._seating.robot_seat) == desk)

    def rephrase(self, turn: Turn, text: str, confidence: float) -> None:
        times = {"began": to_time(turn.began), "ended": to_time(turn.ended)}
        said = {"text": text, "language": turn.wording.language, "confidence": confidence}
        self._utterances.publish(
            Utterance(seat=turn.seat, turn=uuid.uuid4().hex, is_final=True, **times, **said)
        )

    def speak(self, turn: Turn, speech: Speech, then: Callable[[], None]) -> None:
        said = {"turn": turn.id, "text": speech.text, "language": speech.language}
        reply = Reply(seat=turn.seat, source=speech.source, is_private=bool(speech.aloud), **said)
        reply.stamp = to_time(time.time())
        self._replies.publish(reply)
        said["text"] = speech.aloud or speech.text.replace(speech.begun, "", 1).strip()
        if self._seating.has_robot(turn.seat):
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
                then((result and result.cause) or FAULT, result.subject if result else "")

        self._motion.send(Perform.Goal(turn=turn.id, steps=to_steps(steps)), turn.seat, ended)
        self._note_turns()

    def teach(self, turn: Turn, lesson: Lesson, then: Callable[[Taught | None], None]) -> None:
        def ended(response: Teach.Response | None) -> None:
            self._with_tutor.remove(turn)
            if not response or response.error:
                then(None)
                return
            self._on_lesson(response.state)
            # The tutor finds a concern itself if it could not be read here, or knows of a break.
            aloud = (
                turn.wording.safeguarding.spoken("en", is_stored=True)
                if response.is_private
                else ""
            )
            speech = Speech(response.reply, "en", response.source, response.rate, aloud)
            then(Taught(speech, from_steps(response.steps)))

        named = [str(step.slots["lesson"]) for step in turn.plan.steps if "lesson" in step.slots]
        request = self._request(turn, lesson.action)
        request.lesson = named[0] if named else ""
        request.steps, request.cause = to_steps(lesson.steps), lesson.cause
        self._with_tutor.append(turn)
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
            cause=str(turn.cause),
            latency_ms=turn.latency_ms,
        )
        self._outcomes.publish(outcome)
        self._note_turns()

    def _on_sentence(self, utterance: Utterance) -> None:
        text = utterance.text[:LONGEST_PASSED_ON]
        turn = self._turn(utterance, text, _UNMATCHED, self._grammar.value.language(text))
        if not utterance.is_final:
            self._turns.glimpse(turn)
            return
        turn.is_matched = False
        self._unmatched.add(turn)
        if self._chasing.is_canceled():
            self._chasing.reset()

    def _on_instruction(self, instruction: Instruction) -> None:
        verdict, language = _verdict(instruction), instruction.language
        turn = self._turn(instruction.utterance, instruction.text, verdict, language)
        if self._unmatched.match(turn):
            self._instructions[turn] = instruction
            self._take(turn)

    def _chase_matcher(self) -> None:
        """Without it a stop still halts the robot, and a call for help is still read."""
        now, is_lost = time.time(), "matcher" in self._silent
        searched, self._searched = self._searched, now - _STOP_WAITS_S
        for turn in (turns := self._unmatched.turns):
            is_due = searched <= turn.taken < self._searched
            is_hopeless = is_lost or self._turns.is_outdated(turn)
            if is_due and turn.wording.grammar.is_stop(turn.heard.text):
                turn.heard = replace(turn.heard, verdict=STOPPED)
            elif now - turn.taken < (_LAST_CHANCE_S if is_hopeless else self.params.max_age_s):
                continue
            self._unmatched.give_up(turn)
            self._take(turn)
        if not turns:
            self._chasing.cancel()

    def _take(self, turn: Turn) -> None:
        self._turns.max_age_s = self.params.max_age_s
        self._turns.take(turn)
        self._note_turns()

    def _note_turns(self) -> None:
        turns = [
            OpenTurn(seat=t.seat, id=t.id, language=t.wording.language, is_moving=t.is_moving)
            for t in self._turns.open
        ]
        known = self._journal.notes.subscribers if self._orphans else 0
        subscribers = max(known, self._outcomes.get_subscription_count())
        self._journal.note(turns=[*self._orphans, *turns], subscribers=subscribers)

    def _end_orphans(self) -> None:
        is_found = self._outcomes.get_subscription_count() >= self._journal.notes.subscribers
        if not is_found and time.monotonic() < self._started + _DISCOVERY_S:
            return
        self._recovery.cancel()
        orphans, self._orphans = self._orphans, []
        last_to_move = [each for each in orphans if each.is_moving][-1:]
        for each in orphans:
            turn = self._turn(
                Utterance(seat=each.seat, turn=each.id), "", _UNMATCHED, each.language
            )
            turn.is_moving = each in last_to_move
            self._turns.abandon(turn)

    def _on_overheard(self, utterance: Utterance) -> None:
        verdict = Verdict(Cause.NOT_A_REQUEST, "it was only overheard")
        turn = self._turn(utterance, utterance.text, verdict, utterance.language)
        turn.is_overheard = True
        self._turns.take(turn)

    def _turn(self, utterance: Utterance, text: str, verdict: Verdict, language: str) -> Turn:
        is_clear = utterance.confidence >= self.params.min_confidence
        now = time.time()
        return Turn(
            seat=utterance.seat,
            id=utterance.turn,
            began=from_time(utterance.began) or now,
            ended=from_time(utterance.ended) or now,
            heard=Sentence(text, verdict, is_clear, utterance.confidence),
            wording=Wording(
                self._phrasebook.value, self._grammar.value, self._safeguarding.value, language
            ),
            desk=self._seating.robot_seat,
            is_command_only=utterance.is_command_only,
        )

    def _read(self, text: str) -> Kind | None:
        self._hold_ups.catch_up()
        return self._safeguarding.value.concern_in(text)

    def _note_reading(self, reading: Future[Kind | None]) -> bool:
        """Says whether it worked. If not, commands go on, and the tutor must read for itself."""
        error = reading.exception()
        self._reading_problem = f"cannot read turns for concerns: {error}" if error else ""
        return not error

    def _request(self, turn: Turn, action: str) -> Teach.Request:
        return Teach.Request(
            seat=turn.desk,
            action=action,
            text="" if action in (Teach.Request.PERFORMED, RESUME) else turn.heard.text,
            confidence=turn.heard.confidence,
            has_robot=self._seating.has_robot(turn.seat) and self.can_move(),
            is_screened=turn.is_screened,
            concern=turn.concern or "",
            at=turn.taken,
            is_at_robot=not turn.seat,
        )

    def _send_concern(self, turn: Turn, then: Callable[[Confided], None]) -> None:
        def ended(response: Teach.Response | None) -> None:
            if not response or response.error:
                then(Confided.NOT_STORED)
                return
            self._on_lesson(response.state)
            then(Confided.STORED if response.is_private else Confided.HARMLESS)

        request = self._request(turn, Teach.Request.CONFIDE)
        call(self, self._tutor, request, _CONFIDE_TIMEOUT_S, ended)

    def _on_reply_begun(self, reply: Reply) -> None:
        """One that comes after its whole reply is dropped."""
        for turn in self._with_tutor:
            if (turn.desk, to_time(turn.taken)) == (reply.seat, reply.stamp):
                self._turns.begin_reply(turn, reply.text)

    def _on_stop(self, when: float) -> None:
        self._turns.stop(when)
        # Both obey `stop` themselves; this catches a goal that was on its way to them.
        self._motion.cancel(lambda _: True)
        self._speaker.cancel(self._seating.has_robot)

    def _on_lost(self, _: String | None = None) -> None:
        self._turns.stop(time.time(), FAULT)

    def _on_goals(self, goals: GoalStatusArray) -> None:
        under_way = (GoalStatus.STATUS_ACCEPTED, GoalStatus.STATUS_EXECUTING)
        self._is_moving = any(goal.status in under_way for goal in goals.status_list)

    def _on_lesson(self, state: LessonState) -> None:
        # A tutor that has only just started knows of nobody yet, which ends no lesson.
        if state.learner or state.active:
            awaiting = state.awaiting_answer, state.awaiting_instruction
            self._turns.set_awaiting(state.seat, *awaiting, state.task, state.expected)
            self._turns.set_learner(state.seat, state.language, state.paused)
            self._names[state.seat] = state.learner

    def _give_robot(self, request: GiveRobot.Request, response: GiveRobot.Response) -> object:
        self._turns.give_robot(request.seat, request.unless_assigned)
        return response

    def _on_robot_seat(self, seat: String) -> None:
        """Another program may give the robot by publishing here."""
        if seat.data in self._echoes:
            self._echoes.remove(seat.data)
        else:
            self._turns.give_robot(seat.data)

    def _stop_if_a_node_is_lost(self) -> None:
        """It may be one by which somebody would have said "stop"."""
        silent = {name for name, health in self._nodes.current().items() if health == SILENT}
        if silent - self._silent:
            self._on_lost()
            self.halt()
        self._silent = silent

    def _refresh(self) -> None:
        for file in (self._grammar, self._phrasebook, self._safeguarding):
            file.refresh()
        desks = dict.fromkeys(turn.desk for turn in self._outbox.unstored)
        # The staff pages show this. It has no words, and figures are not logged.
        names = (self._names.get(desk) or desk or "a pupil at the robot" for desk in desks)
        self.record("unstored_concerns_of", ", ".join(names))
        unstored = "a pupil may need help, and the tutor has not stored it" if desks else ""
        problems = [unstored, self._reading_problem, self._phrasebook.error]
        error = "; ".join(filter(None, [*problems, self._safeguarding.error]))
        if error:
            self.report("error", error)
        elif not self._orphans:
            self.report("warn" if self._journal.problem else "ok", self._journal.problem or "ready")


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

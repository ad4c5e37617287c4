"""The web node: it turns what the pages do into messages, and messages into what they show."""

import asyncio
import json
import struct
import time
from array import array
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import asdict
from typing import Any

from std_msgs.msg import Empty, String

from tutorbot_interfaces.msg import (
    AudioChunk,
    Instruction,
    LessonState,
    Outcome,
    Reply,
    Seating,
    Utterance,
)
from tutorbot_interfaces.srv import GiveRobot, Records, Teach
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.calls import call
from tutorbot_runtime.ros.convert import from_steps, to_steps, typed
from tutorbot_runtime.ros.health import HealthWatch
from tutorbot_runtime.ros.hold_ups import HoldUps
from tutorbot_runtime.ros.node import TutorbotNode, run
from tutorbot_runtime.ros.parameters import Parameters, parameter
from tutorbot_runtime.ros.peers import on_new_subscriber
from tutorbot_runtime.ros.stops import obey_stops
from tutorbot_runtime.steps import Step
from tutorbot_web.hub import OPERATOR
from tutorbot_web.server import Address, Server
from tutorbot_web.stack import Event
from tutorbot_web.world_node import World

_TUTOR_TIMEOUT_S = 120.0
_DISCOVERY_S = 5.0


class WebParameters(Parameters):
    port: int = parameter(0, "0 takes a free one, or 8443 in a classroom.", ge=0, le=65535)
    classroom: bool = parameter(
        False, "Serve the school's network, with HTTPS, cards and a password."
    )
    host: str = parameter("", "The address to listen on; empty: loopback, or all in a classroom.")
    public_name: str = parameter("", "In a classroom, the name or address that pupils use.")
    certificate_file: str = parameter("", "The school's own certificate (PEM), for a classroom.")
    key_file: str = parameter("", "Its private key, unless the certificate's file holds it.")
    description: str = parameter("tutorbot.urdf.xacro", "The robot that the pages draw.")


class WebNode(TutorbotNode[WebParameters]):
    by_events = True

    def __init__(self) -> None:
        super().__init__("web", WebParameters)
        self._utterances = self.create_publisher(Utterance, "utterance", qos.EVENTS)
        self._overheard = self.create_publisher(Utterance, "overheard", qos.EVENTS)
        self._instructions = self.create_publisher(Instruction, "instruction", qos.EVENTS)
        self._audio = self.create_publisher(AudioChunk, "audio", qos.AUDIO)
        self._stops = self.create_publisher(Empty, "stop", qos.EVENTS)
        self._sayings = self.create_publisher(String, "say", qos.EVENTS)
        self._giving = self.create_client(GiveRobot, "give_robot", qos_profile=qos.EVENTS)
        self._records = self.create_client(Records, "records", qos_profile=qos.EVENTS)
        self._teach = self.create_client(Teach, "teach", qos_profile=qos.EVENTS)
        self._nodes, self._hold_ups = HealthWatch(self), HoldUps(self)
        self._world = World(self, self.params.description, self._show_world)
        self._discovered_by = time.monotonic() + _DISCOVERY_S
        address = Address(**self.params.model_dump(exclude={"description"}))
        self._server = Server(self, address)
        self._hub = self._server.hub
        for kind, topic, callback in [
            (Utterance, "utterance", self._on_utterance),
            (Instruction, "screened_instruction", self._on_screened),
            (Reply, "reply", self._on_reply),
            (Outcome, "outcome", self._on_outcome),
            (AudioChunk, "speech_audio", self._on_speech),
            (LessonState, "lesson_state", self._on_lesson),
        ]:
            self.create_subscription(kind, topic, callback, qos.EVENTS)
        obey_stops(self, lambda _: self._deliver("", {"type": "stopped"}))
        self.create_wall_timer(0.5, lambda: self._world.follow(self._hub.is_watched))
        on_new_subscriber(self, self._audio, lambda: self._server.soon(self._hub.forget_speakers))
        self.create_subscription(Seating, "seating", self._on_seating, qos.LATCHED)
        # Dialogue may have been away when a page came or went.
        self.create_wall_timer(1.0, lambda: self._server.soon(self._hub.pass_robot_on))
        self.report("ok", self._server.url)

    def close(self) -> None:
        self._server.close()

    async def records(self, operation: str, **arguments: object) -> Any:
        request = Records.Request(operation=operation, arguments=json.dumps(arguments))
        return json.loads((await self._ask_tutor(self._records, request)).result)

    async def lesson_state(self, seat: str) -> None:
        await self._ask_tutor(self._teach, Teach.Request(seat=seat, action=Teach.Request.SHOW))

    def type_text(self, seat: str, turn: str, text: str) -> None:
        utterance = self._typed(seat, turn, text)
        utterance.is_command_only = not seat
        self._utterances.publish(utterance)

    def overhear(self, seat: str, turn: str, text: str) -> None:
        self._overheard.publish(self._typed(seat, turn, text))

    def control_lesson(self, seat: str, turn: str, action: str, lesson: str) -> None:
        step = Step("lesson", {"action": action} | ({"lesson": lesson} if lesson else {}))
        self._instruct(self._typed(seat, turn, ""), [step])

    def perform(self, turn: str, steps: Sequence[Step]) -> None:
        utterance = self._typed("", turn, "")
        utterance.is_command_only = True
        self._instruct(utterance, steps)

    def say(self, text: str) -> None:
        self._sayings.publish(String(data=text))

    def send_audio(self, seat: str, turn: str, rate: int, samples: bytes, is_last: bool) -> None:
        sound = {"sample_rate": rate, "samples": array("h", samples)}
        self._audio.publish(AudioChunk(seat=seat, turn=turn, is_last=is_last, **sound))

    def stop(self) -> None:
        self._stops.publish(Empty())

    async def give_robot(self, seat: str) -> None:
        if not await self._call(self._giving, GiveRobot.Request(seat=seat), _DISCOVERY_S):
            raise UserError("The dialogue node is not running. It should be back in a moment.")
        # The page that follows must not wait for the topic.
        if seat != self._hub.robot_seat:
            self._hub.show_seating(seat, True)

    def offer_robot(self, seat: str) -> None:
        request = GiveRobot.Request(seat=seat, unless_assigned=True)
        self.later(call, self, self._giving, request, _DISCOVERY_S, lambda _: None)

    def health(self) -> Event:
        return {name: asdict(health) for name, health in self._nodes.current().items()}

    def scene(self) -> list[Event]:
        return self._world.parts

    async def _call(self, client: Any, request: Any, timeout_s: float) -> Any:
        # A node that has only just started may not have found a server that is running.
        while time.monotonic() < self._discovered_by and not client.service_is_ready():
            await asyncio.sleep(0.05)
        answer: Future[Any] = Future()
        answer.set_running_or_notify_cancel()
        self.later(call, self, client, request, timeout_s, answer.set_result)
        return await asyncio.wrap_future(answer)

    async def _ask_tutor(self, client: Any, request: Any) -> Any:
        if not (response := await self._call(client, request, _TUTOR_TIMEOUT_S)):
            raise UserError("The tutor is not running. It should be back in a moment.")
        if response.error:
            raise UserError(response.error)
        return response

    def _typed(self, seat: str, turn: str, text: str) -> Utterance:
        return typed(seat, turn, text, self._hold_ups.earliest(time.time()))

    def _instruct(self, utterance: Utterance, steps: Sequence[Step]) -> None:
        """A button needs no matching, so it goes straight to dialogue."""
        decided = {"decision": Instruction.EXECUTE, "steps": to_steps(steps)}
        self._instructions.publish(Instruction(utterance=utterance, language="en", **decided))

    def _show_world(self, world: Event) -> None:
        self._server.soon(self._hub.show_world, world)

    def _deliver(self, seat: str, event: Event | bytes) -> None:
        self._server.soon(self._hub.deliver, seat, event)

    def _on_utterance(self, heard: Utterance) -> None:
        if heard.is_final:
            self._server.soon(self._hub.note_heard, heard.turn)
            if heard.seat:
                event = {"type": "heard", "turn": heard.turn, "text": heard.text}
                self._server.soon(self._hub.send, heard.seat, event)

    def _on_screened(self, meaning: Instruction) -> None:
        """Nobody but their speaker sees words before dialogue has read them for a concern."""
        said = meaning.utterance
        if meaning.text and not (said.seat or said.is_command_only):
            self._deliver("", {"type": "heard", "turn": said.turn, "text": meaning.text})
        event = {
            "type": "instruction",
            "turn": said.turn,
            "text": meaning.text,
            "decision": meaning.decision,
            "reason": meaning.reason,
            "steps": list(map(str, from_steps(meaning.steps))),
            "candidates": [[each.intent, each.score] for each in meaning.candidates],
            "ms": meaning.ms,
        }
        self._server.soon(self._hub.show_operator, said.seat, event)

    def _on_reply(self, reply: Reply) -> None:
        event = {"type": "reply", "turn": reply.turn, "text": reply.text, "source": reply.source}
        event |= {"language": reply.language, "is_private": reply.is_private}
        self._deliver(reply.seat, event)

    def _on_seating(self, seating: Seating) -> None:
        seat = seating.robot_seat
        is_in_lesson = any(each.seat == seat for each in seating.answering)
        self._server.soon(self._hub.show_seating, seat, seating.is_assigned, is_in_lesson)

    def _on_outcome(self, outcome: Outcome) -> None:
        event = {"type": "outcome", "turn": outcome.turn, "result": outcome.result}
        ending = outcome.turn, outcome.result, outcome.cause, outcome.reply
        self._server.soon(self._server.game.note_outcome, *ending)
        if outcome.cause == "in_lesson":
            self._server.soon(
                self._hub.send, OPERATOR, event | {"type": "problem", "problem": "in_lesson"}
            )
            return
        self._deliver(outcome.seat, event | {"ms": outcome.latency_ms})

    def _on_speech(self, chunk: AudioChunk) -> None:
        if chunk.samples:
            self._deliver(
                chunk.seat, struct.pack("<I", chunk.sample_rate) + chunk.samples.tobytes()
            )

    def _on_lesson(self, state: LessonState) -> None:
        if state.screen:
            self._server.soon(self._hub.show_lesson, state.seat, json.loads(state.screen))


def main() -> None:
    run(WebNode)

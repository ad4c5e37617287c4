"""The web node: it turns what the pages do into messages, and messages into what they show."""

import asyncio
import json
import struct
import time
from array import array
from concurrent.futures import Future
from dataclasses import asdict
from typing import Any

from std_msgs.msg import Empty, String

from tutorbot_interfaces.msg import AudioChunk, Instruction, LessonState, Outcome, Reply, Utterance
from tutorbot_interfaces.srv import Records, Teach
from tutorbot_language.vocabulary import Vocabulary
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import catalogue_file
from tutorbot_runtime.reloading import Reloading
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
    commands: str = parameter("", "The catalogue of the operator's stops; empty: commands.yaml.")


class WebNode(TutorbotNode[WebParameters]):
    by_events = True

    def __init__(self) -> None:
        super().__init__("web", WebParameters)
        self._utterances = self.create_publisher(Utterance, "utterance", qos.EVENTS)
        self._overheard = self.create_publisher(Utterance, "overheard", qos.EVENTS)
        self._instructions = self.create_publisher(Instruction, "instruction", qos.EVENTS)
        self._audio = self.create_publisher(AudioChunk, "audio", qos.AUDIO)
        self._stops = self.create_publisher(Empty, "stop", qos.EVENTS)
        self._robot_seat = self.create_publisher(String, "robot_seat", qos.LATCHED)
        self._records = self.create_client(Records, "records", qos_profile=qos.EVENTS)
        self._teach = self.create_client(Teach, "teach", qos_profile=qos.EVENTS)
        self._vocabulary = Reloading(lambda: catalogue_file(self.params.commands), Vocabulary.load)
        self._nodes, self._hold_ups = HealthWatch(self), HoldUps(self)
        self._world = World(self, self.params.description, self._show_world)
        self._discovered_by = time.monotonic() + _DISCOVERY_S
        address = Address(**self.params.model_dump(exclude={"description", "commands"}))
        self._server = Server(self, address)
        self._hub = self._server.hub
        for kind, topic, callback in [
            (Utterance, "utterance", self._on_utterance),
            (Instruction, "instruction", self._on_instruction),
            (Reply, "reply", self._on_reply),
            (Outcome, "outcome", self._on_outcome),
            (AudioChunk, "speech_audio", self._on_speech),
            (LessonState, "lesson_state", self._on_lesson),
        ]:
            self.create_subscription(kind, topic, callback, qos.EVENTS)
        obey_stops(self, lambda _: self._deliver("", {"type": "stopped"}))
        self.create_wall_timer(0.5, lambda: self._world.follow(self._hub.is_watched))
        on_new_subscriber(self, self._audio, lambda: self._server.soon(self._hub.forget_speakers))
        self.give_robot("")
        self.report("ok", self._server.url)

    def close(self) -> None:
        self._server.close()

    async def records(self, operation: str, **arguments: object) -> Any:
        request = Records.Request(operation=operation, arguments=json.dumps(arguments))
        return json.loads((await self._call(self._records, request)).result)

    async def lesson_state(self, seat: str) -> None:
        await self._call(self._teach, Teach.Request(seat=seat, action=Teach.Request.SHOW))

    def type_text(self, seat: str, turn: str, text: str) -> None:
        self._utterances.publish(self._typed(seat, turn, text))

    def overhear(self, seat: str, turn: str, text: str) -> None:
        self._overheard.publish(self._typed(seat, turn, text))

    def control_lesson(self, seat: str, turn: str, action: str, lesson: str) -> None:
        """A button needs no matching, so it goes straight to dialogue."""
        step = Step("lesson", {"action": action} | ({"lesson": lesson} if lesson else {}))
        instruction = Instruction(
            utterance=self._typed(seat, turn, ""),
            language="en",
            decision=Instruction.EXECUTE,
            steps=to_steps([step]),
        )
        self._instructions.publish(instruction)

    def send_audio(self, seat: str, turn: str, rate: int, samples: bytes, is_last: bool) -> None:
        sound = {"sample_rate": rate, "samples": array("h", samples)}
        self._audio.publish(AudioChunk(seat=seat, turn=turn, is_last=is_last, **sound))

    def is_stop(self, text: str) -> bool:
        self._vocabulary.refresh()
        return self._vocabulary.value.is_stop(text)

    def stop(self) -> None:
        self._stops.publish(Empty())

    def give_robot(self, seat: str) -> None:
        self._robot_seat.publish(String(data=seat))

    def health(self) -> Event:
        return {name: asdict(health) for name, health in self._nodes.current().items()}

    def scene(self) -> list[Event]:
        return self._world.parts

    async def _call(self, client: Any, request: Any) -> Any:
        # A node that has only just started may not have found a tutor that is running.
        while time.monotonic() < self._discovered_by and not client.service_is_ready():
            await asyncio.sleep(0.05)
        answer: Future[Any] = Future()
        answer.set_running_or_notify_cancel()
        self.later(call, self, client, request, _TUTOR_TIMEOUT_S, answer.set_result)
        if not (response := await asyncio.wrap_future(answer)):
            raise UserError("The tutor is not running. It should be back in a moment.")
        if response.error:
            raise UserError(response.error)
        return response

    def _typed(self, seat: str, turn: str, text: str) -> Utterance:
        return typed(seat, turn, text, self._hold_ups.earliest(time.time()))

    def _show_world(self, world: Event) -> None:
        self._server.soon(self._hub.show_world, world)

    def _deliver(self, seat: str, event: Event | bytes) -> None:
        self._server.soon(self._hub.deliver, seat, event)

    def _on_utterance(self, heard: Utterance) -> None:
        if heard.is_final:
            self._server.soon(self._hub.note_heard, heard.turn)
            event = {"type": "heard", "turn": heard.turn, "text": heard.text}
            self._server.soon(self._hub.show_heard, heard.seat, event)

    def _on_instruction(self, meaning: Instruction) -> None:
        if meaning.utterance.seat:
            return
        event = {
            "type": "instruction",
            "text": meaning.text,
            "decision": meaning.decision,
            "reason": meaning.reason,
            "steps": list(map(str, from_steps(meaning.steps))),
            "candidates": [[each.intent, each.score] for each in meaning.candidates],
            "ms": meaning.ms,
        }
        self._server.soon(self._hub.send, OPERATOR, event)

    def _on_reply(self, reply: Reply) -> None:
        event = {"type": "reply", "turn": reply.turn, "text": reply.text, "source": reply.source}
        event |= {"language": reply.language, "is_private": reply.is_private}
        self._server.soon(self._hub.show_reply, reply.seat, event)

    def _on_outcome(self, outcome: Outcome) -> None:
        event = {"type": "outcome", "turn": outcome.turn, "result": outcome.result}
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

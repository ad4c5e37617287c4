"""The speaker: the `speak` action and the `say` topic."""

import array
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from std_msgs.msg import Bool, String

from tutorbot_interfaces.action import Speak
from tutorbot_interfaces.msg import AudioChunk, Reply
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.convert import to_time
from tutorbot_runtime.ros.node import TutorbotNode, run
from tutorbot_runtime.ros.parameters import Parameters, parameter
from tutorbot_runtime.ros.serving import GoalServer
from tutorbot_runtime.ros.stops import obey_stops
from tutorbot_speech.audio.devices import NO_DEVICE
from tutorbot_speech.audio.loudspeaker import Loudspeaker
from tutorbot_speech.sound import VOICE_RATE, Samples, silence, to_int16
from tutorbot_speech.tts.aloud import Aloud
from tutorbot_speech.tts.clauses import Clause, language_of
from tutorbot_speech.tts.speaking import STOPPED, Speech, SpeechQueue
from tutorbot_speech.tts.synthesis import DEFAULT_VOICE, Synthesiser

STOCK_PHRASES = [Clause("OK.", "en"), Clause("好的。", "zh"), Clause("好。", "yue")]


class SpeakerParameters(Parameters):
    loudspeaker: str = parameter("default", "'default', part of a device's name, or 'none'")
    voice: str = parameter(
        DEFAULT_VOICE,
        "For English: piper, british, american, a Piper voice's name or .onnx file, pyttsx3, "
        "or a plug-in's name",
    )
    fallback_file: str = parameter("", "A WAV file for what is said while there is no loudspeaker")


def _chunk(samples: Samples, start: float, **fields: Any) -> AudioChunk:
    data = array.array("h", to_int16(samples).tobytes())
    return AudioChunk(stamp=to_time(start), sample_rate=VOICE_RATE, samples=data, **fields)


class ToSeats:
    """The Outlet for seats that play the sound themselves."""

    def __init__(self, publisher: Any) -> None:
        self._publish = publisher.publish

    def is_busy(self, finishing: bool) -> bool:
        return False

    def put(self, speech: Speech, clause: Clause, samples: Samples) -> None:
        self._publish(_chunk(samples, time.time(), seat=speech.seat, turn=speech.turn))

    def end(self, speech: Speech, is_last: bool) -> None:
        fields = {"seat": speech.seat, "turn": speech.turn, "is_last": True}
        self._publish(_chunk(silence(0), time.time(), **fields))


class Speaker(TutorbotNode[SpeakerParameters]):
    by_events = True

    def __init__(self) -> None:
        super().__init__("speaker", SpeakerParameters)
        self._synthesiser = Synthesiser(self.params.voice)
        self._synthesiser.start("en")
        self._synthesiser.start("zh")
        self._replies = self.create_publisher(Reply, "reply", qos.EVENTS)
        self._played = self.create_publisher(AudioChunk, "loudspeaker_audio", qos.EVENTS)
        self._clauses = self.create_publisher(String, "loudspeaker_text", qos.EVENTS)
        speaking = self.create_publisher(Bool, "robot_speaking", qos.LATCHED)
        speaking.publish(Bool(data=False))
        device, file = self.params.loudspeaker, self.params.fallback_file
        seats = ToSeats(self.create_publisher(AudioChunk, "speech_audio", qos.EVENTS))
        self._outlet = Aloud(
            None if device == NO_DEVICE else Loudspeaker(device),
            Path(file).expanduser() if file else None,
            on_speaking=lambda is_speaking: speaking.publish(Bool(data=is_speaking)),
            on_sound=self._on_sound,
            elsewhere=seats,
        )
        self._aloud = SpeechQueue(self._synthesiser, self._outlet)
        # Engines of their own, so that a class delays neither the robot's voice nor any reply.
        self._class_synthesiser = Synthesiser(self.params.voice, niceness=15)
        self._to_seats = SpeechQueue(self._class_synthesiser, seats)
        self._goals: dict[bytes, Speech] = {}
        self._server = GoalServer(self, Speak, "speak", self._accept, self._cancel)
        self.create_subscription(String, "say", self._on_say, qos.EVENTS)
        obey_stops(self, lambda _: self._aloud.stop())
        for clause in STOCK_PHRASES:
            with suppress(UserError):  # The health report names it.
                self._synthesiser.render(clause)
        self.create_wall_timer(0.5, self._check_health)
        self._check_health()

    def close(self) -> None:
        self._aloud.stop()
        self._to_seats.stop()
        self._synthesiser.close()
        self._class_synthesiser.close()
        self._outlet.close()

    def _queue(self, speech: Speech) -> SpeechQueue:
        return self._to_seats if speech.seat else self._aloud

    def _on_say(self, message: String) -> None:
        if text := message.data.strip():
            stamp = to_time(time.time())
            reply = Reply(stamp=stamp, text=text, language=language_of(text), source="say")
            self._replies.publish(reply)
            self._aloud.add(Speech(text, on_end=self._warn))

    def _warn(self, error: str) -> None:
        if error and error != STOPPED:
            self.get_logger().warning(f"not said: {error}", throttle_duration_sec=5.0)

    def _on_sound(self, clause: Clause, samples: Samples, start: float) -> None:
        self._clauses.publish(String(data=clause.text))
        self._played.publish(_chunk(samples, start))

    def _accept(self, handle: Any) -> None:
        on_end = partial(self._conclude, handle)
        goal = handle.request
        speech = Speech(goal.text, goal.language, goal.rate, goal.seat, goal.turn, on_end=on_end)
        speech.on_clause = lambda text: self.later(
            handle.publish_feedback, Speak.Feedback(clause=text)
        )
        self._goals[bytes(handle.goal_id.uuid)] = speech
        if speech.seat and speech.turn:
            # The learner has moved on, and the rest of the class is waiting.
            self._to_seats.stop(
                lambda old: old.seat == speech.seat and old.turn not in ("", speech.turn)
            )
        self._queue(speech).add(speech)

    def _cancel(self, handle: Any) -> None:
        if speech := self._goals.get(bytes(handle.goal_id.uuid)):
            self._queue(speech).end(speech, STOPPED)

    def _conclude(self, handle: Any, error: str) -> None:
        del self._goals[bytes(handle.goal_id.uuid)]
        result = Speak.Result(completed=not error, error=error)
        self._server.conclude(handle, result, succeeded=not error)

    def _check_health(self) -> None:
        self.record("first_sound_ms", self._outlet.first_sound_ms)
        self.record("engines_replaced", sum(e.replaced for e in self._synthesiser.engines.values()))
        if problem := self._synthesiser.problem or self._class_synthesiser.problem:
            self.report("error", problem)
        elif self._outlet.problem:
            self.report("warn", self._outlet.problem)
        else:
            self.report("ok", "ready" if self._outlet.loudspeaker else "ready, with no loudspeaker")


def main() -> None:
    run(Speaker)

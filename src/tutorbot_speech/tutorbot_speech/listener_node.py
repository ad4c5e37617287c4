"""The listener: sound from the microphone or the `audio` topic becomes `utterance`."""

import time
from array import array
from contextlib import suppress
from dataclasses import asdict
from typing import Literal, cast

import numpy as np
from rclpy.publisher import Publisher
from std_msgs.msg import Bool, String

from tutorbot_interfaces.msg import AudioChunk, Reply, Utterance, Word
from tutorbot_interfaces.srv import GetAudio
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import catalogue_file
from tutorbot_runtime.reloading import Reloading
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.convert import from_time, to_time
from tutorbot_runtime.ros.hold_ups import HoldUps
from tutorbot_runtime.ros.node import TutorbotNode, run
from tutorbot_runtime.ros.parameters import Parameters, parameter
from tutorbot_runtime.ros.seating import follow_seating
from tutorbot_speech.asr.alignment import align
from tutorbot_speech.asr.commands import Commands
from tutorbot_speech.asr.endpointing import Endpointing
from tutorbot_speech.asr.listening import Listening
from tutorbot_speech.asr.recent_audio import RecentAudio
from tutorbot_speech.asr.turns import Room, TimedTranscript
from tutorbot_speech.audio.devices import NO_DEVICE, Device
from tutorbot_speech.audio.vad import FRAME_S, VoiceActivity
from tutorbot_speech.memory import release_spare_memory
from tutorbot_speech.recognisers import Abandoned, Choice, Deaf, Recogniser, load_recogniser
from tutorbot_speech.sound import RATE, Samples, from_int16, silence, to_int16

SAMPLE_RATES = range(8_000, 192_001)
PROBLEM_SHOWN_S = 5.0


def _pause(default: float, after: str) -> float:
    text = f"Silence that ends a turn after {after}"
    return cast(float, parameter(default, text, live=True, ge=0.2, le=10.0))


class ListenerParameters(Parameters):
    microphone: str = parameter("default", "'default', part of a device's name, or 'none'")
    recogniser: str = parameter("whisper", "whisper, vosk, or a plug-in's name")
    model: str = parameter("", "A model's name or folder; empty for the recogniser's default")
    language: Literal["auto", "en", "zh", "yue"] = parameter("auto", "auto, en, zh or yue")
    script: Literal["simplified", "traditional"] = parameter(
        "simplified", "How Chinese is written: simplified or traditional"
    )
    grammar: bool = parameter(False, "Vosk hears only the catalogue's words, outside lessons")
    commands: str = parameter("", "The catalogue to listen for; empty for commands.yaml")
    threads: int = parameter(Choice.threads, "Threads that Whisper uses", ge=1, le=32)
    push_to_talk: bool = parameter(False, "The microphone is heard only while `talk` is true")
    wake_phrase: str = parameter("", "Words that must open a command; empty for none", live=True)
    command_pause_s: float = _pause(Endpointing.command_s, "a complete command")
    extensible_pause_s: float = _pause(Endpointing.extensible_s, "a command with a slot left open")
    sentence_pause_s: float = _pause(Endpointing.sentence_s, "anything else outside a lesson")
    answer_pause_s: float = _pause(Endpointing.answer_s, "an answer in a lesson")


class Listener(TutorbotNode[ListenerParameters]):
    by_events = True

    def __init__(self) -> None:
        super().__init__("listener", ListenerParameters)
        params = self.params
        self._utterances = self.create_publisher(Utterance, "utterance", qos.EVENTS)
        self._catalogue = Reloading(lambda: catalogue_file(self.params.commands), Commands)
        self._hold_ups, self._recent = HoldUps(self), RecentAudio()
        self._model_problem = ""
        self._problem = (0.0, "")
        self._room = room = Room(self._load_recogniser(), self._catalogue.value, self._publish)
        overheard = self.create_publisher(Utterance, "overheard", qos.EVENTS)
        room.on_overheard = lambda heard: self._send(overheard, heard)
        room.on_problem = self._note_problem
        self._core = core = Listening(room, params.push_to_talk)
        self._microphone = None
        if params.microphone != NO_DEVICE and not self._model_problem:
            self._microphone = Device("input", params.microphone, core.hear_microphone)
        for kind, topic, callback, profile in [
            (AudioChunk, "audio", self._on_audio, qos.AUDIO),
            (AudioChunk, "loudspeaker_audio", self._on_played, qos.EVENTS),
            (AudioChunk, "speech_audio", self._on_sent_to_seat, qos.EVENTS),
            (String, "loudspeaker_text", self._on_clause, qos.EVENTS),
            (Reply, "reply", self._on_reply, qos.EVENTS),
            (Bool, "robot_speaking", lambda m: core.set_robot_speaking(m.data), qos.LATCHED),
            (Bool, "talk", lambda m: core.set_talking(m.data), qos.EVENTS),
        ]:
            self.create_subscription(kind, topic, callback, profile)
        follow_seating(self, room)
        self.create_service(GetAudio, "get_audio", self._get_audio, qos_profile=qos.EVENTS)
        self.create_wall_timer(0.5, self._refresh)
        self._refresh()

    def close(self) -> None:
        if self._microphone:
            self._microphone.close()
        self._core.close()

    def _load_recogniser(self) -> Recogniser:
        p = self.params
        try:
            choice = Choice(p.recogniser, p.model, p.language, p.script, p.grammar, p.threads)
            VoiceActivity().probability(silence(FRAME_S))
            recogniser = load_recogniser(choice)
        except UserError as error:
            self._model_problem = f"cannot hear: {error}"
            return Deaf()
        # The first run is several times slower than the rest.
        rehearsal = recogniser.begin(self._catalogue.value, in_lesson=False)
        rehearsal.feed(silence(0.3))
        with suppress(Abandoned):
            rehearsal.result(lambda: True)
        release_spare_memory()
        return recogniser

    def _publish(self, heard: TimedTranscript) -> None:
        if heard.is_final and heard.transcript.text:
            frames = [frame for phrase in heard.phrases for frame in phrase.frames]
            self._recent.add(heard.seat, heard.turn, np.concatenate([silence(0), *frames]))
        self._send(self._utterances, heard)
        if heard.is_final:
            self.record("last_word_to_text_ms", (time.time() - heard.ended) * 1000)

    def _send(self, publisher: Publisher, heard: TimedTranscript) -> None:
        if self._core.is_heard_twice(heard):
            return
        transcript = heard.transcript
        words = align(transcript, heard.phrases) if heard.is_final else []
        publisher.publish(
            Utterance(
                began=to_time(self._hold_ups.earliest(heard.began)),
                ended=to_time(self._hold_ups.earliest(heard.ended)),
                seat=heard.seat,
                turn=heard.turn,
                text=transcript.text,
                language=transcript.language,
                confidence=float(transcript.confidence),
                is_final=heard.is_final,
                words=[Word(**asdict(word)) for word in words],
            )
        )

    def _get_audio(self, request: GetAudio.Request, _: GetAudio.Response) -> GetAudio.Response:
        audio = AudioChunk(seat=request.seat, turn=request.turn, sample_rate=RATE, is_last=True)
        audio.samples = array("h", to_int16(self._recent.get(request.seat, request.turn)).tobytes())
        return GetAudio.Response(audio=audio)

    def _on_audio(self, chunk: AudioChunk) -> None:
        if not self._model_problem and (samples := self._samples(chunk)):
            self._core.hear_chunk((chunk.seat, chunk.turn), *samples, chunk.is_last)
        elif chunk.turn:
            self._core.hear_chunk((chunk.seat, chunk.turn), silence(0), RATE, chunk.is_last)

    def _on_played(self, chunk: AudioChunk) -> None:
        if self._microphone and (samples := self._samples(chunk)):
            self._core.note_played(*samples, from_time(chunk.stamp))

    def _on_sent_to_seat(self, chunk: AudioChunk) -> None:
        if chunk.seat and chunk.sample_rate:
            seconds = len(chunk.samples) / chunk.sample_rate
            self._core.voice(chunk.seat).will_sound(seconds, time.time())

    def _samples(self, chunk: AudioChunk) -> tuple[Samples, int] | None:
        if not chunk.samples:
            return silence(0), chunk.sample_rate if chunk.sample_rate in SAMPLE_RATES else RATE
        if chunk.sample_rate not in SAMPLE_RATES:
            self._note_problem(f"sample_rate must be from 8000 to 192000, not {chunk.sample_rate}")
        elif not chunk.channels or len(chunk.samples) % chunk.channels:
            self._note_problem(f"a chunk's samples do not divide into {chunk.channels} channels")
        else:
            return from_int16(chunk.samples, chunk.channels), chunk.sample_rate
        return None

    def _on_clause(self, clause: String) -> None:
        self._core.voice("").note_clause(clause.data, time.time())

    def _on_reply(self, reply: Reply) -> None:
        self._core.voice(reply.seat).note_reply(reply.text)

    def _note_problem(self, problem: str) -> None:
        self._problem = (time.monotonic() + PROBLEM_SHOWN_S, problem)

    def _refresh(self) -> None:
        room, p = self._room, self.params
        self._core.check()
        self._recent.forget_old()
        self._catalogue.refresh()
        room.commands, room.wake_phrase = self._catalogue.value, p.wake_phrase.strip()
        room.endpointing = Endpointing(
            p.command_pause_s, p.extensible_pause_s, p.sentence_pause_s, p.answer_pause_s
        )
        if not self.count_publishers("robot_speaking"):
            # A speaker that died in mid-sentence must not leave the robot deaf.
            self._core.voice("").set_speaking(False, time.time())
        until, problem = self._problem
        if self._model_problem:
            self.report("error", self._model_problem)
        elif self._microphone and self._microphone.problem:
            self.report("warn", self._microphone.problem)
        elif time.monotonic() < until:
            self.report("warn", problem)
        else:
            self.report("ok", "listening" if self._microphone else "listening to `audio` only")


def main() -> None:
    run(Listener)

"""The listener's core: routes every seat's sound to its stream, on threads of its own."""

import queue
import threading
import time
import uuid
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import soxr

from tutorbot_runtime.seats import per_seat
from tutorbot_speech.asr.held_turn import HeldTurn
from tutorbot_speech.asr.open_stream import OpenStream
from tutorbot_speech.asr.own_voice import OwnVoice
from tutorbot_speech.asr.turns import Room, TimedTranscript
from tutorbot_speech.audio.echo_canceller import EchoCanceller
from tutorbot_speech.recognisers import Transcript
from tutorbot_speech.sound import RATE, Samples, silence

MAX_STREAMS = 128
MAX_HELD_S = 180
MAX_WAITING_PHRASES = 200
MAX_WAITING_CHUNKS = 20_000
# Nothing slows a microphone down, and an old command would move the robot when nobody expects it.
TOO_LATE_S = 30.0
STREAM_STALLS_S, HELD_STALLS_S, FORGET_S = 1.0, 10.0, 60.0

Key = tuple[str, str]  # seat and held turn; the robot's microphone has a turn that none can name
MICROPHONE = ("", "\0")


@dataclass
class _Inlet:
    stream: OpenStream | HeldTurn
    last_fed: float
    # Settled once, so that the stream is never worked on by both threads.
    is_robots_own: bool = True
    rate: int = RATE
    length_s: float = 0.0
    resampler: Any = None

    def resampled(self, samples: Samples, rate: int, is_last: bool) -> Samples:
        self.length_s += len(samples) / rate
        if rate == RATE:
            return samples
        if rate != self.rate:
            # Higher qualities hold sound back for longer.
            self.rate, self.resampler = rate, soxr.ResampleStream(rate, RATE, 1, quality="LQ")
        converted: Samples = self.resampler.resample_chunk(samples, last=is_last)
        self.rate = RATE if is_last else rate
        return converted


class Listening:
    """One thread finds phrases. Two recognise, so that a class never delays the robot's "stop"."""

    def __init__(self, room: Room, push_to_talk: bool) -> None:
        self.room = room
        self._robots_voice, self._seats_voice = OwnVoice(), per_seat(OwnVoice)
        self._push_to_talk = push_to_talk
        self._canceller = EchoCanceller()
        self._inlets: dict[Key, _Inlet] = {}
        self._released: OrderedDict[Key, None] = OrderedDict()
        # When the learner who has the robot held a page's talk button: from and until.
        self._holds: dict[Key, tuple[float, float]] = {}
        self._microphone = _Inlet(OpenStream(room, "", self.voice(""), TOO_LATE_S), time.time())
        self._inlets[MICROPHONE] = self._microphone
        self._talking = ""
        self._jobs: queue.Queue[Callable[[], None]] = queue.Queue(MAX_WAITING_CHUNKS)
        self._has_work = {True: threading.Event(), False: threading.Event()}
        self._is_closing = False
        work = [self._sort, lambda: self._recognise(True), lambda: self._recognise(False)]
        self._threads = [threading.Thread(target=each, daemon=True) for each in work]
        for thread in self._threads:
            thread.start()

    def close(self) -> None:
        self._is_closing = True
        self._submit(lambda: None)
        for event in self._has_work.values():
            event.set()
        for thread in self._threads:
            thread.join(1.0)

    def check(self) -> None:
        """Raises if a thread has died, so that the node does not merely look alive."""
        if not all(thread.is_alive() for thread in self._threads):
            raise RuntimeError("one of the listener's threads has died")

    def voice(self, seat: str) -> OwnVoice:
        """What the robot is saying at that seat."""
        return self._seats_voice(seat) if seat else self._robots_voice

    def hear_microphone(self, block: Samples, rate: int, start: float) -> None:
        samples = block.copy()
        self._submit(lambda: self._take_microphone(samples, rate, start + len(samples) / rate))

    def hear_chunk(self, key: Key, samples: Samples, rate: int, is_last: bool) -> None:
        now = time.time()
        self._submit(lambda: self._take(key, samples, rate, is_last, now))

    def note_played(self, samples: Samples, rate: int, start: float) -> None:
        self._submit(lambda: self._canceller.note_played(soxr.resample(samples, rate, RATE), start))

    def set_robot_speaking(self, is_speaking: bool) -> None:
        now = time.time()
        self.voice("").set_speaking(is_speaking, now)
        if not is_speaking:
            self._submit(lambda: self._canceller.note_silenced(now))

    def set_talking(self, is_talking: bool) -> None:
        """The push-to-talk button of the robot's own microphone."""

        def press_or_release() -> None:
            if self._talking and not is_talking:
                self._take(("", self._talking), silence(0), RATE, True, time.time())
            self._talking = (self._talking or uuid.uuid4().hex) if is_talking else ""

        if self._push_to_talk:
            self._submit(press_or_release)

    def is_heard_twice(self, heard: TimedTranscript) -> bool:
        """Whether the open microphone overheard its learner's held turn. A stop always counts."""
        key = heard.seat, heard.turn
        if heard.seat or key in self._inlets or key in self._released:
            return False
        holds = self._holds.copy().values()
        overlaps = any(heard.began < until and since < heard.ended for since, until in holds)
        return overlaps and not self.room.commands.asks_to_stop(heard.transcript.text)

    def _submit(self, job: Callable[[], None]) -> None:
        try:
            self._jobs.put_nowait(job)
        except queue.Full:
            self.room.on_problem("sound arrives faster than it can be heard")

    def _sort(self) -> None:
        swept = time.time()
        while not self._is_closing:
            with suppress(queue.Empty):
                self._jobs.get(timeout=0.25)()
            if time.time() - swept > 0.2 and self._jobs.empty():
                swept = time.time()
                self._sweep(swept)

    def _take_microphone(self, samples: Samples, rate: int, ended: float) -> None:
        inlet = self._microphone
        samples = self._canceller.clean(inlet.resampled(samples, rate, False), ended)
        inlet.last_fed = time.time()
        if not self._push_to_talk:
            inlet.stream.segmenter.feed(samples, ended)
            self._wake(inlet)
        elif self._talking:
            self._take(("", self._talking), samples, RATE, False, ended)

    def _take(self, key: Key, samples: Samples, rate: int, is_last: bool, now: float) -> None:
        if key in self._released or not (inlet := self._inlets.get(key) or self._admit(key, now)):
            return
        stream = inlet.stream
        is_held = isinstance(stream, HeldTurn)
        if is_held and key[0] and self.room.has_robot(key[0]):
            self._holds[key] = self._holds.get(key, (now, now))[0], now
        if is_held and inlet.length_s + len(samples) / rate > MAX_HELD_S:
            self.room.on_problem(f"a held turn was cut at the limit of {MAX_HELD_S} s")
            samples = samples[: max(0, round((MAX_HELD_S - inlet.length_s) * rate))]
            stream.segmenter.feed(inlet.resampled(samples, rate, True), now, inlet.last_fed)
            self._finish(key, inlet, now, is_cut=True)
            return
        if not is_held and len(stream.segmenter.phrases) > MAX_WAITING_PHRASES:
            self.room.on_problem("sound arrives faster than it can be heard")
            self._finish(key, inlet, now, is_cut=True)
            return
        # Sound that comes in a burst is not older than the burst, or a stop would outdate it.
        earliest = max(inlet.last_fed, now - len(samples) / rate) if inlet.length_s else now
        stream.segmenter.feed(inlet.resampled(samples, rate, is_last), now, earliest)
        inlet.last_fed = now
        if is_last:
            self._finish(key, inlet, now, is_cut=False)
        self._wake(inlet)

    def _admit(self, key: Key, now: float) -> _Inlet | None:
        seat, turn = key
        if len(self._inlets) > MAX_STREAMS:
            self.room.on_problem(f"more than {MAX_STREAMS} streams of sound are open")
            if turn:
                self._mark_released(key)
                self.room.on_heard(TimedTranscript(seat, turn, now, now, Transcript()))
            return None
        voice = self.voice(seat)
        stream = (
            HeldTurn(self.room, seat, turn, now, voice)
            if turn
            else OpenStream(self.room, seat, voice)
        )
        self._inlets[key] = _Inlet(stream, now, self.room.has_robot(seat))
        return self._inlets[key]

    def _finish(self, key: Key, inlet: _Inlet, now: float, is_cut: bool) -> None:
        if isinstance(inlet.stream, HeldTurn):
            self._mark_released(key)
            inlet.stream.release(now, is_cut)
        else:
            inlet.stream.segmenter.finish(is_cut)
            inlet.length_s = 0.0
        self._has_work[inlet.is_robots_own].set()

    def _mark_released(self, key: Key) -> None:
        self._released[key] = None
        if len(self._released) > 8 * MAX_STREAMS:
            self._released.popitem(last=False)

    def _sweep(self, now: float) -> None:
        self._holds = {key: hold for key, hold in self._holds.items() if now - hold[1] < FORGET_S}
        for key, inlet in list(self._inlets.items()):
            stream, idle_s = inlet.stream, now - inlet.last_fed
            if isinstance(stream, HeldTurn):
                if stream.is_over:
                    del self._inlets[key]
                elif idle_s > HELD_STALLS_S and key not in self._released:
                    self._finish(key, inlet, now, is_cut=True)
            elif idle_s > STREAM_STALLS_S and inlet.length_s:
                self._finish(key, inlet, now, is_cut=True)
            elif idle_s > FORGET_S and key != MICROPHONE and not stream.segmenter.phrases:
                del self._inlets[key]

    def _wake(self, inlet: _Inlet) -> None:
        if inlet.stream.segmenter.phrases:
            self._has_work[inlet.is_robots_own].set()

    def _recognise(self, is_robots_own: bool) -> None:
        has_work = self._has_work[is_robots_own]
        while has_work.wait() and not self._is_closing:
            has_work.clear()
            for inlet in self._inlets.copy().values():
                if inlet.is_robots_own == is_robots_own and inlet.stream.advance():
                    has_work.set()

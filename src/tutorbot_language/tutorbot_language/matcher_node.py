"""Publishes what each typed or heard sentence means, and `stop` without delay."""

import threading
import time
from pathlib import Path

from std_msgs.msg import Empty

from tutorbot_interfaces import msg
from tutorbot_language.backlog import Backlog
from tutorbot_language.confidence import doubted
from tutorbot_language.encoders import DEFAULT
from tutorbot_language.lexical import spelling
from tutorbot_language.matcher import Matcher
from tutorbot_language.understanding import STOPPED, Cause, Understanding, Verdict
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.last_stop import LastStop
from tutorbot_runtime.paths import catalogue_file
from tutorbot_runtime.reloading import Reloading
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.convert import from_time, to_steps
from tutorbot_runtime.ros.hold_ups import HoldUps
from tutorbot_runtime.ros.node import TutorbotNode, run
from tutorbot_runtime.ros.parameters import Parameters, parameter
from tutorbot_runtime.ros.seating import follow_seating
from tutorbot_runtime.ros.sentences import LONGEST_PASSED_ON, follow_sentences
from tutorbot_runtime.ros.stops import obey_stops
from tutorbot_runtime.seats import Seating

RELOAD_PERIOD_S = 0.5

_BUSY = Verdict(Cause.BUSY, "too many sentences were waiting")
_INTERRUPTED = Verdict(Cause.INTERRUPTED, "a request to stop came after it")

_Timed = tuple[Understanding, float]


class MatcherParameters(Parameters):
    commands: str = parameter("", "The catalogue, YAML or a table; commands.yaml if empty")
    encoder: str = parameter(
        DEFAULT, "ids, onehot, hashed, tfidf, neural, fused, or a plug-in's name"
    )
    min_confidence: float = parameter(
        0.5, "Below this recogniser confidence, a motion needs a yes first", live=True, ge=0, le=1
    )
    max_waiting: int = parameter(
        100,
        "Beyond this many waiting sentences, the oldest is rejected",
        live=True,
        ge=1,
        le=10_000,
    )


class MatcherNode(TutorbotNode[MatcherParameters]):
    def __init__(self) -> None:
        super().__init__("matcher", MatcherParameters)
        self._model_problem = ""
        self._matchers = Reloading(lambda: catalogue_file(self.params.commands), self._load)
        spelling.warm_up()
        self._instructions = self.create_publisher(msg.Instruction, "instruction", qos.EVENTS)
        self._stop = self.create_publisher(Empty, "stop", qos.EVENTS)
        self._backlog: Backlog[msg.Utterance, _Timed] = Backlog(self._match, self._publish)
        self._seating, self._last_stop = Seating(), LastStop()
        obey_stops(self, self._last_stop.note)
        follow_seating(self, self._seating)
        self._hold_ups = HoldUps(self)
        follow_sentences(self, self._hold_ups, self._on_utterance)
        self._closing = threading.Event()
        threading.Thread(target=self._follow_catalogue, daemon=True).start()
        self._report_catalogue()

    def close(self) -> None:
        self._closing.set()
        self._backlog.close()

    def _load(self, path: Path) -> Matcher:
        try:
            matcher, self._model_problem = Matcher.load(path, self.params.encoder), ""
        except UserError as error:
            if self.params.encoder != DEFAULT:
                raise
            # This needs no model. If the catalogue is at fault, it raises the same error again.
            matcher, self._model_problem = Matcher.load(path, "tfidf"), str(error)
        return matcher

    def _follow_catalogue(self) -> None:
        while not self._closing.wait(RELOAD_PERIOD_S):
            if self._matchers.refresh() and not self._closing.is_set():
                self._report_catalogue()

    def _report_catalogue(self) -> None:
        if error := self._matchers.error:
            self.report("warn", f"{error} (the last good catalogue stays in use)")
        elif self._model_problem:
            self.report("warn", f"matching by spelling alone: {self._model_problem}")
        else:
            intents = {form.intent for form in self._matchers.value.grammar.catalogue.forms}
            self.report("ok", f"{len(intents)} intents")

    def _on_utterance(self, utterance: msg.Utterance) -> None:
        if not utterance.is_final:
            return
        started = time.perf_counter()
        if self._matchers.value.grammar.is_stop(utterance.text) and self._may_stop(utterance):
            self._stop.publish(Empty())
            self._backlog.shed(
                0,
                lambda waiting: self._unread(waiting, _INTERRUPTED),
                lambda waiting: waiting.seat in ("", utterance.seat),
            )
            self._publish(utterance, (self._unread(utterance, STOPPED)[0], _ms_since(started)))
        else:
            self._backlog.add(utterance)
            self._backlog.shed(self.params.max_waiting, lambda oldest: self._unread(oldest, _BUSY))

    def _may_stop(self, utterance: msg.Utterance) -> bool:
        """In a lesson "Wait for me" may be an answer, which is for dialogue to decide."""
        is_bare_stop = self._matchers.value.grammar.is_bare_stop
        return not self._seating.awaits_answer(utterance.seat) or is_bare_stop(utterance.text)

    def _unread(self, utterance: msg.Utterance, verdict: Verdict) -> _Timed:
        return self._matchers.value.unread(utterance.text, verdict), 0.0

    def _match(self, utterance: msg.Utterance) -> _Timed:
        self._hold_ups.catch_up()
        started, matcher = time.perf_counter(), self._matchers.value
        understanding = matcher.match(utterance.text)
        if understanding.cause is Cause.STOP and self._may_stop(utterance):
            # A misspelt stop, which only the full match finds.
            self._stop.publish(Empty())
        if not utterance.confidence >= self.params.min_confidence:
            understanding = doubted(understanding, matcher.grammar.catalogue)
        return understanding, _ms_since(started)

    def _publish(self, utterance: msg.Utterance, timed: _Timed) -> None:
        result, ms = timed
        # Dialogue would drop it too, but another robot acts on `instruction` itself.
        is_outdated = 0 < from_time(utterance.began) < self._last_stop.at
        if is_outdated and self._seating.has_robot(utterance.seat) and result.cause != Cause.STOP:
            result, _ = self._unread(utterance, _INTERRUPTED)
        utterance.text = utterance.text[:LONGEST_PASSED_ON]
        # Cantonese is often transcribed without any character of its own.
        is_cantonese = utterance.language == "yue" and result.language != "en"
        instruction = msg.Instruction(
            utterance=utterance,
            text=utterance.text,
            language="yue" if is_cantonese else result.language,
            decision=result.decision.value,
            steps=to_steps(result.steps),
            candidates=[msg.Candidate(intent=c.intent, score=c.score) for c in result.candidates],
            score=result.score,
            cause=result.cause.value,
            reason=result.reason,
            ms=ms,
        )
        if question := result.clarification:
            instruction.clarification = msg.Clarification(
                steps=to_steps(question.steps),
                step=question.step,
                slot=question.slot,
                options=list(question.options),
                reference=question.reference,
            )
        self._instructions.publish(instruction)
        self.record("match_ms", ms)


def _ms_since(started: float) -> float:
    return (time.perf_counter() - started) * 1000


def main() -> None:
    run(MatcherNode)

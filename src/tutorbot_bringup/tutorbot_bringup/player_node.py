"""Plays turns to a running stack, as a microphone or a keyboard would."""

import uuid
from array import array
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from std_msgs.msg import String

from tutorbot_bringup.client_node import Client
from tutorbot_bringup.stack import Stack
from tutorbot_interfaces.msg import AudioChunk, Outcome
from tutorbot_runtime.ros.convert import from_steps
from tutorbot_runtime.steps import Step
from tutorbot_speech.audio.files import RATE

_TURN_TIMEOUT_S = 600
_CHUNK_SAMPLES = 2 * RATE


@dataclass(frozen=True)
class Turn:
    heard: str
    decision: str
    steps: tuple[Step, ...]
    reply: str
    result: str
    latency_ms: float


class Player:
    """Each method returns when the robot has finished moving and speaking."""

    def __init__(self, stack: Stack, client: Client) -> None:
        self._stack = stack
        self._client = client
        self._outcomes = client.collect(Outcome, "outcome")

    def type(self, text: str) -> Turn:
        self._outcomes.clear()
        self._client.send("command", String(data=text))
        return self._outcome()

    def speak(self, sound: NDArray[np.float32]) -> Turn:
        self._outcomes.clear()
        turn = uuid.uuid4().hex
        samples = (np.clip(sound, -1, 1) * 32767).astype(np.int16)
        for start in range(0, len(samples), _CHUNK_SAMPLES):
            chunk = AudioChunk(turn=turn, sample_rate=RATE)
            chunk.samples = array("h", samples[start : start + _CHUNK_SAMPLES].tobytes())
            chunk.is_last = start + _CHUNK_SAMPLES >= len(samples)
            self._client.send("audio", chunk)
        return self._outcome()

    def _outcome(self) -> Turn:
        def arrived() -> bool:
            self._stack.check()
            return bool(self._outcomes)

        self._client.wait_for(arrived, "the robot to finish", _TURN_TIMEOUT_S)
        outcome = self._outcomes[0]
        return Turn(
            outcome.heard,
            outcome.decision,
            from_steps(outcome.steps),
            outcome.reply,
            outcome.result,
            round(outcome.latency_ms, 1),
        )

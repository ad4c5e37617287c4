"""Plays sound to an open microphone faster than real time, with the same result."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from tutorbot_speech.asr.commands import Commands
from tutorbot_speech.asr.open_stream import OpenStream
from tutorbot_speech.asr.own_voice import OwnVoice
from tutorbot_speech.asr.turns import Room, TimedTranscript
from tutorbot_speech.audio.echo_canceller import EchoCanceller
from tutorbot_speech.audio.vad import FRAME
from tutorbot_speech.recognisers import Recogniser
from tutorbot_speech.sound import RATE, Samples, silence

# Recognition takes about this long, during which sound goes on arriving.
FRAMES_A_STEP = 6
START = 1000.0


@dataclass
class Replay:
    recogniser: Recogniser
    commands: Commands
    cancels_echo: bool = True
    heard: list[TimedTranscript] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.now = START
        self.room = Room(self.recogniser, self.commands, self.heard.append)
        self._voice, self._canceller = OwnVoice(), EchoCanceller()
        self._stream = OpenStream(self.room, "", self._voice)
        self.play(silence(0.2))

    @property
    def finals(self) -> list[TimedTranscript]:
        return [each for each in self.heard if each.is_final]

    def play(self, *parts: Samples) -> list[TimedTranscript]:
        """The turns that end while the microphone hears this."""
        before, sound = len(self.finals), np.concatenate(parts)
        for start in range(0, len(sound), FRAMES_A_STEP * FRAME):
            piece = sound[start : start + FRAMES_A_STEP * FRAME]
            self.now += len(piece) / RATE
            self._stream.segmenter.feed(self._canceller.clean(piece, self.now), self.now)
            while self._stream.advance():
                pass
        return self.finals[before:]

    def robot_says(
        self, clauses: Sequence[tuple[str, Samples]], microphone: Samples
    ) -> list[TimedTranscript]:
        """The robot speaks while the microphone hears `microphone`, which may go on for longer."""
        before, start = len(self.finals), 0
        self._voice.set_speaking(True, self.now)
        for text, sound in clauses:
            self._voice.note_clause(text, self.now)
            if self.cancels_echo:
                self._canceller.note_played(sound, self.now)
            self.play(microphone[start : start + len(sound)])
            start += len(sound)
        self._voice.set_speaking(False, self.now)
        self.play(microphone[start:])
        return self.finals[before:]


def echo_of(sound: Samples, delay_s: float = 0.05, gain: float = 0.7) -> Samples:
    """The sound after a room with 0.35 s of reverberation, and a second's quiet."""
    random = np.random.default_rng(0)
    tail = random.standard_normal(RATE // 4) * np.exp(-np.arange(RATE // 4) / 800) * 0.04
    response = np.concatenate([silence(delay_s), [1.0], tail])
    length = len(sound) + RATE
    echo = np.fft.irfft(np.fft.rfft(sound, length) * np.fft.rfft(response, length), length)
    hiss = random.standard_normal(length) * 3e-4
    return np.asarray(echo * gain / np.linalg.norm(response) + hiss, np.float32)

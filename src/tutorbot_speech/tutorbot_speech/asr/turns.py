"""A turn while it is being heard, and what all turns share."""

import uuid
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from tutorbot_runtime.seats import Seating
from tutorbot_speech.asr.commands import Commands
from tutorbot_speech.asr.endpointing import Endpointing
from tutorbot_speech.asr.segmentation import Phrase
from tutorbot_speech.recognisers import Decoding, Recogniser, Transcript
from tutorbot_speech.sound import RATE

# A turn that may lack its beginning or end, or hold the robot's voice, keeps this much confidence.
DOUBT = 0.2
# Clatter can pass for speech, but only faintly, and the words found in it are wild guesses.
FEWEST_CLEAR_FRAMES, WILD_GUESS = 6, 0.3


@dataclass(frozen=True)
class TimedTranscript:
    seat: str
    turn: str
    began: float
    ended: float
    transcript: Transcript
    is_final: bool = True
    phrases: tuple[Phrase, ...] = ()


@dataclass
class Room(Seating):
    """What all streams share. Its fields change while they run."""

    recogniser: Recogniser
    commands: Commands
    on_heard: Callable[[TimedTranscript], None]
    # Words that no turn is made of. They may still be a call for help.
    on_overheard: Callable[[TimedTranscript], None] = lambda _: None
    on_problem: Callable[[str], None] = lambda _: None
    endpointing: Endpointing = field(default_factory=Endpointing)
    wake_phrase: str = ""


@dataclass
class TurnInProgress:
    decoding: Decoding
    in_lesson: bool
    began: float
    ended: float
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    transcript: Transcript = field(default_factory=Transcript)
    expected: str = ""
    is_follow_on: bool = False  # "no, the window", straight after a command
    is_mixed: bool = False
    is_doubtful: bool = False
    length_s: float = 0.0
    wordless_s: float = 0.0
    partial: str = ""
    phrases: list[Phrase] = field(default_factory=list)
    fed: int = 0
    is_recognised: bool = False

    @classmethod
    def begin(cls, room: Room, seat: str, began: float) -> "TurnInProgress":
        in_lesson = room.awaits_answer(seat)
        decoding = room.recogniser.begin(None if in_lesson else room.commands, in_lesson)
        return cls(decoding, in_lesson, began, began, expected=room.expected_text(seat))

    @property
    def is_noise(self) -> bool:
        clear_frames = sum(phrase.clear_frames for phrase in self.phrases)
        return clear_frames < FEWEST_CLEAR_FRAMES and self.transcript.confidence < WILD_GUESS

    def feed(self, phrase: Phrase) -> str:
        """Passes on the phrase's new sound, and gives the text so far if that has changed."""
        if phrase not in self.phrases:
            self.phrases.append(phrase)
            self.fed, self.is_recognised = 0, False
        if not (frames := phrase.frames[self.fed :]):
            return ""
        self.fed += len(frames)
        samples = np.concatenate(frames)
        self.length_s += len(samples) / RATE
        earlier, self.partial = self.partial, self.decoding.feed(samples)
        return self.partial if self.partial != earlier else ""

    def heard(self, seat: str, transcript: Transcript, is_final: bool = True) -> TimedTranscript:
        if self.is_doubtful:
            transcript = replace(transcript, confidence=transcript.confidence * DOUBT)
        times = self.began, max(self.began, self.ended)
        return TimedTranscript(seat, self.id, *times, transcript, is_final, tuple(self.phrases))

"""A turn while it is being heard, and what all turns share."""

import uuid
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from tutorbot_runtime.last_stop import LastStop
from tutorbot_runtime.seats import Seating
from tutorbot_speech.commands import Commands
from tutorbot_speech.patience import Patience
from tutorbot_speech.phrases import Phrase
from tutorbot_speech.recognisers import Decoding, Hearing, Recogniser
from tutorbot_speech.sound import RATE

# A turn that may lack its beginning or end, or hold the robot's voice, keeps this much confidence.
DOUBT = 0.2
# Clatter can pass for speech, but only faintly, and the words found in it are wild guesses.
FEWEST_CLEAR_FRAMES, WILD_GUESS = 6, 0.3


@dataclass(frozen=True)
class Heard:
    seat: str
    turn: str
    began: float
    ended: float
    hearing: Hearing
    is_final: bool = True


@dataclass
class Room(Seating):
    """What all streams share. Its fields change while they run."""

    recogniser: Recogniser
    commands: Commands
    on_heard: Callable[[Heard], None]
    # Words that no turn is made of. They may still be a call for help.
    on_overheard: Callable[[Heard], None] = lambda _: None
    on_taken_back: Callable[[], None] = lambda: None
    on_problem: Callable[[str], None] = lambda _: None
    patience: Patience = field(default_factory=Patience)
    wake_phrase: str = ""
    last_stop: LastStop = field(default_factory=LastStop)

    def is_outdated(self, seat: str, began: float) -> bool:
        """A stop drops the robot's own turns, and leaves the rest of the class alone."""
        return began < self.last_stop.at and self.has_robot(seat)


@dataclass
class Turn:
    decoding: Decoding
    in_lesson: bool
    began: float
    ended: float
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    hearing: Hearing = field(default_factory=Hearing)
    corrects: Hearing | None = None  # the command that this turn takes back
    is_mixed: bool = False
    is_doubtful: bool = False
    length_s: float = 0.0
    wordless_s: float = 0.0
    partial: str = ""
    phrase: Phrase | None = None
    earlier_clear_frames: int = 0
    fed: int = 0
    is_recognised: bool = False

    @classmethod
    def begin(cls, room: Room, seat: str, began: float) -> "Turn":
        in_lesson = room.awaits_answer(seat)
        decoding = room.recogniser.begin(None if in_lesson else room.commands, in_lesson)
        return cls(decoding, in_lesson, began, began)

    @property
    def is_noise(self) -> bool:
        return self._clear_frames < FEWEST_CLEAR_FRAMES and self.hearing.confidence < WILD_GUESS

    @property
    def _clear_frames(self) -> int:
        return self.earlier_clear_frames + (self.phrase.clear_frames if self.phrase else 0)

    def feed(self, phrase: Phrase) -> str:
        """Passes on the phrase's new sound, and gives the text so far if that has changed."""
        if phrase is not self.phrase:
            self.earlier_clear_frames = self._clear_frames
            self.phrase, self.fed, self.is_recognised = phrase, 0, False
        if not (frames := phrase.frames[self.fed :]):
            return ""
        self.fed += len(frames)
        samples = np.concatenate(frames)
        self.length_s += len(samples) / RATE
        earlier, self.partial = self.partial, self.decoding.feed(samples)
        return self.partial if self.partial != earlier else ""

    def heard(self, seat: str, hearing: Hearing, is_final: bool = True) -> Heard:
        if self.is_doubtful:
            hearing = replace(hearing, confidence=hearing.confidence * DOUBT)
        return Heard(seat, self.id, self.began, max(self.began, self.ended), hearing, is_final)

"""Speech recognisers, one a file, behind one interface."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from tutorbot_runtime.plugins import Plugins
from tutorbot_speech.asr.commands import Commands
from tutorbot_speech.sound import Samples


@dataclass(frozen=True)
class Transcript:
    text: str = ""
    language: str = ""
    confidence: float = 0.0  # the chance that no word is wrong
    words: tuple[tuple[str, float], ...] = ()


# Its name in release 0.1.0, which recognisers written for that still import.
Hearing = Transcript


@dataclass(frozen=True)
class Choice:
    engine: str = "whisper"
    model: str = ""
    language: str = "auto"
    script: str = "simplified"
    grammar: bool = False
    threads: int = 2


class Abandoned(Exception):
    """The speaker went on, so this result is no longer wanted."""


class Decoding(Protocol):
    """One turn. More sound may be fed after a result."""

    def feed(self, samples: Samples) -> str:
        """The text so far, if the recogniser streams; otherwise nothing."""

    def result(self, is_stale: Callable[[], bool]) -> Transcript:
        """All that was fed. May raise Abandoned once `is_stale`."""


class Recogniser(Protocol):
    def begin(self, commands: Commands | None, in_lesson: bool) -> Decoding:
        """Leans toward `commands`, if given. An answer in a lesson is English."""


class Deaf:
    """Stands in for a model that cannot be loaded, so that held turns still get their answer."""

    def begin(self, commands: Commands | None, in_lesson: bool) -> Decoding:
        return self

    def feed(self, samples: Samples) -> str:
        return ""

    def result(self, is_stale: Callable[[], bool]) -> Transcript:
        return Transcript()


RECOGNISERS = Plugins[Callable[[Choice], Recogniser]]("tutorbot.recognisers", "recogniser")


def load_recogniser(choice: Choice) -> Recogniser:
    return RECOGNISERS.load(choice.engine)(choice)

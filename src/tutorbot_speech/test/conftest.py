import numpy as np
import pytest

from tutorbot_speech.asr.commands import Commands
from tutorbot_speech.recognisers import Choice, load_recogniser
from tutorbot_speech.sound import RATE
from tutorbot_speech.testing.replay import Replay
from tutorbot_speech.tts.synthesis import synthesise


@pytest.fixture(scope="session")
def whisper():
    return load_recogniser(Choice(threads=1))


@pytest.fixture(scope="session")
def commands():
    return Commands()


@pytest.fixture
def microphone(whisper, commands):
    return Replay(whisper, commands)


@pytest.fixture(scope="session")
def spoken():
    """`spoken("Go", 0.5, "on")`: texts, with pauses in seconds between them."""

    def part(each):
        if isinstance(each, str):
            return np.trim_zeros(synthesise(each).round(4))
        return np.zeros(round(each * RATE), np.float32)

    return lambda *parts: np.concatenate([part(each) for each in parts])

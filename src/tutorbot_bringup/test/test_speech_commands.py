import json

import numpy as np
import pytest

from tutorbot_language.text import words
from tutorbot_speech.sound import RATE
from tutorbot_speech.testing.virtual_room import virtual_room


def test_transcribe_hears_what_say_wrote_and_goes_on_past_a_bad_file(tutorbot, tmp_path):
    good, bad = tmp_path / "我的 file.wav", tmp_path / "empty.wav"
    bad.touch()
    assert not tutorbot(
        "say", "-", "--out", good, input="Go to the door.\n\n* * *\nThank you.\n"
    ).stderr
    result = tutorbot("transcribe", bad, good, "--json")
    record = json.loads(result.stdout)
    assert words(record["text"]) == words("Go to the door. Thank you.")
    assert (record["file"], record["language"]) == (str(good), "en")
    assert 0 < record["confidence"] < 1
    assert (result.returncode, result.stderr) == (2, f"tutorbot: {bad} is empty\n")


def test_say_sounds_to_the_end(tutorbot):
    with virtual_room() as room, room.recording() as recorded:
        result = tutorbot("say", "One, two, three, four.", "--engine", "pyttsx3", "--json")
        audible = np.flatnonzero(np.abs(recorded()) > 0.004)
    assert (audible[-1] - audible[0]) / RATE > json.loads(result.stdout)["seconds"] - 0.4


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["say", "", "--out", "kept.wav"], "no words"),
        (["say", "Hi", "--out", "kept.wav", "--engine", "bob"], "no voice is called 'bob'"),
        (["say", "Hi", "--out", "kept.wav", "--rate", "nan"], "the rate must be"),
        (["say", "Hi", "--out", "a.mp3"], ".wav"),
        (["say", "Hi", "--engine", "pyttsx3", "--loudspeaker", "nowhere"], "--out FILE"),
        (["transcribe", "kept.wav"], "is not audio"),
    ],
)
def test_bad_input_gets_one_line_and_loses_nothing(tutorbot, tmp_path, arguments, cause):
    (tmp_path / "kept.wav").write_text("earlier work")
    result = tutorbot(*arguments, cwd=tmp_path)
    (line,) = result.stderr.splitlines()
    assert cause in line
    assert (result.returncode, (tmp_path / "kept.wav").read_text()) == (2, "earlier work")

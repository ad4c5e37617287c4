"""Another package's parts, used by the real commands and nodes."""

import os
import wave
from pathlib import Path

import pytest

from tutorbot_interfaces.srv import Teach
from tutorbot_runtime.ros import qos

PARTS = """
import time
from pathlib import Path

import numpy as np

from tutorbot_language.encoders.base import Encoder
from tutorbot_speech.recognisers import Hearing
from tutorbot_speech.sound import VOICE_RATE
from tutorbot_tutor.activities.base import Activity
from tutorbot_tutor.learner import Task


class Listening:
    def __init__(self, choice):
        self.model = choice.model

    def begin(self, commands, in_lesson):
        return self

    def feed(self, samples):
        return ""

    def result(self, is_stale):
        return Hearing(f"heard by {self.model}", language="en", confidence=0.9)


class Hum:
    def __init__(self, model):
        self.seconds = int(model)

    def render(self, text, language, rate):
        return np.full(VOICE_RATE * self.seconds, 0.5, np.float32)


class Length(Encoder):
    def _fit(self, texts):
        pass

    def _encode(self, text):
        return np.array([len(text), 1], np.float32)


class Essay(Activity):
    def make(self, setting, planned):
        return Task(say="Write.")

    def answer(self, setting, task, turn, response):
        folder = Path(__file__).parent
        (folder / f"{setting.learner.name}.begun").touch()
        while turn.text == "essay" and not (folder / "finished").exists():
            time.sleep(0.05)
        task.state["read"] = [*task.state.get("read", []), turn.text]
        response.said += task.state["read"]
        return False
"""
ENTRY_POINTS = """
[tutorbot.recognisers]
mine = parts:Listening
[tutorbot.voices]
hum = parts:Hum
[tutorbot.encoders]
length = parts:Length
[tutorbot.activities]
essay = parts:Essay
"""


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    (metadata := tmp_path / "site/parts-1.dist-info").mkdir(parents=True)
    (metadata / "METADATA").write_text("Name: parts\nVersion: 1\n")
    (metadata / "entry_points.txt").write_text(ENTRY_POINTS)
    (metadata.parent / "parts.py").write_text(PARTS)
    monkeypatch.setenv("PYTHONPATH", str(metadata.parent), prepend=os.pathsep)
    return metadata.parent


def test_a_recogniser_is_chosen_by_name(records, tmp_path):
    with wave.open(str(recording := tmp_path / "speech.wav"), "w") as file:
        file.setparams((1, 2, 16_000, 0, "NONE", ""))
        file.writeframes(Path("/usr/share/pocketsphinx/test/data/goforward.raw").read_bytes())
    [heard] = records("transcribe", recording, "--engine", "mine", "--model", "large")
    assert heard["text"] == "heard by large"


def test_a_voice_is_chosen_by_name(records, tmp_path):
    [said] = records("say", "Hi", "--engine", "hum:3", "--out", tmp_path / "hum.wav")
    assert 3 <= said["seconds"] < 4


def test_an_encoder_is_chosen_by_name(records):
    assert records("encode", "four", "--encoder", "length")[0]["vector"] == [4, 1]


def test_long_work_holds_up_nobody_but_its_own_learner(running, site):
    writers = [f"Writer {number}" for number in range(8)]
    with running(["tutor"], {"tutor": {"level": "beginner", "quick": True}}) as (_, client):
        (lessons := Path(os.environ["TUTORBOT_HOME"], "config/lessons")).mkdir(parents=True)
        (lessons / "own.yaml").write_text(
            "title: {en: Own}\nlevel: beginner\nwords: [{word: pen}]\nactivities: [essay]"
        )
        tutor = client.create_client(Teach, "teach", qos_profile=qos.EVENTS)
        client.wait_for(tutor.service_is_ready, "the tutor")

        def send(seat, action, text=""):
            request = Teach.Request(seat=seat, action=action, text=text, lesson="own")
            request.is_screened = True
            return tutor.call_async(request)

        def reply(sent):
            client.wait_for(sent.done, "the tutor's reply")
            assert not sent.result().error
            return sent.result().reply

        for seat in writers:
            reply(send(seat, "start"))
        essays = [send(seat, "answer", "essay") for seat in writers]
        afterthought = send(writers[0], "answer", "more")
        client.wait_for(lambda: len([*site.glob("*.begun")]) == len(writers), "all essays to begin")

        assert reply(send("Ann", "start")).endswith("Write.")
        assert reply(send("Ann", "answer", "pen")) == "pen"
        assert not any(each.done() for each in [*essays, afterthought])

        (site / "finished").touch()
        assert {reply(each) for each in essays} == {"essay"}
        assert reply(afterthought) == "essay more"

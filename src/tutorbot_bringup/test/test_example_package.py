"""The example package, installed as a user would install it."""

import math
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tutorbot_gazebo.world_view import WorldView
from tutorbot_motion.remote_node import Remote
from tutorbot_runtime.steps import Step

EXAMPLE = Path(__file__).parents[3] / "examples/tutorbot_example"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("example")
    # pip builds inside the source.
    source = shutil.copytree(EXAMPLE, folder / "source")
    options = ["--no-index", "--no-build-isolation", "--target", folder / "site"]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, source], check=True)
    return folder / "site"


@pytest.fixture(autouse=True)
def installed(site, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)


def configure(name, text):
    (file := Path(os.environ["TUTORBOT_HOME"], "config", name)).parent.mkdir(parents=True)
    file.write_text(text)


def test_its_intent_joins_the_classrooms_and_the_users(records):
    configure("commands.yaml", "extends: default\nintents: {take_photo: [take a photo]}")
    matched = records("match", "-", input="Please do a wiggle\nturn left\ntake a photo\n")
    assert [each["decision"] for each in matched] == ["execute"] * 3
    assert [each["steps"][0]["intent"] for each in matched] == ["wiggle", "turn", "take_photo"]


def test_its_skill_moves_the_robot(running):
    names = ["simulator", "relay", "motion", "watchdog"]
    with running(names) as (_, client), WorldView() as world:
        remote, turns = Remote(client), []
        start = client.wait_for(lambda: world.pose("tutorbot"), "Gazebo's poses")
        assert remote.perform(Step("wiggle", {"degrees": 20})).cause == "unknown_slot"
        sent = remote.send(Step("wiggle", {"angle_deg": 30}))

        def has_ended():
            turns.append(math.remainder(world.pose("tutorbot").yaw - start.yaw, math.tau))
            return sent.result.done()

        client.wait_for(has_ended, "the wiggle")
        assert remote.result(sent).success
        assert min(turns) < -0.3 < 0.3 < max(turns)


def test_its_lesson_is_on_offer(records):
    assert "fruit-bowl" in [each["name"] for each in records("lesson", "--list")]


def test_its_activity_lasts_several_turns_and_outlives_a_restart(records):
    words = "[{word: apple}, {word: banana}, {word: pear}]"
    lesson = f"title: {{en: Own}}\nlevel: beginner\nwords: {words}\nactivities: [recall, use]"
    configure("lessons/own.yaml", lesson)
    command = ["lesson", "--learner", "Ann", "--level", "beginner", "--lesson", "own", "--quick"]
    turns = records(*command, input="I like pears\n") + records(*command, input="pear\nbanana\n")
    assert [each["task"]["kind"] for each in turns] == ["recall"] * 4 + ["use"]
    assert turns[3]["reply"] == "Here is one of them: apple. Tell me another one."

"""The README's first command, through the real launcher."""

import json
import os
import subprocess
import wave
from pathlib import Path

import pytest

from tutorbot_bringup.domains import private_domain

LAUNCHER = Path(__file__).parents[3] / "tutorbot"


def tutorbot(*arguments, **variables):
    with private_domain():
        environment = os.environ | variables
        return subprocess.run(
            [LAUNCHER, *arguments], env=environment, capture_output=True, text=True
        )


@pytest.mark.timeout(900)
def test_the_script_is_heard_obeyed_and_answered_aloud(tmp_path):
    (alsa := tmp_path / "alsa.conf").write_text("pcm.absent { type hw card 31 }")
    no_sound = {"ALSA_CONFIG_PATH": str(alsa), "PULSE_SERVER": f"unix:{tmp_path}/none"}
    demo = tutorbot("demo", "--json", "--headless", TUTORBOT_HOME=str(tmp_path), **no_sound)
    assert demo.returncode == 0, demo.stderr
    turns = [json.loads(line) for line in demo.stdout.splitlines()]
    assert [[step["intent"], *step["slots"].values()] for t in turns for step in t["steps"]] == [
        ["go_to", "door"],
        ["go_to", "window"],
        ["gesture", "wave"],
        ["pick", "red_cube"],
        ["place", "drawer"],
        ["close", "drawer"],
        ["lesson", "start"],
        ["lesson", "end"],
    ]
    assert [turn["result"] for turn in turns].count("done") == 6
    answer, *talk = [turn for turn in turns if turn["decision"] == "answer"]
    assert "football" in answer["heard"]
    assert answer["reply"].endswith("?")
    wanted = ["about pets", "hamster", "he likes sunflower seeds", "cage", "Goodbye!"]
    for words, turn in zip(wanted, talk, strict=True):
        assert words in turn["reply"]
    with wave.open(str(tmp_path / "demo.wav")) as speech:
        assert speech.getnframes() / speech.getframerate() > len(turns)


@pytest.mark.parametrize(
    "arguments",
    [["demo", "--audio", "missing.wav"], ["demo", "--audio", __file__], ["dance"], ["up", "-x"]],
    ids=["missing file", "not audio", "unknown command", "unknown option"],
)
def test_bad_input_gets_one_line(arguments):
    refused = tutorbot(*arguments)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert len(refused.stderr.splitlines()) == 1


def test_help_installs_nothing(tmp_path):
    assert "demo" in tutorbot("--help", XDG_CACHE_HOME=str(tmp_path)).stdout
    assert list(tmp_path.iterdir()) == []

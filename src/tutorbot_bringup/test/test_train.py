"""These install TensorFlow the first time that they run."""

import json
import signal
import subprocess
import sys
import time
from itertools import product

import pytest

from tutorbot_generator.generator import Generator
from tutorbot_generator.model import Model, own_model_path
from tutorbot_generator.training.job import load

THINGS = ["apple", "ball", "book", "box", "cake", "card", "chair", "cup", "desk", "egg", "hat"]
THINGS += ["key", "map", "pen", "ring", "shirt", "toy"]


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.setenv("TUTORBOT_HOME", str(tmp_path / "home"))
    (corpus := tmp_path / "corpus").mkdir()
    words = product(("want", "need", "see"), ("red", "blue", "green"), THINGS)
    (corpus / "class.txt").write_text("\n".join("We {} the {} {}.".format(*each) for each in words))
    return [
        *(sys.executable, "-m", "tutorbot_bringup.cli", "train", "--level", "beginner", "--json"),
        *("--corpus", corpus, "--work", tmp_path / "work", "--threads", "1"),
    ]


def test_training_survives_ctrl_c_and_learns_the_text(command, tmp_path):
    command += ["--epochs", "72"]
    with subprocess.Popen(command) as first:
        while not (checkpoints := list(tmp_path.glob("work/*/checkpoint.pickle"))):
            assert first.poll() is None
            time.sleep(0.02)
        first.send_signal(signal.SIGINT)
    assert first.returncode == 130
    assert not own_model_path("beginner").exists()
    before = load(checkpoints[0]).progress.history

    record = json.loads(subprocess.check_output(command))
    assert [tuple(point) for point in record["history"][: len(before)]] == before
    assert record["history"][-1][1] < record["history"][0][1] - 0.5
    assert (tmp_path / "home/models/beginner-loss.png").read_bytes().startswith(b"\x89PNG")
    text = Generator("beginner", temperature=0).continuation("We need", gated=False).text
    assert text.startswith("We need the ")


def test_fine_tuning_adds_to_a_shipped_model_and_keeps_its_english(command, tmp_path):
    out = tmp_path / "tuned.zip"
    subprocess.check_call([*command, "--start-from", "beginner", "--out", out])
    [seen] = Model.load(out).phrases.familiarity([["we", "see", "the", "green", "toy", "."]])
    assert seen.is_copy
    assert Generator("beginner", seed=0, model_file=out).sentence(keyword="rain").source == "lstm"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no whole English sentence"),
        (b"I am here.", "usable sentences"),
        ("I am here.".encode("utf-16"), "not UTF-8"),
        (None, "has no .txt"),
    ],
)
def test_an_unusable_corpus_gets_one_line_that_names_the_cause(command, tmp_path, content, cause):
    file = tmp_path / "corpus/class.txt"
    file.unlink() if content is None else file.write_bytes(content)
    result = subprocess.run(command, capture_output=True, text=True)
    [line] = result.stderr.splitlines()
    assert result.returncode == 2
    assert cause in line

import subprocess
import sys
from pathlib import Path

import pytest

from tutorbot_bringup.cli import report_errors
from tutorbot_runtime.text_files import MAX_BYTES

# Under a limit on file sizes, Python would leave bytecode that is cut short.
TUTORBOT = [sys.executable, "-B", "-m", "tutorbot_bringup.cli"]


def refusal(command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    [line] = done.stderr.splitlines()
    assert done.returncode == 2
    return line


def test_a_full_disk_is_named_with_its_cure(capsys):
    assert report_errors(lambda: Path("/dev/full").write_text("x")) == 2
    line = "tutorbot: No space left on device: free some space on the disk\n"
    assert capsys.readouterr().err == line


def test_speech_that_does_not_fit_leaves_the_earlier_file(tmp_path):
    (file := tmp_path / "kept.wav").write_text("earlier work")
    command = ["prlimit", "--fsize=5000", *TUTORBOT, "say", "Hello there", "--out", file]
    assert refusal(command).endswith("kept.wav: File too large")
    assert file.read_text() == "earlier work"


def test_records_without_room_are_refused_with_the_systems_own_cause(tmp_path):
    report = [*TUTORBOT, "report", "--database", tmp_path / "records"]
    subprocess.run(report, check=True)
    assert refusal(["prlimit", "--fsize=5000", *report]).endswith("records: File too large")


@pytest.mark.parametrize("command", ["check", "assess"])
def test_an_empty_essay_is_not_called_faultless(tmp_path, command):
    (file := tmp_path / "essay.txt").write_text("\ufeff\r\n")
    assert refusal([*TUTORBOT, command, "--file", file]).endswith("is empty")


def test_a_line_of_standard_input_has_a_limit():
    assert "limit of 20 MB" in refusal([*TUTORBOT, "check", "-"], input="a" * (MAX_BYTES + 1))

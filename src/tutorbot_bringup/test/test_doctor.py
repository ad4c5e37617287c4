import json
import os
import subprocess
import sys


def doctor(*checks, **variables):
    command = [sys.executable, "-m", "tutorbot_bringup.cli", "doctor", "--json", *checks]
    done = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)
    assert "Traceback" not in done.stderr
    return done.returncode, [json.loads(line)["finding"] for line in done.stdout.splitlines()]


def test_a_sound_machine_passes():
    status, (gazebo, discovery) = doctor("gazebo", "discovery")
    assert status == 0
    assert "runs the classroom" in gazebo
    assert "find each other" in discovery


def test_each_fault_comes_with_its_cure(tmp_path):
    (tmp_path / "config").mkdir()
    (tmp_path / "config/params.yaml").write_text(
        "/**/listener: {ros__parameters: {microphone: unplugged}}\n"
        "/**/speaker: {ros__parameters: {loudspeaker: none}}\n"
    )
    bare = dict.fromkeys(["TUTORBOT_HOME", "XDG_CACHE_HOME", "PATH"], str(tmp_path))
    status, (microphone, loudspeaker, models, gazebo) = doctor(
        "microphone", "loudspeaker", "models", "gazebo", **bare
    )
    assert status == 1
    assert "set `microphone` to none" in microphone
    assert "turned off" in loudspeaker
    assert "has not been fetched: run `" in models
    assert "rosdep install" in gazebo


def test_an_unknown_check_is_refused():
    assert doctor("teeth") == (2, [])

import io
import sys
import threading
import time

import pytest

from tutorbot_launcher import system_packages
from tutorbot_launcher.needs import listed
from tutorbot_launcher.tasks import Task, complete
from tutorbot_launcher.workspace import fingerprint


def test_work_is_done_again_only_when_its_inputs_change(tmp_path):
    runs = []
    for inputs in ("a", "a", "b", "b"):
        complete([Task("", tmp_path / "stamp", inputs, lambda: runs.append(1))], tmp_path / "lock")
    assert len(runs) == 2


def test_interrupted_work_does_not_count_even_for_the_old_inputs(tmp_path):
    def interrupt():
        raise KeyboardInterrupt

    old = Task("", tmp_path / "stamp", "old", lambda: None)
    complete([old], tmp_path / "lock")
    with pytest.raises(KeyboardInterrupt):
        complete([Task("", old.stamp, "new", interrupt)], tmp_path / "lock")
    assert not old.is_done()


def test_a_second_launcher_waits_and_does_not_repeat_the_work(tmp_path, monkeypatch):
    runs = []
    # capsys can lose what another thread writes while it is being read.
    monkeypatch.setattr(sys, "stderr", printed := io.StringIO())

    def work():
        runs.append(1)
        second.start()
        while "Waiting" not in printed.getvalue():
            time.sleep(0.01)

    arguments = ([Task("", tmp_path / "stamp", "a", work)], tmp_path / "lock")
    second = threading.Thread(target=complete, args=arguments)
    complete(*arguments)
    second.join()
    assert runs == [1]


def test_a_package_changes_with_its_sources_and_linked_files_but_not_its_tests(tmp_path):
    package, config = tmp_path / "package", tmp_path / "config"
    (package / "test").mkdir(parents=True)
    config.mkdir()
    (package / "config").symlink_to(config)
    before = fingerprint(package)
    (package / "test/test_new.py").touch()
    assert fingerprint(package) == before
    (config / "commands.yaml").touch()
    assert fingerprint(package) != before


def test_test_tools_are_installed_only_for_testing(tmp_path):
    package = tmp_path / "src/package"
    package.mkdir(parents=True)
    (package / "apt.txt").write_text("# why\nespeak-ng  # speech\n\n")
    (package / "apt-test.txt").write_text("pulseaudio\n")
    assert listed(tmp_path, "apt", testing=False) == ["espeak-ng"]
    assert listed(tmp_path, "apt", testing=True) == ["espeak-ng", "pulseaudio"]


def test_only_missing_system_packages_are_listed():
    assert system_packages.missing(["bash", "tutorbot-no-such"]) == ["tutorbot-no-such"]

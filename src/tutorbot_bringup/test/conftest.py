import json
import os
import shutil
import subprocess
import sys
import wave
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest

from tutorbot_bringup.client_node import Client
from tutorbot_bringup.domains import private_domain
from tutorbot_bringup.stack import Stack


@pytest.fixture
def tutorbot(tmp_path, monkeypatch):
    """`tutorbot("say", "Hi", input="")`: the real command line, with a home of its own."""
    monkeypatch.setenv("TUTORBOT_HOME", str(tmp_path / "home"))

    def run(*arguments, input="", **options):
        command = [sys.executable, "-m", "tutorbot_bringup.cli", *map(str, arguments)]
        return subprocess.run(command, input=input, capture_output=True, text=True, **options)

    return run


@pytest.fixture
def records(tutorbot):
    """What a command that must succeed prints with --json."""

    def run(*arguments, **options):
        done = tutorbot(*arguments, "--json", **options)
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run


@pytest.fixture(scope="session")
def running(tmp_path_factory):
    """`with running(names, parameters) as (stack, client)`: real nodes, ready, on their own."""

    @contextmanager
    def run(*args, **kwargs):
        folder = tmp_path_factory.mktemp("stack")
        with (
            private_domain(),
            patch.dict(os.environ, TUTORBOT_HOME=str(folder / "home")),
            Stack(folder, *args, **kwargs) as stack,
            Client() as client,
        ):
            client.wait_until_ready(stack)
            yield stack, client
        for name in stack.names:
            assert "Traceback" not in (log := stack.log(name).read_text()), log

    return run


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    """Real Chromium, whose microphone plays a person saying "go forward ten metres"."""
    from playwright.sync_api import expect, sync_playwright

    recording = tmp_path_factory.mktemp("microphone") / "speech.wav"
    with wave.open(str(recording), "w") as file:
        file.setparams((1, 2, 16_000, 0, "NONE", ""))
        file.writeframes(Path("/usr/share/pocketsphinx/test/data/goforward.raw").read_bytes())
    options = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
    options += [
        f"--use-file-for-fake-audio-capture={recording}%noloop",
        "--enable-unsafe-swiftshader",
    ]
    expect.set_options(timeout=90_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=options,
            chromium_sandbox=os.geteuid() != 0,
        )

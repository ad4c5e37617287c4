"""These need `ros2 launch`, so ./tutorbot test leaves them out: run `pytest launch_tests`."""

import signal
import subprocess
import time
from contextlib import contextmanager, suppress

import psutil
import pytest

from tutorbot_bringup.domains import private_domain


def wait_for(condition, timeout_s=240):
    deadline = time.monotonic() + timeout_s
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


class Launch:
    wait_for = staticmethod(wait_for)

    def __init__(self, log, arguments):
        self._log = log
        command = ["ros2", "launch", "tutorbot_bringup", *arguments]
        with log.open("w") as output:
            self.process = psutil.Popen(
                command, stdout=output, stderr=subprocess.STDOUT, start_new_session=True
            )

    @property
    def output(self):
        return self._log.read_text()

    def await_ready(self):
        wait_for(lambda: "] ready" in self.output or self.process.poll() is not None)
        assert self.process.poll() is None, self.output

    def programs(self, name):
        return [
            process
            for process in psutil.process_iter(["ppid", "cmdline"], ad_value=[])
            if process.info["ppid"] == self.process.pid
            and f"/{name} " in " ".join(process.info["cmdline"])
        ]

    def end(self, send):
        """Returns once `send` has ended launch, and all that it started."""
        family = [self.process, *self.process.children(recursive=True)]
        send()
        wait_for(lambda: not any(map(_lives, family)), 30)


def _lives(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.fixture(scope="session")
def launched(tmp_path_factory):
    @contextmanager
    def run(*arguments):
        launch = Launch(tmp_path_factory.mktemp("launch") / "output", arguments)
        try:
            yield launch
        finally:
            print(launch.output)
            if launch.process.poll() is None:
                launch.end(lambda: launch.process.send_signal(signal.SIGINT))

    with private_domain():
        yield run
        subprocess.run(["ros2", "daemon", "stop"], check=True)

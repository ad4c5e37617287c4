"""A private PulseAudio server that stands in for a room, for tests and benchmarks.

The microphone hears the sink `room`. The loudspeaker plays into that same sink, so the robot hears
itself at full strength. Needs pulseaudio, pulseaudio-utils and libasound2-plugins.
"""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import numpy as np

from tutorbot_runtime.errors import UserError
from tutorbot_speech.sound import RATE, Samples, from_int16, to_int16

_RAW = ["--raw", f"--rate={RATE}", "--channels=1", "--format=s16le"]


class VirtualRoom:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._server: subprocess.Popen[bytes] | None = None

    def plug_in(self) -> None:
        socket = self._folder / "native"
        socket.unlink(missing_ok=True)
        modules = [
            f"module-native-protocol-unix socket={socket} auth-anonymous=1",
            "module-null-sink sink_name=room rate=48000 channels=1 norewinds=1",
        ]
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]
        self._server = subprocess.Popen(
            ["setpriv", "--pdeathsig", "KILL", *command, *(f"--load={each}" for each in modules)],
            env={"PATH": os.environ["PATH"], "HOME": str(self._folder)},
            stderr=subprocess.DEVNULL,
        )
        deadline = time.monotonic() + 60
        while subprocess.run(["pactl", "get-sink-mute", "room"], capture_output=True).returncode:
            if self._server.poll() is not None or time.monotonic() > deadline:
                raise UserError("PulseAudio did not start")
            time.sleep(0.05)

    def unplug(self) -> None:
        if self._server:
            self._server.kill()
            self._server.wait()

    def play(self, samples: Samples) -> subprocess.Popen[bytes]:
        """Somebody speaks. The process ends when they have finished."""
        with tempfile.TemporaryFile() as file:
            file.write(to_int16(samples).tobytes())
            file.seek(0)
            return subprocess.Popen(["pacat", "--device=room", *_RAW], stdin=file)

    @contextmanager
    def recording(self) -> Iterator[Callable[[], Samples]]:
        """Yields a function that gives all that has sounded in the room so far."""
        path = self._folder / "recording"
        command = ["parec", "--device=room.monitor", "--latency-msec=20", *_RAW]
        with path.open("wb") as file, subprocess.Popen(command, stdout=file) as recorder:
            try:
                while not path.stat().st_size and recorder.poll() is None:
                    time.sleep(0.01)
                yield lambda: from_int16(np.fromfile(path, np.int16))
            finally:
                recorder.kill()


@contextmanager
def virtual_room() -> Iterator[VirtualRoom]:
    """Programs started inside find the room as their default microphone and loudspeaker."""
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, PULSE_SERVER=f"unix:{folder}/native"),
    ):
        room = VirtualRoom(Path(folder))
        try:
            room.plug_in()
            yield room
        finally:
            room.unplug()

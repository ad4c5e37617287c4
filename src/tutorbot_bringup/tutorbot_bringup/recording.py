"""Saves Gazebo's view as an animation while something happens."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tutorbot_bringup import processes
from tutorbot_bringup.session import Session
from tutorbot_runtime.errors import UserError

_ENCODING_S = 120.0


@contextmanager
def recording(session: Session, out: Path) -> Iterator[None]:
    log = session.stack.log("recorder")
    log.unlink(missing_ok=True)
    command = [processes.executable("tutorbot_gazebo", "recorder"), "--out", str(out)]
    recorder = processes.start(command, log)
    try:
        session.client.wait_for(
            lambda: b"recording" in log.read_bytes() or recorder.poll() is not None, "the camera"
        )
        if recorder.poll() is None:
            yield
            processes.stop([recorder], _ENCODING_S)
    finally:
        processes.stop([recorder], grace_s=0)
    if recorder.returncode:
        raise UserError(f"cannot record: {processes.last_words(recorder, log)}")

"""Silero's voice activity detector."""

import subprocess
import sys
from collections import deque
from functools import cache
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import numpy as np

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.models import cached_model
from tutorbot_runtime.onnx_sessions import open_session
from tutorbot_speech.sound import RATE, Samples

VERSION = "6.3"
FRAME = 512
FRAME_S = FRAME / RATE
STEADY = 2.5  # within 4 dB of the quietest recent frame
RESTS_AFTER = 24
_CONTEXT = 64


def model_file() -> Path:
    return cached_model(f"silero-vad-{VERSION}", _fetch) / "silero_vad.onnx"


def _fetch(folder: Path) -> None:
    # Installing the makers' package would bring in torch, and only its model is needed.
    print(f"Downloading silero-vad {VERSION}", file=sys.stderr)
    download = ["download", "--quiet", "--no-deps", "--only-binary=:all:", "--dest", str(folder)]
    command = [sys.executable, "-m", "pip", *download, f"silero-vad=={VERSION}"]
    if subprocess.call(command, stderr=subprocess.DEVNULL):
        raise UserError("cannot download silero-vad: check the network and the free disk space")
    (wheel,) = folder.glob("*.whl")
    with ZipFile(wheel) as archive:
        (folder / "silero_vad.onnx").write_bytes(archive.read("silero_vad/data/silero_vad.onnx"))
    wheel.unlink()


@cache
def _session() -> Any:
    return open_session(model_file())


class VoiceActivity:
    """Follows one stream."""

    def __init__(self) -> None:
        self._state = np.zeros((2, 1, 128), np.float32)
        self._context = np.zeros(_CONTEXT, np.float32)
        self._powers: deque[float] = deque(maxlen=64)
        self._steady, self._probability = 0, 0.0

    def probability(self, frame: Samples) -> float:
        """That the next FRAME samples are speech."""
        context, self._context = self._context, frame[-_CONTEXT:]
        self._powers.append(float(np.dot(frame, frame)) / FRAME + 1e-9)
        # A room that only hums needs no network to say so.
        self._steady = self._steady + 1 if self._powers[-1] < STEADY * min(self._powers) else 0
        if self._steady > RESTS_AFTER and self._probability < 0.1:
            return 0.0
        sound = np.concatenate([context, frame])[None]
        inputs = {"input": sound, "state": self._state, "sr": np.array(RATE)}
        probability, self._state = _session().run(None, inputs)
        self._probability = float(probability.item())
        return self._probability

"""Silero's voice activity detector."""

import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import numpy as np
import onnxruntime

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.models import cached_model
from tutorbot_speech.sound import RATE, Samples

VERSION = "6.3"
FRAME = 512
FRAME_S = FRAME / RATE
_CONTEXT = 64


def model_file() -> Path:
    return cached_model(f"silero-vad-{VERSION}", _fetch) / "silero_vad.onnx"


def _fetch(folder: Path) -> None:
    # Installing the makers' package would bring in torch, and only its model is needed.
    print(f"Downloading silero-vad {VERSION}", file=sys.stderr)
    download = ["download", "--quiet", "--no-deps", "--only-binary=:all:", "--dest", str(folder)]
    if subprocess.call([sys.executable, "-m", "pip", *download, f"silero-vad=={VERSION}"]):
        raise UserError("cannot download silero-vad: check the network and the free disk space")
    (wheel,) = folder.glob("*.whl")
    with ZipFile(wheel) as archive:
        (folder / "silero_vad.onnx").write_bytes(archive.read("silero_vad/data/silero_vad.onnx"))
    wheel.unlink()


@cache
def _session() -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(model_file(), options, ["CPUExecutionProvider"])


class VoiceActivity:
    """Follows one stream."""

    def __init__(self) -> None:
        self._state = np.zeros((2, 1, 128), np.float32)
        self._context = np.zeros(_CONTEXT, np.float32)

    def probability(self, frame: Samples) -> float:
        """That the next FRAME samples are speech."""
        sound = np.concatenate([self._context, frame])[None]
        inputs = {"input": sound, "state": self._state, "sr": np.array(RATE)}
        probability, self._state = _session().run(None, inputs)
        self._context = frame[-_CONTEXT:]
        return float(probability.item())

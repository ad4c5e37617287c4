"""Piper's neural English voices."""

import json
import re
from pathlib import Path

import numpy as np
import onnxruntime
import soxr
from piper import PiperConfig, PiperVoice, SynthesisConfig

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.models import cached_model, download
from tutorbot_speech.sound import VOICE_RATE, Samples, silence


def model_file(name: str) -> Path:
    """The .onnx file of that path, or of that name among Piper's published voices."""
    if name.endswith(".onnx"):
        path = Path(name).expanduser()
        if not (path.is_file() and Path(f"{path}.json").is_file()):
            raise UserError(f"a Piper voice needs both {path} and {path}.json")
        return path
    if not (parts := re.fullmatch(r"(en_[A-Z]{2})-(\w+)-(\w+)", name)):
        raise UserError(
            f"no voice is called '{name}': choose piper, british, american, pyttsx3, "
            "a Piper name such as en_US-john-medium, or an .onnx file"
        )
    file = "/".join(["en", *parts.groups(), f"{name}.onnx"])
    files = [f"{file}.json", file]
    return cached_model(name, lambda into: download("rhasspy/piper-voices", files, into)) / file


class Piper:
    def __init__(self, name: str) -> None:
        path = model_file(name)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False
        self._voice = PiperVoice(
            onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"]),
            PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes())),
        )

    def render(self, text: str, language: str, rate: float) -> Samples:
        # Without noise a phrase always sounds the same, and is no less clear.
        slowness = self._voice.config.length_scale / rate
        settings = SynthesisConfig(
            length_scale=slowness, noise_scale=0, noise_w_scale=0, volume=0.8
        )
        pieces = [chunk.audio_float_array for chunk in self._voice.synthesize(text, settings)]
        samples = np.concatenate([silence(0), *pieces])
        return np.asarray(soxr.resample(samples, self._voice.config.sample_rate, VOICE_RATE))

"""Piper's neural English voices."""

import json
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import soxr
from piper import PiperConfig, PiperVoice, SynthesisConfig

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.models import cached_model, download
from tutorbot_runtime.onnx_sessions import open_session
from tutorbot_speech.sound import VOICE_RATE, Samples, silence
from tutorbot_speech.voices import VOICES


def model_file(name: str) -> Path:
    """The .onnx file of that path, or of that name among Piper's published voices."""
    if name.endswith(".onnx"):
        path = Path(name).expanduser()
        if not (path.is_file() and Path(f"{path}.json").is_file()):
            raise UserError(f"a Piper voice needs both {path} and {path}.json")
        return path
    if not (parts := re.fullmatch(r"(en_[A-Z]{2})-(\w+)-(\w+)", name)):
        raise UserError(
            f"no voice is called '{name}': choose {', '.join(VOICES.names)}, british, american, "
            "a Piper name such as en_US-john-medium, or an .onnx file"
        )
    file = "/".join(["en", *parts.groups(), f"{name}.onnx"])
    files = [f"{file}.json", file]
    return cached_model(name, lambda into: download("rhasspy/piper-voices", files, into)) / file


class _Rhotic(PiperVoice):
    """For American voices trained on British phonemes, which would say "door" as "daw"."""

    def phonemize(self, text: str) -> list[list[str]]:
        twin = PiperVoice(self.session, replace(self.config, espeak_voice="en-us"))
        return list(map(_with_r, super().phonemize(text), twin.phonemize(text)))


def _with_r(british: list[str], american: list[str]) -> list[str]:
    ours, theirs = "".join(british).split(" "), "".join(american).split(" ")
    if len(ours) != len(theirs):
        return british
    mended = (
        re.sub("ɔː(?!ɹ)", "ɔːɹ", word) if re.search("[ɔo]ːɹ", other) else word
        for word, other in zip(ours, theirs, strict=True)
    )
    return list(" ".join(mended))


class Piper:
    def __init__(self, name: str) -> None:
        path = model_file(name)
        session = open_session(path)
        try:
            config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
        except (ValueError, KeyError, TypeError) as error:
            raise UserError(f"{path}.json is damaged: fetch the voice again") from error
        lacks_r = path.name.startswith("en_US") and config.espeak_voice == "en"
        self._voice = (_Rhotic if lacks_r else PiperVoice)(session, config)

    def render(self, text: str, language: str, rate: float) -> Samples:
        # Without noise a phrase always sounds the same, and is no less clear.
        slowness = self._voice.config.length_scale / rate
        settings = SynthesisConfig(
            length_scale=slowness, noise_scale=0, noise_w_scale=0, volume=0.8
        )
        pieces = [chunk.audio_float_array for chunk in self._voice.synthesize(text, settings)]
        samples = np.concatenate([silence(0), *pieces])
        return np.asarray(soxr.resample(samples, self._voice.config.sample_rate, VOICE_RATE))

"""Runs the encoder and the decoder."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tutorbot_runtime.onnx_sessions import open_session
from tutorbot_speech.asr.whisper.features import log_mel
from tutorbot_speech.sound import Samples, silence

POSITIONS = 1500
# Whisper expects 30 s, and repeats itself without the padding. A few frames stand in for it, each
# weighted by how many it replaces. The first 0.4 s must be there in full, or words are skipped.
STAND_INS = 48
PADDING_S = 0.5

Tokens = tuple[int, ...]


class Network:
    def __init__(self, folder: Path, threads: int) -> None:
        self.config = json.loads((folder / "config.json").read_bytes())
        self._encoder, self._decoder = (
            open_session(folder / name, threads) for name in ("encoder.onnx", "decoder.onnx")
        )

    def encode(self, samples: Samples) -> "TokenTree":
        padded = np.concatenate([samples, silence(PADDING_S)])
        mel = log_mel(padded, self.config["num_mel_bins"])
        real = min(mel.shape[1] // 2 - 2, POSITIONS)
        spread = np.linspace(0, 1, STAND_INS + 1) ** 2
        edges = real + np.unique(np.rint((POSITIONS - real) * spread))
        positions = np.r_[:real, (edges[:-1] + edges[1:]) // 2].astype(np.int64)
        bias = np.r_[np.zeros(real), np.log(np.diff(edges))].astype(np.float32)
        inputs = {"mel": mel[None], "positions": positions, "frame_bias": bias}
        outputs = self._encoder.run(None, inputs | {"frames": np.minimum(positions, real - 1)})
        names = [output.name for output in self._encoder.get_outputs()]
        sound = dict(zip(names, outputs, strict=True)) | {"frame_bias": bias}
        return TokenTree(self._decoder, sound, self.config)


class TokenTree:
    """The decoder's state for one sound. Sequences that begin alike share their work."""

    def __init__(self, decoder: Any, sound: dict[str, Any], config: dict[str, Any]) -> None:
        self._decoder, self._inputs = decoder, sound
        self._rows: dict[Tokens, list[int]] = {(): []}
        heads = config["decoder_attention_heads"]
        self._cached = []
        for layer in range(config["decoder_layers"]):
            self._inputs[f"past_keys{layer}"] = np.zeros((heads, 64, 0), np.float32)
            self._inputs[f"past_values{layer}"] = np.zeros((heads, 0, 64), np.float32)
            self._cached += [f"keys{layer}", f"values{layer}"]
        self._length = 0
        self._logits: dict[Tokens, NDArray[np.float32]] = {}

    def next_logits(self, sequences: Sequence[Tokens]) -> list[NDArray[np.float32]]:
        """For each sequence, the scores of the token that follows it."""
        if missing := [sequence for sequence in sequences if sequence not in self._logits]:
            self._logits = {s: self._logits[s] for s in sequences if s in self._logits}
            self._logits.update(zip(missing, self._extend(missing), strict=True))
        return [self._logits[sequence] for sequence in sequences]

    def _extend(self, sequences: Sequence[Tokens]) -> NDArray[np.float32]:
        new: list[Tokens] = []
        for sequence in sequences:
            known = len(sequence) - 1
            while sequence[:known] not in self._rows:
                known -= 1
            for end in range(known + 1, len(sequence) + 1):
                if (path := sequence[:end]) not in new:
                    self._rows[path] = [*self._rows[path[:-1]], self._length + len(new)]
                    new.append(path)
        self._length += len(new)
        mask = np.full((len(new), self._length), -1e9, np.float32)
        for row, path in enumerate(new):
            mask[row, self._rows[path]] = 0
        step = {
            "tokens": np.array([path[-1] for path in new]),
            "positions": np.array([len(path) - 1 for path in new]),
            "wanted": np.array([new.index(sequence) for sequence in sequences]),
            "mask": mask,
        }
        logits, *cache = self._decoder.run(["logits", *self._cached], self._inputs | step)
        self._inputs |= {f"past_{n}": value for n, value in zip(self._cached, cache, strict=True)}
        return np.asarray(logits)

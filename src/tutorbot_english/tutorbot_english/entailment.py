"""Whether one text follows from another, by a small model for natural language inference."""

import threading
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tutorbot_runtime.bert.encoder import Bert
from tutorbot_runtime.models import cached_model

_REPOSITORY, _LAYERS = "cross-encoder/nli-MiniLM2-L6-H768", 6
_HEAD = [
    f"classifier.{name}.{part}" for name in ("dense", "out_proj") for part in ("weight", "bias")
]
_loading = threading.Lock()


class Inference(NamedTuple):
    contradiction: float
    entailment: float
    neutral: float


def inferred(premise: str, hypothesis: str) -> Inference:
    with _loading:
        model, (dense, dense_bias, out, out_bias) = _model()
    state = model.run([model.tokenizer.encode(premise, hypothesis).ids])[0, 0]
    odds = np.exp(out @ np.tanh(dense @ state + dense_bias) + out_bias)
    return Inference(*map(float, odds / odds.sum()))


@cache
def _model() -> tuple[Bert, list[np.ndarray]]:
    folder = cached_model("entailment", _convert)
    with np.load(folder / "head.npz") as head:
        return Bert(folder), [head[name] for name in _HEAD]


def _convert(folder: Path) -> None:
    from tutorbot_runtime.bert.conversion import convert

    convert(_REPOSITORY, folder, _LAYERS, lambda _, states: states[-1], {}, _HEAD)

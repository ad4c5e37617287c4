"""A pretrained encoder with a shipped adapter, which gives logits for each token."""

import hashlib
import json
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import load_file

from tutorbot_runtime.bert.encoder import Bert
from tutorbot_runtime.models import cached_model


class FineTuned(Bert):
    """`settings` has the encoder's `repository` and `layers`, and what else training noted.

    `sibling` is another adapter of the same encoder, whose model saves downloading it again.
    """

    def __init__(self, adapter: Path, sibling: Path | None = None) -> None:
        self.settings = _settings(adapter)
        super().__init__(_converted(adapter, sibling))


def _converted(adapter: Path, sibling: Path | None = None) -> Path:
    version = hashlib.sha1(adapter.read_bytes()).hexdigest()[:8]
    make = partial(_derive, adapter, sibling) if sibling else partial(_convert, adapter)
    return cached_model(f"{adapter.stem}-{version}", make)


def _convert(adapter: Path, folder: Path) -> None:
    from tutorbot_runtime.bert.conversion import convert
    from tutorbot_runtime.onnx_graph import Graph

    settings, tensors = _settings(adapter), _tensors(adapter)

    def logits(graph: Graph, states: list[str]) -> str:
        product = graph.op("MatMul", states[-1], tensors["head.weight"].T)
        return graph.op("Add", product, tensors["head.bias"])

    convert(settings["repository"], folder, settings["layers"], logits, tensors)


def _derive(adapter: Path, sibling: Path, folder: Path) -> None:
    from tutorbot_runtime.bert.adapter_swap import swap_adapter

    if any(_settings(adapter)[key] != _settings(sibling)[key] for key in ("repository", "layers")):
        raise ValueError(f"{adapter.name} and {sibling.name} adapt different encoders")
    swap_adapter(_converted(sibling), _tensors(sibling), _tensors(adapter), folder)


def _settings(adapter: Path) -> dict[str, Any]:
    return dict(json.loads(safe_open(adapter, "numpy").metadata()["settings"]))


def _tensors(adapter: Path) -> dict[str, NDArray[np.float32]]:
    return {name: each.astype(np.float32) for name, each in load_file(adapter).items()}

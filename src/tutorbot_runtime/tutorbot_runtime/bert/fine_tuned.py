"""A pretrained encoder with a shipped adapter, which gives logits for each token."""

import hashlib
import json
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file

from tutorbot_runtime.bert.encoder import Bert
from tutorbot_runtime.models import cached_model


class FineTuned(Bert):
    """`settings` has the encoder's `repository` and `layers`, and what else training noted."""

    def __init__(self, adapter: Path) -> None:
        self.settings: dict[str, Any] = json.loads(
            safe_open(adapter, "numpy").metadata()["settings"]
        )
        version = hashlib.sha1(adapter.read_bytes()).hexdigest()[:8]
        super().__init__(cached_model(f"{adapter.stem}-{version}", partial(self._convert, adapter)))

    def _convert(self, adapter: Path, folder: Path) -> None:
        from tutorbot_runtime.bert.conversion import convert
        from tutorbot_runtime.onnx_graph import Graph

        tensors = {name: each.astype(np.float32) for name, each in load_file(adapter).items()}

        def logits(graph: Graph, states: list[str]) -> str:
            product = graph.op("MatMul", states[-1], tensors["head.weight"].T)
            return graph.op("Add", product, tensors["head.bias"])

        convert(self.settings["repository"], folder, self.settings["layers"], logits, tensors)

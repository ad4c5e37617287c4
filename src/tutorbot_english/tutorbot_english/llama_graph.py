"""Writes a Llama checkpoint as an int8 ONNX graph that takes a cache, positions and a mask."""

import json
from functools import reduce
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from onnx import TensorProto
from safetensors import safe_open

from tutorbot_runtime.models import download
from tutorbot_runtime.onnx_graph import Floats, Graph, quantised

BLOCK = 64
MAX_POSITIONS = 2048

# A Hadamard matrix.
_ROTATION = (reduce(np.kron, [np.array([[1, 1], [1, -1]])] * 6) / np.sqrt(BLOCK)).astype(np.float32)


def convert(repository: str, folder: Path) -> None:
    kept = ["config.json", "tokenizer.json"]
    with TemporaryDirectory(dir=folder) as temporary:
        source = Path(temporary)
        download(repository, [*kept, "model.safetensors"], source)
        config = json.loads((source / "config.json").read_bytes())
        # Importing onnx has given NumPy the bfloat16 that these weights are in.
        _Llama(safe_open(source / "model.safetensors", "numpy"), config).save(folder / "model.onnx")
        for name in kept:
            (source / name).rename(folder / name)


class _Llama(Graph):
    def __init__(self, tensors: Any, config: dict[str, Any]) -> None:
        super().__init__()
        self._tensors, self._config = tensors, config
        self._head = config["hidden_size"] // config["num_attention_heads"]
        tokens = self.input("tokens", TensorProto.INT64)
        self._positions = self.input("positions", TensorProto.INT64)
        self._mask = self.input("mask")
        rates = config["rope_theta"] ** -(np.arange(0, self._head, 2) / self._head)
        angles = np.outer(np.arange(MAX_POSITIONS), rates).astype(np.float32)
        self._turns = [self.op("Identity", turn(angles)) for turn in (np.cos, np.sin)]
        embedding = self._weight("embed_tokens")
        steps, scale = quantised(embedding)
        x = self.op("Cast", self.op("Gather", steps, tokens), to=TensorProto.FLOAT)
        x = self.op("Mul", x, self.op("Gather", scale[:, None], tokens))
        for layer in range(config["num_hidden_layers"]):
            x = self.op("Add", x, self._attention(x, f"layers.{layer}"))
            x = self.op("Add", x, self._feed_forward(x, f"layers.{layer}"))
        logits = self._product(x, embedding, "norm")
        self.output("log_probabilities", self.op("LogSoftmax", logits))

    def _weight(self, name: str) -> Floats:
        weight: Floats = self._tensors.get_tensor(f"model.{name}.weight").astype(np.float32)
        return weight

    def _product(self, x: str, matrix: Floats, norm: str = "") -> str:
        """Both sides are turned by one rotation, which spreads outliers and keeps the product."""
        rows, columns = matrix.shape
        if norm:
            ones, epsilon = np.ones(columns, np.float32), self._config["rms_norm_eps"]
            x = self.op("SimplifiedLayerNormalization", x, ones, epsilon=epsilon)
            matrix = matrix * self._weight(norm)
        turned = self.op("MatMul", self.op("Reshape", x, [-1, BLOCK]), _ROTATION)
        levelled = self.levelled(self.op("Reshape", turned, [1, -1, columns]))
        return self.product(levelled, (matrix.reshape(-1, BLOCK) @ _ROTATION).reshape(rows, -1))

    def _products(self, x: str, norm: str, *names: str) -> list[str]:
        matrices = [self._weight(name) for name in names]
        product = self._product(x, np.concatenate(matrices), norm)
        return self.ops(len(names), "Split", product, [len(each) for each in matrices], axis=2)

    def _attention(self, x: str, layer: str) -> str:
        heads, shared = self._config["num_attention_heads"], self._config["num_key_value_heads"]
        names = (f"{layer}.self_attn.{part}_proj" for part in "qkv")
        queries, keys, values = self._products(x, f"{layer}.input_layernorm", *names)
        queries, keys = (
            self.op("com.microsoft.RotaryEmbedding", each, self._positions, *self._turns)
            for each in (queries, keys)
        )

        def for_every_head(each: str) -> str:
            split = self.op("Reshape", each, [0, 0, shared, self._head])
            repeated = self.op("Gather", split, np.arange(heads) * shared // heads, axis=2)
            return self.op("Reshape", repeated, [0, 0, -1])

        inputs = queries, for_every_head(keys), for_every_head(values), "", "", self._mask
        past = [self.input(f"{layer}.past_{part}") for part in ("keys", "values")]
        mixed, *cache = self.ops(
            3, "com.microsoft.MultiHeadAttention", *inputs, *past, num_heads=heads
        )
        for part, value in zip(("keys", "values"), cache, strict=True):
            self.output(f"{layer}.{part}", value)
        return self._product(mixed, self._weight(f"{layer}.self_attn.o_proj"))

    def _feed_forward(self, x: str, layer: str) -> str:
        norm = f"{layer}.post_attention_layernorm"
        gate, up = self._products(x, norm, f"{layer}.mlp.gate_proj", f"{layer}.mlp.up_proj")
        hidden = self.op("Mul", self.op("com.microsoft.QuickGelu", gate, alpha=1.0), up)
        return self._product(hidden, self._weight(f"{layer}.mlp.down_proj"))

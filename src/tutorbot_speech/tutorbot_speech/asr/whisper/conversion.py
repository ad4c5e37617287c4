"""Writes Whisper's published weights as two int8 ONNX graphs, with NumPy alone.

They differ from the usual exports in two ways. The encoder takes any choice of positions, each with
a weight in attention, so that a few frames stand in for the silence that pads a turn to 30 s. The
decoder takes any attention mask, so that all the branches of a beam share one cache and one call.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto
from safetensors import safe_open

from tutorbot_runtime.onnx_graph import Graph, quantised

HEAD_SIZE = 64


class _Graph(Graph):
    def __init__(self, weights: Any, side: str) -> None:
        super().__init__()
        self._weights, self.side = weights, side

    def weight(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._weights.get_tensor(f"model.{name}"), np.float32)

    def norm(self, x: str, name: str) -> str:
        return self.op(
            "LayerNormalization", x, self.weight(f"{name}.weight"), self.weight(f"{name}.bias")
        )

    def linear(self, x: tuple[str, str], name: str, gain: float = 1.0) -> str:
        product = self.product(x, self.weight(f"{name}.weight") * gain)
        if name.endswith("k_proj"):
            return product
        return self.op("Add", product, self.weight(f"{name}.bias") * gain)

    def heads(self, x: str, order: tuple[int, int, int] = (1, 0, 2)) -> str:
        return self.op("Transpose", self.op("Reshape", x, [0, -1, HEAD_SIZE]), perm=order)

    def keys_and_values(self, x: tuple[str, str], name: str) -> tuple[str, str]:
        keys = self.heads(self.linear(x, f"{name}.k_proj"), (1, 2, 0))
        return keys, self.heads(self.linear(x, f"{name}.v_proj"))

    def attend(self, x: tuple[str, str], name: str, keys: str, values: str, bias: str) -> str:
        queries = self.heads(self.linear(x, f"{name}.q_proj", HEAD_SIZE**-0.5))
        shares = self.op("Softmax", self.op("Add", self.op("MatMul", queries, keys), bias))
        mixed = self.op("Transpose", self.op("MatMul", shares, values), perm=(1, 0, 2))
        return self.linear(self.levelled(self.op("Reshape", mixed, [0, -1])), f"{name}.out_proj")

    def feed_forward(self, x: str, layer: str) -> str:
        normal = self.levelled(self.norm(x, f"{layer}.final_layer_norm"))
        hidden = self.op("Gelu", self.linear(normal, f"{layer}.fc1"))
        return self.op("Add", x, self.linear(self.levelled(hidden), f"{layer}.fc2"))

    def placed(self, x: str) -> str:
        table = self.weight(f"{self.side}.embed_positions.weight")
        positions = self.input("positions", TensorProto.INT64)
        return self.op("Add", x, self.op("Gather", table, positions))


def _encoder(g: _Graph, config: dict[str, Any]) -> _Graph:
    x, bias = g.input("mel"), g.input("frame_bias")
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        kernel, offset = g.weight(f"{name}.weight"), g.weight(f"{name}.bias")
        x = g.op("Gelu", g.op("Conv", x, kernel, offset, pads=[1, 1], strides=[stride]))
    x = g.op("Transpose", g.op("Squeeze", x, [0]), perm=(1, 0))
    x = g.placed(g.op("Gather", x, g.input("frames", TensorProto.INT64)))
    for index in range(config["encoder_layers"]):
        layer = f"encoder.layers.{index}"
        normal, name = g.levelled(g.norm(x, f"{layer}.self_attn_layer_norm")), f"{layer}.self_attn"
        x = g.op("Add", x, g.attend(normal, name, *g.keys_and_values(normal, name), bias))
        x = g.feed_forward(x, layer)
    sound = g.levelled(g.norm(x, "encoder.layer_norm"))
    for index in range(config["decoder_layers"]):
        keys, values = g.keys_and_values(sound, f"decoder.layers.{index}.encoder_attn")
        g.output(f"sound_keys{index}", keys)
        g.output(f"sound_values{index}", values)
    return g


def _decoder(g: _Graph, config: dict[str, Any]) -> _Graph:
    tokens, mask = g.input("tokens", TensorProto.INT64), g.input("mask")
    bias = g.input("frame_bias")
    embedding = g.weight("decoder.embed_tokens.weight")
    steps, scale = quantised(embedding)
    x = g.op("Cast", g.op("Gather", steps, tokens), to=TensorProto.FLOAT)
    x = g.placed(g.op("Mul", x, g.op("Gather", scale[:, None], tokens)))
    for index in range(config["decoder_layers"]):
        layer = f"decoder.layers.{index}"
        normal, name = g.levelled(g.norm(x, f"{layer}.self_attn_layer_norm")), f"{layer}.self_attn"
        keys, values = g.keys_and_values(normal, name)
        keys = g.op("Concat", g.input(f"past_keys{index}"), keys, axis=2)
        values = g.op("Concat", g.input(f"past_values{index}"), values, axis=1)
        g.output(f"keys{index}", keys)
        g.output(f"values{index}", values)
        x = g.op("Add", x, g.attend(normal, name, keys, values, mask))
        normal = g.levelled(g.norm(x, f"{layer}.encoder_attn_layer_norm"))
        sound = g.input(f"sound_keys{index}"), g.input(f"sound_values{index}")
        x = g.op("Add", x, g.attend(normal, f"{layer}.encoder_attn", *sound, bias))
        x = g.feed_forward(x, layer)
    x = g.op("Gather", x, g.input("wanted", TensorProto.INT64))
    g.output("logits", g.product(g.levelled(g.norm(x, "decoder.layer_norm")), embedding))
    return g


def convert(source: Path, folder: Path) -> None:
    """Reads `config.json` and `model.safetensors`; writes `encoder.onnx` and `decoder.onnx`."""
    config = json.loads((source / "config.json").read_bytes())
    with safe_open(source / "model.safetensors", "numpy") as weights:
        _encoder(_Graph(weights, "encoder"), config).save(folder / "encoder.onnx")
        _decoder(_Graph(weights, "decoder"), config).save(folder / "decoder.onnx")

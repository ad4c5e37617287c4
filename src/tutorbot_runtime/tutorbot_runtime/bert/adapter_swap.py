"""Gives a converted model another adapter and head, without the checkpoint that it came from."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import numpy_helper

from tutorbot_runtime.bert.conversion import BLOCK
from tutorbot_runtime.onnx_graph import Floats, from_blocks, in_blocks

# The matrices of each product in a BERT or RoBERTa layer, in the converted graph's order.
_PRODUCTS = (
    ("attention.self.query", "attention.self.key", "attention.self.value"),
    ("attention.output.dense",),
    ("intermediate.dense",),
    ("output.dense",),
)


def swap_adapter(
    source: Path, old: Mapping[str, Floats], new: Mapping[str, Floats], folder: Path
) -> None:
    """Both must adapt every layer."""
    for file in [source / "tokenizer.json", *source.glob("*.npy")]:
        shutil.copy(file, folder)
    model = onnx.load(source / "model.onnx")
    constants = {each.name: each for each in model.graph.initializer}

    def replace(name: str, value: Any) -> None:
        constants[name].CopyFrom(numpy_helper.from_array(value, name))

    products = [node for node in model.graph.node if node.op_type == "MatMulNBits"]
    for index, node in enumerate(products):
        layer, part = divmod(index, len(_PRODUCTS))
        names = [f"encoder.layer.{layer}.{name}.weight" for name in _PRODUCTS[part]]
        steps, scales = node.input[1:3]
        matrix = from_blocks(*(numpy_helper.to_array(constants[name]) for name in (steps, scales)))
        matrix += _change(new, names) - _change(old, names)
        for name, value in zip((steps, scales), in_blocks(matrix, BLOCK), strict=True):
            replace(name, value)
    *_, weight, bias, _ = model.graph.node
    replace(weight.input[1], new["head.weight"].T)
    replace(bias.input[1], new["head.bias"])
    onnx.save(model, folder / "model.onnx", save_as_external_data=True, location="model.weights")


def _change(adapter: Mapping[str, Floats], names: list[str]) -> Floats:
    return np.concatenate([adapter[f"{name}.up"] @ adapter[f"{name}.down"] for name in names])

"""Writes ONNX graphs from arrays of weights, so that converting a model needs no PyTorch."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, TensorProto, helper, numpy_helper, save
from onnx.external_data_helper import save_external_data, set_external_data

Floats = NDArray[np.float32]

_LARGE_BYTES = 1024


def quantised(matrix: Floats) -> tuple[NDArray[np.int8], Floats]:
    """Whole steps, and the size of a step for each run along the last axis."""
    scale = np.abs(matrix).max(axis=-1) / 127 + np.float32(1e-12)
    return np.rint(matrix / scale[..., None]).astype(np.int8), scale


def in_blocks(matrix: Floats, block: int) -> tuple[NDArray[np.uint8], Floats]:
    """The steps and scales, as MatMulNBits takes them."""
    steps, scales = quantised(matrix.reshape(len(matrix), -1, block))
    return steps.view(np.uint8) ^ np.uint8(128), scales.ravel()


def from_blocks(steps: NDArray[np.uint8], scales: Floats) -> Floats:
    blocks = (steps ^ 128).view(np.int8) * scales.reshape(len(steps), -1, 1)
    return blocks.reshape(len(steps), -1)


class Graph:
    """An operator's input is the name of a value, or a constant."""

    def __init__(self) -> None:
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._inputs: list[Any] = []
        self._outputs: list[Any] = []

    def input(self, name: str, kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def output(self, name: str, value: str) -> None:
        self._nodes.append(helper.make_node("Identity", [value], [name]))
        self._outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        return self.ops(1, kind, *inputs, **attributes)[0]

    def ops(self, outputs: int, kind: str, *inputs: Any, **attributes: Any) -> list[str]:
        domain, _, kind = kind.rpartition(".")
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        results = [f"value{len(self._nodes)}_{index}" for index in range(outputs)]
        self._nodes.append(helper.make_node(kind, names, results, domain=domain, **attributes))
        return results

    def levelled(self, x: str) -> tuple[str, str]:
        """Rows scaled to one size, since a few huge rows would take all 8 bits from the rest."""
        peak = self.op("ReduceMax", self.op("Abs", x), [-1])
        return self.op("Div", x, peak), peak

    def product(self, x: tuple[str, str], matrix: Floats) -> str:
        """`x @ matrix.T` in int8, for a levelled `x`."""
        steps, scale = quantised(matrix)
        product = self.op("com.microsoft.DynamicQuantizeMatMul", x[0], steps.T, scale)
        return self.op("Mul", product, x[1])

    def block_product(self, x: str, matrix: Floats, block: int, bias: Floats | None = None) -> str:
        """`x @ matrix.T` in int8, scaled by blocks: with one scale, outliers take all 8 bits."""
        rows, columns = matrix.shape
        inputs: list[Any] = [*in_blocks(matrix, block)]
        inputs += [] if bias is None else ["", "", bias]
        sizes = {"K": columns, "N": rows, "bits": 8, "block_size": block, "accuracy_level": 4}
        return self.op("com.microsoft.MatMulNBits", x, *inputs, **sizes)

    def constant(self, value: Any, name: str = "") -> str:
        name = name or f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def model(self, name: str) -> ModelProto:
        graph = helper.make_graph(self._nodes, name, self._inputs, self._outputs, self._constants)
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=9)

    def save(self, path: Path) -> None:
        # Weights in a file of their own are mapped, not parsed, so loading is quick.
        # They go there first, since building the model would copy them twice.
        for constant in self._constants:
            if len(constant.raw_data) >= _LARGE_BYTES:
                set_external_data(constant, f"{path.stem}.weights")
                save_external_data(constant, str(path.parent))
                constant.ClearField("raw_data")
        save(self.model(path.stem), path)

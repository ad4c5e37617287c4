"""One step of the network as a quantised ONNX graph, and its weights read back out."""

import numpy as np
import onnx
from onnx import TensorProto, numpy_helper

from tutorbot_generator.weights import Floats, Weights, quantise
from tutorbot_runtime.onnx_graph import Graph

_SCALE = ".scale"
# Training with dropout makes the network indifferent to finer ones, which would pack less well.
_EMBEDDING_STEPS = 15


class _Step(Graph):
    """Its constants keep the weights' names, by which `read_weights` finds them again."""

    def __init__(self, weights: Weights) -> None:
        super().__init__()
        for name, array in weights.items():
            self._store(name, array)
        tokens, keywords, controls = (
            self.input(name, TensorProto.INT32) for name in ("tokens", "keywords", "controls")
        )
        slot_axis = self.op("Constant", value_ints=[1])
        steered = self.op(
            "Sum",
            self._embed("words.embedding", tokens),
            self._dense(self._embed("words.embedding", keywords), "keyword.kernel"),
            self.op(
                "ReduceSum", self._embed("controls.embedding", controls), slot_axis, keepdims=0
            ),
        )
        state = self._quarters(self.input("state"))
        first = self._lstm("lstm1", steered, *state[:2])
        second = self._lstm("lstm2", first[0], *state[2:])
        hidden = self.op("Relu", self._dense(second[0], "hidden.kernel", "hidden.bias"))
        self.output("logits", self._dense(hidden, "output.kernel", "output.bias"))
        self.output("next_state", self.op("Concat", *first, *second, axis=1))

    def _store(self, name: str, array: Floats) -> None:
        if array.ndim == 1:
            self.constant(array, name)
            return
        is_table = name.endswith(".embedding")
        steps, scale = quantise(array, 1, _EMBEDDING_STEPS) if is_table else quantise(array, 0)
        self.constant(steps, name)
        self.constant(scale if is_table else scale[0], name + _SCALE)

    def _quarters(self, value: str) -> list[str]:
        return self.ops(4, "Split", value, axis=1, num_outputs=4)

    def _embed(self, table: str, ids: str) -> str:
        rows = self.op("Cast", self.op("Gather", table, ids), to=TensorProto.FLOAT)
        return self.op("Mul", rows, self.op("Gather", table + _SCALE, ids))

    def _dense(self, value: str, matrix: str, bias: str = "") -> str:
        inputs = value, matrix, matrix + _SCALE, "", bias
        return self.op("com.microsoft.DynamicQuantizeMatMul", *inputs)

    def _lstm(self, name: str, value: str, hidden: str, cell: str) -> tuple[str, str]:
        driven = self._dense(value, f"{name}.kernel", f"{name}.bias")
        gates = self.op("Add", driven, self._dense(hidden, f"{name}.recurrent"))
        write, keep, fresh, show = self._quarters(gates)
        kept = self.op("Mul", self.op("Sigmoid", keep), cell)
        written = self.op("Mul", self.op("Sigmoid", write), self.op("Tanh", fresh))
        cell = self.op("Add", kept, written)
        return self.op("Mul", self.op("Sigmoid", show), self.op("Tanh", cell)), cell


def export(weights: Weights) -> bytes:
    return bytes(_Step(weights).model("lstm_step").SerializeToString())


def read_weights(graph: bytes) -> Weights:
    stored = onnx.load_model_from_string(graph).graph.initializer
    arrays = {tensor.name: numpy_helper.to_array(tensor) for tensor in stored}
    return {
        name: (array * arrays.get(name + _SCALE, 1)).astype(np.float32)
        for name, array in arrays.items()
        if not name.endswith(_SCALE)
    }

"""One step of the network as a quantised ONNX graph, and its weights read back out."""

from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from tutorbot_generator.steering import SLOTS
from tutorbot_generator.weights import Weights, quantise

_SCALE = ".scale"
# Training with dropout makes the network indifferent to finer ones, which would pack less well.
_EMBEDDING_STEPS = 15


class _Builder:
    def __init__(self, weights: Weights) -> None:
        self.nodes: list[Any] = []
        self.arrays: dict[str, Any] = {}
        for name, array in weights.items():
            if array.ndim == 1:
                self.arrays[name] = array
            elif name.endswith(".embedding"):
                self.arrays[name], self.arrays[name + _SCALE] = quantise(array, 1, _EMBEDDING_STEPS)
            else:
                self.arrays[name], scale = quantise(array, axis=0)
                self.arrays[name + _SCALE] = scale[0]

    def node(self, operator: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        output = output or f"value{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def quarters(self, value: str) -> list[str]:
        outputs = [f"{value}.{index}" for index in range(4)]
        self.nodes.append(helper.make_node("Split", [value], outputs, axis=1))
        return outputs

    def embed(self, table: str, ids: str) -> str:
        rows = self.node("Cast", self.node("Gather", table, ids), to=TensorProto.FLOAT)
        return self.node("Mul", rows, self.node("Gather", table + _SCALE, ids))

    def dense(self, value: str, matrix: str, bias: str = "", output: str = "") -> str:
        inputs = [value, matrix, matrix + _SCALE, "", bias]
        return self.node("DynamicQuantizeMatMul", *inputs, output=output, domain="com.microsoft")

    def lstm(self, name: str, value: str, hidden: str, cell: str) -> tuple[str, str]:
        driven = self.dense(value, f"{name}.kernel", f"{name}.bias")
        gates = self.node("Add", driven, self.dense(hidden, f"{name}.recurrent"))
        write, keep, fresh, show = self.quarters(gates)
        kept = self.node("Mul", self.node("Sigmoid", keep), cell)
        written = self.node("Mul", self.node("Sigmoid", write), self.node("Tanh", fresh))
        cell = self.node("Add", kept, written)
        return self.node("Mul", self.node("Sigmoid", show), self.node("Tanh", cell)), cell


def export(weights: Weights) -> bytes:
    graph = _Builder(weights)
    slot_axis = graph.node("Constant", value_ints=[1])
    controls = graph.embed("controls.embedding", "controls")
    steered = graph.node(
        "Sum",
        graph.embed("words.embedding", "tokens"),
        graph.dense(graph.embed("words.embedding", "keywords"), "keyword.kernel"),
        graph.node("ReduceSum", controls, slot_axis, keepdims=0),
    )
    state = graph.quarters("state")
    first = graph.lstm("lstm1", steered, *state[:2])
    second = graph.lstm("lstm2", first[0], *state[2:])
    hidden = graph.node("Relu", graph.dense(second[0], "hidden.kernel", "hidden.bias"))
    graph.dense(hidden, "output.kernel", "output.bias", output="logits")
    graph.node("Concat", *first, *second, axis=1, output="next_state")

    value, integers, floats = helper.make_tensor_value_info, TensorProto.INT32, TensorProto.FLOAT
    state_shape: list[int | str] = ["batch", 4 * len(weights["hidden.bias"])]
    inputs = [
        value("tokens", integers, ["batch"]),
        value("keywords", integers, ["batch"]),
        value("controls", integers, ["batch", SLOTS]),
        value("state", floats, state_shape),
    ]
    outputs = [
        value("logits", floats, ["batch", len(weights["output.bias"])]),
        value("next_state", floats, state_shape),
    ]
    arrays = [numpy_helper.from_array(array, name) for name, array in graph.arrays.items()]
    model = helper.make_model(
        helper.make_graph(graph.nodes, "lstm_step", inputs, outputs, arrays),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)],
        ir_version=8,
    )
    return bytes(model.SerializeToString())


def read_weights(graph: bytes) -> Weights:
    stored = onnx.load_model_from_string(graph).graph.initializer
    arrays = {tensor.name: numpy_helper.to_array(tensor) for tensor in stored}
    return {
        name: (array * arrays.get(name + _SCALE, 1)).astype(np.float32)
        for name, array in arrays.items()
        if not name.endswith(_SCALE)
    }

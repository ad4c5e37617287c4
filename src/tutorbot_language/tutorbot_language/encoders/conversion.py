"""Turns a BERT or MPNet checkpoint into a small int8 ONNX model, without PyTorch."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper, save_model
from safetensors import safe_open
from spellchecker import SpellChecker
from tokenizers import Tokenizer

from tutorbot_language.encoders.pretrained import Model
from tutorbot_language.text import has_chinese
from tutorbot_runtime.models import download

MAX_TOKENS = 128
# One scale for a whole activation tensor loses a tenth of MPNet's cosine to its outliers.
BLOCK = 128

_MPNET_NAMES = {
    "self.query": "attn.q",
    "self.key": "attn.k",
    "self.value": "attn.v",
    "output.dense": "attn.o",
    "output.LayerNorm": "LayerNorm",
}


def convert(model: Model, folder: Path) -> None:
    with TemporaryDirectory(dir=folder) as temporary:
        source = Path(temporary)
        download(model.repository, ["config.json", "tokenizer.json", "model.safetensors"], source)
        config = json.loads((source / "config.json").read_text())
        weights = safe_open(source / "model.safetensors", "numpy")
        kept = _save_tokenizer(source / "tokenizer.json", folder / "tokenizer.json")
        _save_tables(weights, config, kept, folder)
        graph = _Graph(weights, config).build(model.layers)
        save_model(graph, folder / "model.onnx")


def _save_tokenizer(source: Path, target: Path) -> list[int] | slice:
    """Keeps, of a vocabulary for a hundred languages, the pieces that English and Chinese use."""
    data = json.loads(source.read_text(encoding="utf-8"))
    data["padding"] = None
    data["truncation"] = {"max_length": MAX_TOKENS, "strategy": "LongestFirst", "stride": 0}
    kept: list[int] | slice = slice(None)
    if data["model"]["type"] == "Unigram":
        tokenizer = Tokenizer.from_str(json.dumps(data))
        english = {id_ for word in SpellChecker() for id_ in tokenizer.encode(word).ids}
        pieces = data["model"]["vocab"]
        kept = [
            id_
            for id_, (piece, _) in enumerate(pieces)
            if id_ < 4 or id_ in english or has_chinese(piece) or re.fullmatch(r"▁?(.|\d+)", piece)
        ]
        data["model"]["vocab"] = [pieces[id_] for id_ in kept]
        data["added_tokens"] = [token for token in data["added_tokens"] if token["id"] < 4]
    target.write_text(json.dumps(data, ensure_ascii=False), encoding="utf-8")
    return kept


def _save_tables(
    weights: Any, config: dict[str, Any], kept: list[int] | slice, folder: Path
) -> None:
    """Look-ups stay outside the graph, so that only the rows in use are ever read from disk."""
    vectors = weights.get_tensor("embeddings.word_embeddings.weight")[kept]
    scales = np.abs(vectors).max(axis=1, keepdims=True) / 127 + 1e-12
    np.save(folder / "words.npy", np.round(vectors / scales).astype(np.int8))
    np.save(folder / "scales.npy", scales)
    positions = weights.get_tensor("embeddings.position_embeddings.weight")
    if config["model_type"] == "mpnet":
        positions = positions[config["pad_token_id"] + 1 :]
        offsets = np.arange(MAX_TOKENS) - np.arange(MAX_TOKENS)[:, None]
        distances = np.abs(offsets)
        # Eight buckets for exact distances, eight logarithmic ones up to 128, and both directions.
        far = 8 + (2 * np.log2(np.maximum(distances, 8) / 8)).astype(int)
        buckets = 16 * (offsets > 0) + np.where(distances < 8, distances, np.minimum(far, 15))
        bias = weights.get_tensor("encoder.relative_attention_bias.weight")[buckets]
        np.save(folder / "bias.npy", bias.transpose(2, 0, 1)[None].copy())
    else:
        positions = positions + weights.get_tensor("embeddings.token_type_embeddings.weight")[0]
    np.save(folder / "positions.npy", positions[:MAX_TOKENS])


class _Graph:
    def __init__(self, weights: Any, config: dict[str, Any]) -> None:
        self._weights, self._config = weights, config
        self._is_mpnet = config["model_type"] == "mpnet"
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def build(self, layers: tuple[int, ...]) -> Any:
        states = [self._norm("LayerNormalization", "embeddings.LayerNorm", "inputs")]
        for layer in range(max(layers)):
            states.append(self._layer(f"encoder.layer.{layer}", states[-1]))
        means = [self._node("ReduceMean", states[layer], axes=[1])[0] for layer in layers]
        (output,) = self._node("Concat", *means, axis=1)
        shapes = {"inputs": ["batch", "tokens", self._config["hidden_size"]]}
        if self._is_mpnet:
            shapes["bias"] = [1, self._config["num_attention_heads"], "tokens", "tokens"]
        graph = helper.make_graph(
            self._nodes,
            "encoder",
            [helper.make_tensor_value_info(k, TensorProto.FLOAT, v) for k, v in shapes.items()],
            [helper.make_tensor_value_info(output, TensorProto.FLOAT, None)],
            self._constants,
        )
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8)

    def _layer(self, layer: str, state: str) -> str:
        query, key, value, out, norm = (
            f"{layer}.attention.{mpnet if self._is_mpnet else bert}"
            for bert, mpnet in _MPNET_NAMES.items()
        )
        parts = self._node("Split", self._dense(state, query, key, value), outputs=3, axis=2)
        parts += ["", "", "bias"] * self._is_mpnet
        heads = self._config["num_attention_heads"]
        (attended,) = self._node("com.microsoft.MultiHeadAttention", *parts, num_heads=heads)
        add_and_norm = "com.microsoft.SkipLayerNormalization"
        state = self._norm(add_and_norm, norm, self._dense(attended, out), state)
        (wide,) = self._node(
            "com.microsoft.Gelu", self._dense(state, f"{layer}.intermediate.dense")
        )
        narrow = self._dense(wide, f"{layer}.output.dense")
        return self._norm(add_and_norm, f"{layer}.output.LayerNorm", narrow, state)

    def _dense(self, state: str, *names: str) -> str:
        matrix, bias = (
            np.concatenate([self._weights.get_tensor(f"{name}.{part}") for name in names])
            for part in ("weight", "bias")
        )
        rows, columns = matrix.shape
        blocks = matrix.reshape(rows, -1, BLOCK)
        scales = np.abs(blocks).max(axis=2, keepdims=True) / 127
        quantised = (np.round(blocks / scales) + 128).astype(np.uint8)
        inputs = [*map(self._constant, (quantised, scales.ravel())), "", "", self._constant(bias)]
        sizes = {"K": columns, "N": rows, "bits": 8, "block_size": BLOCK, "accuracy_level": 4}
        return self._node("com.microsoft.MatMulNBits", state, *inputs, **sizes)[0]

    def _norm(self, operator: str, name: str, *states: str) -> str:
        tensors = (self._weights.get_tensor(f"{name}.{part}") for part in ("weight", "bias"))
        epsilon = self._config["layer_norm_eps"]
        return self._node(operator, *states, *map(self._constant, tensors), epsilon=epsilon)[0]

    def _node(self, operator: str, *inputs: str, outputs: int = 1, **attributes: Any) -> list[str]:
        domain, _, operator = operator.rpartition(".")
        names = [f"value{len(self._nodes)}_{index}" for index in range(outputs)]
        self._nodes.append(helper.make_node(operator, inputs, names, domain=domain, **attributes))
        return names

    def _constant(self, array: np.ndarray) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(array, name))
        return name

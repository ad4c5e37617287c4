"""Turns a BERT, RoBERTa or MPNet checkpoint into a small int8 ONNX model, without PyTorch."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from safetensors import safe_open
from spellchecker import SpellChecker
from tokenizers import Tokenizer

from tutorbot_runtime.bert.encoder import MAX_TOKENS
from tutorbot_runtime.models import download
from tutorbot_runtime.onnx_graph import Floats, Graph, quantised

# One scale for a whole activation tensor loses a tenth of MPNet's cosine to its outliers.
BLOCK = 128

# Gives the model's output from the states after each layer. The first state is the input.
Readout = Callable[[Graph, list[str]], str]

_ALWAYS_KEPT = re.compile(r".*[\u3007\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff].*|▁?(.|\d+)")
_MPNET_NAMES = {
    "self.query": "attn.q",
    "self.key": "attn.k",
    "self.value": "attn.v",
    "output.dense": "attn.o",
    "output.LayerNorm": "LayerNorm",
}


class _Weights:
    def __init__(self, file: Path, adapter: Mapping[str, Floats]) -> None:
        self._file, self._adapter = safe_open(file, "numpy"), adapter
        names = self._file.keys()
        self._names = {name.removeprefix("roberta."): name for name in names}

    def get_tensor(self, name: str) -> Floats:
        tensor: Floats = self._file.get_tensor(self._names[name])
        if f"{name}.up" in self._adapter:
            return tensor + self._adapter[f"{name}.up"] @ self._adapter[f"{name}.down"]
        return tensor


def convert(
    repository: str,
    folder: Path,
    layers: int,
    readout: Readout,
    adapter: Mapping[str, Floats],
    head: Sequence[str] = (),
) -> None:
    """`adapter` holds low-rank changes (LoRA): NAME.up times NAME.down is added to NAME.

    The tensors named in `head` are saved as they are, in head.npz.
    """
    with TemporaryDirectory(dir=folder) as temporary:
        source = Path(temporary)
        download(repository, ["config.json", "tokenizer.json", "model.safetensors"], source)
        config = json.loads((source / "config.json").read_text())
        weights = _Weights(source / "model.safetensors", adapter)
        tokenizer, kept = pruned_tokenizer(source / "tokenizer.json")
        (folder / "tokenizer.json").write_text(tokenizer, encoding="utf-8")
        _save_tables(weights, config, kept, folder)
        if head:
            tensors: dict[str, Any] = {name: weights.get_tensor(name) for name in head}
            np.savez(folder / "head.npz", **tensors)
        _Graph(weights, config, layers, readout).save(folder / "model.onnx")


def pruned_tokenizer(source: Path) -> tuple[str, list[int] | slice]:
    """Keeps, of a vocabulary for a hundred languages, the pieces that English and Chinese use."""
    data = json.loads(source.read_text(encoding="utf-8"))
    data["padding"] = None
    data["truncation"] = {"max_length": MAX_TOKENS, "strategy": "LongestFirst", "stride": 0}
    kept: list[int] | slice = slice(None)
    if data["model"].get("type") == "Unigram":
        tokenizer = Tokenizer.from_str(json.dumps(data))
        english = {id_ for word in SpellChecker() for id_ in tokenizer.encode(word).ids}
        pieces = data["model"]["vocab"]
        kept = [
            id_
            for id_, (piece, _) in enumerate(pieces)
            if id_ < 4 or id_ in english or _ALWAYS_KEPT.fullmatch(piece)
        ]
        data["model"]["vocab"] = [pieces[id_] for id_ in kept]
        data["added_tokens"] = [token for token in data["added_tokens"] if token["id"] < 4]
    return json.dumps(data, ensure_ascii=False), kept


def _save_tables(
    weights: _Weights, config: dict[str, Any], kept: list[int] | slice, folder: Path
) -> None:
    """Look-ups stay outside the graph, so that only the rows in use are ever read from disk."""
    words, scales = quantised(weights.get_tensor("embeddings.word_embeddings.weight")[kept])
    np.save(folder / "words.npy", words)
    np.save(folder / "scales.npy", scales[:, None])
    positions = weights.get_tensor("embeddings.position_embeddings.weight")
    if config["model_type"] != "bert":
        positions = positions[config["pad_token_id"] + 1 :]
    if config["model_type"] == "mpnet":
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


class _Graph(Graph):
    def __init__(
        self, weights: _Weights, config: dict[str, Any], layers: int, readout: Readout
    ) -> None:
        super().__init__()
        self._weights, self._config = weights, config
        self._is_mpnet = config["model_type"] == "mpnet"
        self._bias = ["", "", self.input("bias")] if self._is_mpnet else []
        states = [self._norm("LayerNormalization", "embeddings.LayerNorm", self.input("inputs"))]
        for layer in range(layers):
            states.append(self._layer(f"encoder.layer.{layer}", states[-1]))
        self.output("output", readout(self, states))

    def _layer(self, layer: str, state: str) -> str:
        query, key, value, out, norm = (
            f"{layer}.attention.{mpnet if self._is_mpnet else bert}"
            for bert, mpnet in _MPNET_NAMES.items()
        )
        parts = self.ops(3, "Split", self._dense(state, query, key, value), axis=2, num_outputs=3)
        heads = self._config["num_attention_heads"]
        attended = self.op("com.microsoft.MultiHeadAttention", *parts, *self._bias, num_heads=heads)
        add_and_norm = "com.microsoft.SkipLayerNormalization"
        state = self._norm(add_and_norm, norm, self._dense(attended, out), state)
        wide = self.op("com.microsoft.Gelu", self._dense(state, f"{layer}.intermediate.dense"))
        narrow = self._dense(wide, f"{layer}.output.dense")
        return self._norm(add_and_norm, f"{layer}.output.LayerNorm", narrow, state)

    def _dense(self, state: str, *names: str) -> str:
        matrix, bias = (
            np.concatenate([self._weights.get_tensor(f"{name}.{part}") for name in names])
            for part in ("weight", "bias")
        )
        return self.block_product(state, matrix, BLOCK, bias)

    def _norm(self, operator: str, name: str, *states: str) -> str:
        tensors = (self._weights.get_tensor(f"{name}.{part}") for part in ("weight", "bias"))
        return self.op(operator, *states, *tensors, epsilon=self._config["layer_norm_eps"])

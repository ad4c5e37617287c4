"""Turns a BERT or MPNet checkpoint into a small int8 ONNX model, without PyTorch."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from safetensors import safe_open
from spellchecker import SpellChecker
from tokenizers import Tokenizer

from tutorbot_language.encoders.pretrained import Model
from tutorbot_language.text import has_chinese
from tutorbot_runtime.models import download
from tutorbot_runtime.onnx_graph import Graph, quantised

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
        _Graph(weights, config, model.layers).save(folder / "model.onnx")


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
    words, scales = quantised(weights.get_tensor("embeddings.word_embeddings.weight")[kept])
    np.save(folder / "words.npy", words)
    np.save(folder / "scales.npy", scales[:, None])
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


class _Graph(Graph):
    def __init__(self, weights: Any, config: dict[str, Any], layers: tuple[int, ...]) -> None:
        super().__init__()
        self._weights, self._config = weights, config
        self._is_mpnet = config["model_type"] == "mpnet"
        self._bias = ["", "", self.input("bias")] if self._is_mpnet else []
        states = [self._norm("LayerNormalization", "embeddings.LayerNorm", self.input("inputs"))]
        for layer in range(max(layers)):
            states.append(self._layer(f"encoder.layer.{layer}", states[-1]))
        means = [self.op("ReduceMean", states[layer], [1]) for layer in layers]
        self.output("layers", self.op("Concat", *means, axis=1))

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

"""Vectors of meaning from a small pretrained encoder, MiniLM."""

import hashlib
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from tutorbot_runtime.models import cached_model, download
from tutorbot_runtime.onnx_sessions import open_session

Floats = NDArray[np.float32]

_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_FILES = ["onnx/model_quantized.onnx", "tokenizer.json"]
_LONGEST_TOKENS = 96


class _Encoder:
    def __init__(self) -> None:
        folder = cached_model("generator-encoder", lambda to: download(_REPOSITORY, _FILES, to))
        graph, tokenizer = (folder / file for file in _FILES)
        self.session = open_session(graph)
        self.tokenizer = Tokenizer.from_file(str(tokenizer))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(_LONGEST_TOKENS)


_encoder = cache(_Encoder)


@lru_cache(4096)
def embed(text: str) -> Floats:
    """A unit vector. Texts go one at a time, since quantisation lets those in a batch interfere."""
    total: Floats = _pieces(text)[0].sum(axis=0)
    return total / np.linalg.norm(total)


def embed_spans(text: str, spans: Sequence[tuple[int, int]]) -> Floats:
    """What each run of characters means in this text. One that is cut off has zeros."""
    vectors, offsets = _pieces(text)
    shares = np.array(
        [[start < to and at < end for at, to in offsets] for start, end in spans], np.float32
    ).reshape(len(spans), len(offsets))
    means: Floats = shares @ vectors / np.maximum(shares.sum(axis=1, keepdims=True), 1)
    return means


@lru_cache(16)
def _pieces(text: str) -> tuple[Floats, list[tuple[int, int]]]:
    encoder = _encoder()
    encoded = encoder.tokenizer.encode(text)
    ids = np.array([encoded.ids], np.int64)
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
    return encoder.session.run(None, inputs)[0][0], encoded.offsets


def embed_fixed(texts: Sequence[str]) -> Floats:
    """The vectors of a list that seldom changes, kept on disk."""

    def make(folder: Path) -> None:
        np.save(folder / "vectors.npy", np.array([embed(text) for text in texts]))

    key = hashlib.sha256("\n".join(texts).encode()).hexdigest()[:16]
    vectors: Floats = np.load(cached_model(f"generator-vectors-{key}", make) / "vectors.npy")
    return vectors

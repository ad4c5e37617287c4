"""Runs a language model of the Llama family, which is fetched and converted on first use."""

import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from tutorbot_runtime.models import cached_model, fetched_bytes, is_cached
from tutorbot_runtime.onnx_sessions import open_session

# Each layer's keys and values for the tokens read so far, which lie along the third axis.
Cache = list[NDArray[np.float32]]


class Llama:
    def __init__(self, repository: str, threads: int = 1) -> None:
        folder = fetched(repository)
        self._session = open_session(folder / "model.onnx", threads)
        self._past = [each.name for each in self._session.get_inputs() if ".past_" in each.name]
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        config = json.loads((folder / "config.json").read_bytes())
        heads = config["num_attention_heads"]
        empty = np.zeros((1, heads, 0, config["hidden_size"] // heads), np.float32)
        self.no_cache: Cache = [empty] * len(self._past)

    def run(
        self, tokens: Sequence[int], sees: NDArray[np.bool_], cache: Cache
    ) -> tuple[NDArray[np.float32], Cache]:
        """Log-probabilities after each token. Its row of `sees` marks the tokens up to itself."""
        inputs = {
            "tokens": np.array([tokens]),
            "positions": sees.sum(axis=1)[None] - 1,
            "mask": np.where(sees, np.float32(0), np.float32(-1e9))[None, None],
        }
        *longer, expected = self._session.run(
            None, inputs | dict(zip(self._past, cache, strict=True))
        )
        return expected[0], longer


def fetched(repository: str) -> Path:
    return cached_model(_name(repository), partial(_convert, repository))


def is_fetched(repository: str) -> bool:
    return is_cached(_name(repository))


def progress(repository: str) -> str:
    """Empty unless it is being fetched."""
    megabytes = fetched_bytes(_name(repository)) // 10**6
    return f"fetching the language model: {megabytes:,} MB so far" if megabytes else ""


def _name(repository: str) -> str:
    return repository.replace("/", "--")


def _convert(repository: str, folder: Path) -> None:
    from tutorbot_english.llama_graph import convert

    convert(repository, folder)

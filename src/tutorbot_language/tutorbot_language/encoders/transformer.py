"""Runs a converted model on one thread."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

import numpy as np

from tutorbot_language.encoders.base import Vector
from tutorbot_language.encoders.pretrained import Model
from tutorbot_language.text import normalise
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.models import cached_model

BATCH_TOKENS = 256
CHUNK_TEXTS = 500


class Transformer:
    def __init__(self, model: Model) -> None:
        from tokenizers import Tokenizer

        from tutorbot_runtime.onnx_sessions import open_session

        self._model = model
        self._folder = folder = cached_model(model.folder_name, self._convert)
        self._session = open_session(folder / "model.onnx")
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            tables = {path.stem: np.load(path, mmap_mode="r") for path in folder.glob("*.npy")}
            self._words, self._scales = np.asarray(tables["words"]), np.asarray(tables["scales"])
            self._positions, self._bias = np.asarray(tables["positions"]), tables.get("bias")
        except Exception as error:
            raise UserError(f"the model in {folder} is damaged: delete that folder") from error

    def layers(self, text: str) -> Vector:
        """The mean over the text's tokens, for each of the model's kept layers."""
        layers: Vector = self._run([self._tokens(text)])[0]
        return layers

    def remembered_layers(self, texts: Sequence[str]) -> Iterator[Vector]:
        """As `layers`, kept on disk, so that editing a catalogue costs only its new examples."""
        from tqdm import tqdm

        starts = range(0, len(texts), CHUNK_TEXTS)
        for start in tqdm(starts, "Encoding examples", delay=2, leave=False, disable=None):
            chunk = texts[start : start + CHUNK_TEXTS]
            known: dict[str, bytes] = {}
            # A full or read-only disk only makes the next start slower.
            with suppress(sqlite3.Error), closing(self._memory()) as memory:
                marks = ",".join("?" * len(chunk))
                known.update(memory.execute(f"SELECT * FROM seen WHERE text IN ({marks})", chunk))
            new = dict(self._run_all([text for text in dict.fromkeys(chunk) if text not in known]))
            if new:
                with suppress(sqlite3.Error), closing(self._memory()) as memory, memory:
                    memory.executemany("INSERT OR REPLACE INTO seen VALUES (?, ?)", new.items())
            for text in chunk:
                stored = np.frombuffer(known.get(text) or new[text], np.float16)
                yield stored.reshape(-1, self._model.width).astype(np.float32)

    def _memory(self) -> sqlite3.Connection:
        memory = sqlite3.connect(self._folder / "examples.sqlite")
        memory.execute("CREATE TABLE IF NOT EXISTS seen (text TEXT PRIMARY KEY, layers BLOB)")
        return memory

    def _run_all(self, texts: list[str]) -> Iterator[tuple[str, bytes]]:
        # Batches of equal length need no padding.
        by_length = defaultdict(list)
        for text in texts:
            tokens = self._tokens(text)
            by_length[len(tokens)].append((text, tokens))
        for length, group in by_length.items():
            for start in range(0, len(group), size := BATCH_TOKENS // length):
                batch = dict(group[start : start + size])
                for text, layers in zip(batch, self._run(list(batch.values())), strict=True):
                    yield text, layers.astype(np.float16).tobytes()

    def _tokens(self, text: str) -> list[int]:
        ids: list[int] = self._tokenizer.encode(normalise(text)).ids
        return ids

    def _run(self, batch: list[list[int]]) -> Vector:
        ids, length = np.array(batch), len(batch[0])
        inputs = {"inputs": self._words[ids] * self._scales[ids] + self._positions[:length]}
        if self._bias is not None:
            inputs["bias"] = np.ascontiguousarray(self._bias[:, :, :length, :length])
        layers: Vector = self._session.run(None, inputs)[0]
        return layers

    def _convert(self, folder: Path) -> None:
        from tutorbot_language.encoders.conversion import convert

        convert(self._model, folder)


@cache
def transformer(model: Model) -> Transformer:
    return Transformer(model)

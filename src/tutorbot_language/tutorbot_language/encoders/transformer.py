"""The mean states of a pretrained model's layers, remembered on disk for examples."""

import os
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

import numpy as np

from tutorbot_language.encoders.base import Vector
from tutorbot_language.encoders.pretrained import Model
from tutorbot_language.text import normalise
from tutorbot_runtime.models import cached_model

BATCH_TOKENS = 256
CHUNK_TEXTS = 500
MAX_THREADS = 4


class Transformer:
    def __init__(self, model: Model) -> None:
        from tutorbot_runtime.bert.encoder import Bert

        self._model = model
        self._folder = cached_model(model.folder_name, self._convert)
        self._bert = Bert(self._folder)

    def layers(self, text: str) -> Vector:
        """The mean over the text's tokens, for each of the model's kept layers."""
        layers: Vector = self._bert.run([self._tokens(text)])[0]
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
        batches = [
            dict(group[start : start + BATCH_TOKENS // length])
            for length, group in by_length.items()
            for start in range(0, len(group), BATCH_TOKENS // length)
        ]
        with ThreadPoolExecutor(min(os.cpu_count() or 1, MAX_THREADS)) as pool:
            outputs = pool.map(lambda batch: self._bert.run(list(batch.values())), batches)
            for batch, output in zip(batches, outputs, strict=True):
                for text, layers in zip(batch, output, strict=True):
                    yield text, layers.astype(np.float16).tobytes()

    def _tokens(self, text: str) -> list[int]:
        ids: list[int] = self._bert.tokenizer.encode(normalise(text)).ids
        return ids

    def _convert(self, folder: Path) -> None:
        from tutorbot_runtime.bert.conversion import convert
        from tutorbot_runtime.onnx_graph import Graph

        layers = self._model.layers

        def means(graph: Graph, states: list[str]) -> str:
            each = (graph.op("ReduceMean", states[layer], [1]) for layer in layers)
            return graph.op("Concat", *each, axis=1)

        convert(self._model.repository, folder, max(layers), means, {})


@cache
def transformer(model: Model) -> Transformer:
    return Transformer(model)

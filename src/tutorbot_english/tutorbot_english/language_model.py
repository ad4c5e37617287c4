"""How likely a sentence is, by a small pretrained model. It only judges: it never writes."""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tutorbot_english.llama import Llama

MAX_TOKENS = 200

_REPOSITORY = "HuggingFaceTB/SmolLM2-135M"
# After a line break the model expects a sentence; at the very start, a title.
_OPENING = "\n"

Ids = Sequence[int]


class LanguageModel:
    def __init__(self) -> None:
        self._llama = Llama(_REPOSITORY)
        self._opening = self.ids(_OPENING)

    def ids(self, text: str) -> Ids:
        ids: Ids = self._llama.tokenizer.encode(text).ids[:MAX_TOKENS]
        return ids

    def log_probabilities(self, texts: Sequence[str]) -> list[float]:
        """In nats. What the texts have in common at their start is worked out once."""
        sequences = [self.ids(text) for text in texts]
        expected, rows = self._run(sequences)
        return [float(expected[at, ids].sum()) for at, ids in zip(rows, sequences, strict=True)]

    def _run(self, sequences: Sequence[Ids]) -> tuple[NDArray[np.float32], list[list[int]]]:
        """Log-probabilities after each node of the sequences' tree, and each sequence's nodes."""
        nodes: dict[tuple[int, int], int] = {}
        paths = []
        for ids in sequences:
            path = [-1]
            for token in [*self._opening, *ids[:-1]]:
                path.append(nodes.setdefault((path[-1], token), len(nodes)))
            paths.append(path[len(self._opening) :][: len(ids)])
        sees = np.zeros((len(nodes), len(nodes)), bool)
        for (parent, _), node in nodes.items():
            if parent >= 0:
                sees[node] = sees[parent]
            sees[node, node] = True
        return self._llama.run([token for _, token in nodes], sees, self._llama.no_cache)[0], paths


def as_read(text: str) -> str:
    """The text as a language model is used to seeing it."""
    text = re.sub(r" +(?=[,.?!;:)]|n't|'(s|m|re|ve|ll|d)\b)", "", text.replace("’", "'"))
    return " ".join((text[:1].upper() + text[1:]).split())


language_model = cache(LanguageModel)

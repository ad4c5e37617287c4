"""Starts a network from a trained one that may be narrower and know other words."""

from collections import defaultdict

import numpy as np

from tutorbot_generator.vocabulary import Vocabulary
from tutorbot_generator.weights import Weights

_GATES = 4


def widen(trained: Weights, fresh: Weights) -> Weights:
    """New units listen to the old ones but do not yet speak to them, so nothing learnt is lost."""
    wide = {name: array.copy() for name, array in fresh.items()}
    for name, old in trained.items():
        gates = _GATES if name.startswith("lstm") else 1
        new = wide[name].reshape(-1, gates, wide[name].shape[-1] // gates)
        old = old.reshape(-1, gates, old.shape[-1] // gates)
        new[:, :, : old.shape[-1]] = 0
        new[: len(old), :, : old.shape[-1]] = old
    return wide


def change_words(trained: Weights, known: Vocabulary, wanted: Vocabulary) -> Weights:
    """A new word starts as the average of the known words of its parts of speech, but rarer."""
    alike = defaultdict(list)
    for token, entry in known.entries.items():
        alike[entry.tags].append(known.ids[token])
    tables = (trained["words.embedding"], trained["output.kernel"].T, trained["output.bias"])
    averages = {tags: [table[ids].mean(axis=0) for table in tables] for tags, ids in alike.items()}
    rows = []
    for token, entry in wanted.entries.items():
        if token in known:
            rows.append([table[known.ids[token]] for table in tables])
        else:
            embedding, kernel, bias = averages.get(entry.tags, averages[()])
            rows.append([embedding, kernel, bias - 1])
    embedding, kernel, bias = (np.array(column, np.float32) for column in zip(*rows, strict=True))
    return trained | {"words.embedding": embedding, "output.kernel": kernel.T, "output.bias": bias}

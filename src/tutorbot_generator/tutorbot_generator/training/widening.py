"""Starts a network from a trained one that may be narrower and know fewer words."""

from collections import defaultdict

from tutorbot_generator.vocabulary import Vocabulary
from tutorbot_generator.weights import Weights

_GATES = 4


def widen(trained: Weights, fresh: Weights, vocabulary: Vocabulary) -> Weights:
    """New units listen to the old ones but do not yet speak to them, so nothing learnt is lost.

    The trained words must be the first in `vocabulary`.
    """
    wide = {name: array.copy() for name, array in fresh.items()}
    for name, old in trained.items():
        gates = _GATES if name.startswith("lstm") else 1
        new = wide[name].reshape(-1, gates, wide[name].shape[-1] // gates)
        old = old.reshape(-1, gates, old.shape[-1] // gates)
        new[:, :, : old.shape[-1]] = 0
        new[: len(old), :, : old.shape[-1]] = old
    _start_new_words(wide, vocabulary, *trained["words.embedding"].shape)
    return wide


def _start_new_words(wide: Weights, vocabulary: Vocabulary, known: int, width: int) -> None:
    """A new word starts as the average of the known words of its parts of speech."""
    alike = defaultdict(list)
    for index, token in enumerate(vocabulary.tokens):
        alike[vocabulary.entries[token].tags].append(index)
    for members in alike.values():
        old = [index for index in members if index < known] or list(range(known))
        new = [index for index in members if index >= known]
        for table in (wide["words.embedding"][:, :width], wide["output.kernel"].T):
            table[new] = table[old].mean(axis=0)
        wide["output.bias"][new] = wide["output.bias"][old].mean() - 1

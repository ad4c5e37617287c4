"""GLEU as JFLEG's authors define it (Napoles, Sakaguchi, Post and Tetreault 2016)."""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random

_ORDER, _DRAWS = 4, 500


def gleu(
    sources: Sequence[str], outputs: Sequence[str], references: Sequence[Sequence[str]]
) -> float:
    """Texts are tokenised. Of each sentence's references, one is drawn at a time."""
    statistics = [
        [_statistics(source.split(), output.split(), each.split()) for each in own]
        for source, output, own in zip(sources, outputs, references, strict=True)
    ]
    rng, total = Random(0), 0.0
    for _ in range(_DRAWS):
        length, wanted, *counts = map(sum, zip(*map(rng.choice, statistics), strict=True))
        precision = sum(math.log(counts[2 * n] / counts[2 * n + 1]) for n in range(_ORDER)) / _ORDER
        total += math.exp(min(0, 1 - wanted / length) + precision)
    return 100 * total / _DRAWS


def _statistics(source: list[str], output: list[str], reference: list[str]) -> list[int]:
    found = [len(output), len(reference)]
    for n in range(1, _ORDER + 1):
        old, new, right = (
            Counter(tuple(words[at : at + n]) for at in range(len(words) - n + 1))
            for words in (source, output, reference)
        )
        wrong = Counter({gram: count for gram, count in old.items() if gram not in right})
        found += [max((new & right).total() - (new & wrong).total(), 0), new.total()]
    return found

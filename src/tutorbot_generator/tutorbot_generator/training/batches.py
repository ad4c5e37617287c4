"""Draws an epoch of batches, with fresh steering for every sentence."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tutorbot_generator.steering import SLOTS, controls, kind_of
from tutorbot_generator.training.dataset import Labelled
from tutorbot_generator.vocabulary import KEYWORD, NONE, START, Vocabulary, count_words, is_word

Batch = dict[str, NDArray[np.int32]]
# A position's token, pending keyword, target and controls.
_Row = list[list[int]]

BATCH_TOKENS = 2048
LONGEST_CONTEXT = 12
# Sentences made only of words commoner than this share are seen less often than once an epoch.
COMMON_SHARE = 1 / 1000


def epoch(
    examples: Sequence[Labelled], vocabulary: Vocabulary, rng: np.random.Generator
) -> list[Batch]:
    counts = Counter(token for example in examples for token in example.tokens)
    points = Counter(point for example in examples for point in example.grammar)
    common = max(COMMON_SHARE * len(examples), 50)
    rows = []
    for index in rng.permutation(len(examples)):
        example = examples[index]
        rarest = min(counts[token] for token in example.tokens)
        if example.answers or rng.random() < (common / rarest) ** 0.5:
            words = [token for token in example.tokens if is_word(token)]
            keyword = _favour_rare(words, counts, rng) if rng.random() < 0.6 else None
            grammar = _favour_rare(example.grammar, points, rng) if rng.random() < 0.5 else None
            reply = bool(example.answers) and rng.random() < 0.8
            steering = controls(
                kind_of(example.tokens) if rng.random() < 0.7 else None,
                grammar,
                count_words(example.tokens) if rng.random() < 0.7 else None,
                reply=reply,
            )
            context = vocabulary.encode(example.answers[-LONGEST_CONTEXT:] if reply else ())
            keyword_id = vocabulary.ids[keyword] if keyword else NONE
            rows.append(_row(context, vocabulary.encode(example.tokens), keyword_id, steering))
    batches = _batches(rows)
    return [batches[index] for index in rng.permutation(len(batches))]


def unsteered(sentences: Sequence[Sequence[str]], vocabulary: Vocabulary) -> list[Batch]:
    return _batches([_row([], vocabulary.encode(tokens), NONE, controls()) for tokens in sentences])


def _favour_rare(
    options: Sequence[str], counts: Counter[str], rng: np.random.Generator
) -> str | None:
    # The least of exponential draws picks each option in proportion to its rate.
    return min(options, key=lambda option: rng.exponential(counts[option] ** 0.6), default=None)


def _row(context: list[int], sentence: list[int], keyword: int, steering: list[int]) -> _Row:
    row = [[token, NONE, NONE, *controls()] for token in context]
    for token, target in zip([START, *sentence], sentence, strict=False):
        row.append([token, keyword, KEYWORD if target == keyword else target, *steering])
        keyword = NONE if target == keyword else keyword
    return row


def _batches(rows: list[_Row]) -> list[Batch]:
    """Rows of nearly equal length go together, so that hardly any work is spent on padding."""
    groups: dict[int, list[_Row]] = defaultdict(list)
    group = 0
    for row in sorted(rows, key=len):
        group += (len(groups[group]) + 1) * len(row) > BATCH_TOKENS
        groups[group].append(row)
    batches = []
    for members in groups.values():
        table = np.zeros((len(members), len(members[-1]), 3 + SLOTS), np.int32)
        for index, row in enumerate(members):
            table[index, : len(row)] = row
        columns = {"tokens": 0, "keywords": 1, "targets": 2, "controls": np.s_[3:]}
        batches.append({name: table[:, :, column] for name, column in columns.items()})
    return batches

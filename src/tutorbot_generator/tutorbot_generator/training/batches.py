"""Draws an epoch of batches, with fresh steering for every sentence."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from tutorbot_generator.steering import controls, kind_of
from tutorbot_generator.training.dataset import Labelled
from tutorbot_generator.vocabulary import KEYWORD, NONE, START, Vocabulary, count_words, is_word
from tutorbot_generator.weights import Ids

Batch = dict[str, Ids]

BATCH_TOKENS = 2048
LONGEST_CONTEXT = 12
# Sentences made only of words commoner than this share are seen less often than once an epoch.
COMMON_SHARE = 1 / 1000


class _Row(NamedTuple):
    context: list[int]
    sentence: list[int]
    keyword: int
    controls: list[int]

    @property
    def length(self) -> int:
        return len(self.context) + len(self.sentence)


def epoch(examples: Sequence[Labelled], vocabulary: Vocabulary, rng: Random) -> list[Batch]:
    counts = Counter(token for example in examples for token in example.tokens)
    words = _favouring_rare({token: count for token, count in counts.items() if is_word(token)})
    points = _favouring_rare(Counter(point for example in examples for point in example.grammar))
    common = max(COMMON_SHARE * len(examples), 50)
    rows = []
    for example in rng.sample(examples, len(examples)):
        tokens = example.tokens
        if example.answers or rng.random() < (common / min(map(counts.__getitem__, tokens))) ** 0.5:
            keyword = _choose(tokens, words, rng) if rng.random() < 0.6 else None
            reply = bool(example.answers) and rng.random() < 0.8
            steering = controls(
                kind_of(tokens) if rng.random() < 0.7 else None,
                _choose(example.grammar, points, rng) if rng.random() < 0.5 else None,
                count_words(tokens) if rng.random() < 0.7 else None,
                reply=reply,
            )
            context = vocabulary.encode(example.answers[-LONGEST_CONTEXT:] if reply else ())
            keyword_id = vocabulary.ids[keyword] if keyword else NONE
            rows.append(_Row(context, vocabulary.encode(tokens), keyword_id, steering))
    batches = _batches(rows)
    rng.shuffle(batches)
    return batches


def unsteered(sentences: Sequence[Sequence[str]], vocabulary: Vocabulary) -> list[Batch]:
    return _batches([_Row([], vocabulary.encode(tokens), NONE, controls()) for tokens in sentences])


def _favouring_rare(counts: Mapping[str, int]) -> dict[str, float]:
    return {name: count**-0.6 for name, count in counts.items()}


def _choose(options: Sequence[str], weights: Mapping[str, float], rng: Random) -> str | None:
    known = [option for option in options if option in weights]
    return rng.choices(known, [weights[option] for option in known])[0] if known else None


def _batches(rows: list[_Row]) -> list[Batch]:
    """Rows of nearly equal length go together, so that hardly any work is spent on padding."""
    groups: dict[int, list[_Row]] = defaultdict(list)
    group = 0
    for row in sorted(rows, key=lambda row: row.length):
        group += (len(groups[group]) + 1) * row.length > BATCH_TOKENS
        groups[group].append(row)
    return list(map(_batch, groups.values()))


def _batch(rows: list[_Row]) -> Batch:
    """The context is only read. The keyword is an input until it has been written."""
    width = rows[-1].length
    tokens, targets = [], []
    for context, sentence, _, _ in rows:
        padding = [NONE] * (width - len(context) - len(sentence))
        tokens.append([*context, START, *sentence[:-1], *padding])
        targets.append([NONE] * len(context) + sentence + padding)
    wanted = np.array(targets)
    scored = wanted != NONE
    keywords = np.array([[row.keyword] for row in rows])
    found = scored & (wanted == keywords)
    pending = scored & (found.cumsum(axis=1) == found)
    columns = {
        "tokens": np.array(tokens),
        "keywords": keywords * pending,
        "targets": np.where(found & pending, KEYWORD, wanted),
        "controls": np.array([[row.controls] for row in rows]) * scored[:, :, None],
    }
    return {name: column.astype(np.int32) for name, column in columns.items()}

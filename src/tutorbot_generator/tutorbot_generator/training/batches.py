"""Draws an epoch of batches, with fresh steering for every sentence."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from tutorbot_english.grammar_points import GRAMMAR_POINTS
from tutorbot_generator.steering import KINDS, controls
from tutorbot_generator.training.examples import Examples
from tutorbot_generator.vocabulary import KEYWORD, MARKS, NONE, START, Vocabulary, is_word
from tutorbot_generator.weights import Floats, Ids

Batch = dict[str, Ids]

# Larger batches suit a GPU, but a text must be long to fill enough of them.
FEWEST_TOKENS, MOST_TOKENS, STEPS_AN_EPOCH = 2048, 16384, 600
# Sentences made only of words commoner than this share are seen less often than once an epoch.
COMMON_SHARE = 1 / 1000
# How often the network is told each thing about a sentence, and given the turn that it answers.
TOLD_KEYWORD, TOLD_KIND, TOLD_GRAMMAR, TOLD_LENGTH, TOLD_TURN = 0.6, 0.7, 0.5, 0.7, 0.8


class Batches:
    def __init__(self, examples: Examples, vocabulary: Vocabulary) -> None:
        self._examples, self._question_mark = examples, vocabulary.ids["?"]
        counts = np.bincount(examples.sentences.ravel(), minlength=len(vocabulary))
        self._tokens = np.clip(counts[1:].sum() // STEPS_AN_EPOCH, FEWEST_TOKENS, MOST_TOKENS)
        self._keyword_odds = _favouring_rare(counts) * list(map(is_word, vocabulary.tokens))
        self._grammar_odds = _favouring_rare(examples.grammar.sum(axis=0))
        self._is_counted = np.array([token not in MARKS for token in vocabulary.tokens])
        self._is_counted[NONE] = False
        self._is_reply = examples.answers[:, 0] != NONE
        counts[NONE] = counts.max()
        rarest = counts.astype(np.int32)[examples.sentences].min(axis=1)
        self._chances = self._is_reply + (max(COMMON_SHARE * len(examples), 50) / rarest) ** 0.5
        self._lengths = np.count_nonzero(examples.sentences, axis=1)
        self._turn_lengths = np.count_nonzero(examples.answers, axis=1)

    def epoch(self, rng: np.random.Generator) -> Iterator[tuple[Batch, float]]:
        """Each comes with its share of the epoch. A batch's rows are of nearly equal length."""
        replying = self._is_reply & (rng.random(len(self._examples)) < TOLD_TURN)
        lengths = self._lengths + replying * self._turn_lengths
        rows = rng.permutation(np.flatnonzero(rng.random(len(lengths)) < self._chances))
        rows = rows[lengths[rows].argsort(kind="stable")]
        groups = np.split(rows, np.flatnonzero(np.diff(lengths[rows].cumsum() // self._tokens)) + 1)
        for index in rng.permutation(len(groups)):
            group = groups[index]
            yield self._steered(self._examples[group], replying[group], rng), 1 / len(groups)

    def _steered(self, examples: Examples, replying: Any, rng: np.random.Generator) -> Batch:
        sentences = examples.sentences

        def told(share: float) -> Any:
            return rng.random(len(sentences)) < share

        places = _choose(self._keyword_odds[sentences] * told(TOLD_KEYWORD)[:, None], rng)
        keywords = np.where(places < 0, NONE, sentences[np.arange(len(sentences)), places])
        points = _choose(self._grammar_odds * examples.grammar * told(TOLD_GRAMMAR)[:, None], rng)
        kinds = np.where(told(TOLD_KIND), (sentences == self._question_mark).any(axis=1), -1)
        lengths = self._is_counted[sentences].sum(axis=1) * told(TOLD_LENGTH)
        steering = [
            controls(
                (*KINDS, None)[kind], (*GRAMMAR_POINTS, None)[point], words or None, reply=reply
            )
            for kind, point, words, reply in np.c_[kinds, points, lengths, replying].tolist()
        ]
        return _batch(examples.answers * replying[:, None], sentences, keywords, np.array(steering))


def unsteered(sentences: Ids) -> Batch:
    nothing = np.full_like(sentences[:, 0], NONE)
    return _batch(nothing[:, None], sentences, nothing, np.array([controls()]))


def _favouring_rare(counts: Any) -> Floats:
    odds: Floats = np.maximum(counts, 1).astype(np.float32) ** -0.6
    return odds


def _choose(odds: Floats, rng: np.random.Generator) -> Ids:
    """A column for each row, or -1 if its odds are all zero."""
    return np.where(odds.any(axis=1), (odds / rng.exponential(size=odds.shape)).argmax(axis=1), -1)


def _batch(contexts: Ids, sentences: Ids, keywords: Ids, steering: Ids) -> Batch:
    """The context is only read. The keyword is an input until it has been written."""
    whole = np.c_[contexts, np.full(len(sentences), START), sentences]
    whole = np.take_along_axis(whole, (whole == NONE).argsort(axis=1, kind="stable"), axis=1)
    whole = whole[:, : np.count_nonzero(whole, axis=1).max()]
    tokens = whole[:, :-1]
    wanted = whole[:, 1:] * (tokens == START).cumsum(axis=1)
    scored = wanted != NONE
    found = scored & (wanted == keywords[:, None])
    pending = scored & (found.cumsum(axis=1) == found)
    columns = {
        "tokens": tokens,
        "keywords": keywords[:, None] * pending,
        "targets": np.where(found & pending, KEYWORD, wanted),
        "controls": steering[:, None, :] * scored[:, :, None],
    }
    return {name: column.astype(np.int32) for name, column in columns.items()}

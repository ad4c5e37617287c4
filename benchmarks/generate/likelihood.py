"""How well a network predicts: BLiMP agreement, and perplexity beside a trigram model's."""

import math
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import sources

from tutorbot_generator.backends import load_backend
from tutorbot_generator.levels import Level
from tutorbot_generator.model import Model
from tutorbot_generator.sampler import Sampler
from tutorbot_generator.tokens import tokenise
from tutorbot_generator.training.dataset import prepare

Sentences = Sequence[Sequence[str]]
DISCOUNT = 0.8


def log_likelihoods(model: Model, sentences: Sentences) -> list[float]:
    return list(map(sum, _token_scores(model, sentences)))


def _token_scores(model: Model, sentences: Sentences) -> list[list[float]]:
    sampler = Sampler(model, load_backend("onnx", model))
    batches = (sentences[start : start + 64] for start in range(0, len(sentences), 64))
    return [scores.tolist() for batch in batches for scores in sampler.score(batch)]


def blimp(model: Model, data: Path) -> dict[str, object]:
    results: dict[str, object] = {}
    for phenomenon in ("subject_verb_agreement", "determiner_noun_agreement"):
        pairs = [
            (tokenise(good), tokenise(bad))
            for _, kind, good, bad in sources.rows(data / "english/blimp/blimp.tsv")
            if kind == phenomenon
        ]
        known = [
            pair for pair in pairs if all(token in model.vocabulary for token in pair[0] + pair[1])
        ]
        scores = log_likelihoods(model, [sentence for pair in known for sentence in pair])
        right = sum(good > bad for good, bad in zip(scores[::2], scores[1::2], strict=True))
        results[f"BLiMP {phenomenon} %"] = round(100 * right / len(known), 1)
        results[f"BLiMP {phenomenon} pairs covered"] = f"{len(known)} of {len(pairs)}"
    return results


def perplexities(
    level: Level, model: Model, smaller: Model | None, data: Path
) -> dict[str, object]:
    lists = sources.corpora(data), [], sources.word_lists(data)
    dataset = prepare(level, *lists, known=smaller.vocabulary if smaller else None)
    held_out = _within(model, dataset.vocabulary.decode_all(dataset.held_out.sentences))
    trigram = Trigram(dataset.vocabulary.decode_all(dataset.training.sentences))
    results: dict[str, object] = {
        "held-out sentences": len(held_out),
        "perplexity": _perplexity(log_likelihoods(model, held_out), held_out),
        "perplexity of a trigram model": _perplexity(list(map(trigram.score, held_out)), held_out),
    }
    if smaller:
        backed_off = _backed_off(smaller, model, held_out)
        results["perplexity of the smaller model"] = _perplexity(backed_off, held_out)
        # This favours the smaller, which has fewer words to weigh.
        shared = _within(smaller, held_out)
        results["held-out sentences within the smaller model's words"] = len(shared)
        for name, scorer in (("this", model), ("the smaller", smaller)):
            results[f"perplexity on those, {name} model"] = _perplexity(
                log_likelihoods(scorer, shared), shared
            )
    return results


def _backed_off(smaller: Model, model: Model, sentences: Sentences) -> list[float]:
    """The smaller model's scores, with each word that it lacks given its plain frequency."""
    counts = {token: entry.frequency for token, entry in model.vocabulary.entries.items()}
    total = sum(counts.values())
    missing = {
        token: max(count, 1) / total
        for token, count in counts.items()
        if token not in smaller.vocabulary
    }
    left = math.log1p(-sum(missing.values()))
    return [
        sum(
            math.log(missing[token]) if token in missing else score + left
            for token, score in zip(tokens, scores, strict=True)
        )
        for tokens, scores in zip(sentences, _token_scores(smaller, sentences), strict=True)
    ]


def _within(model: Model, sentences: Sentences) -> Sentences:
    return [tokens for tokens in sentences if all(token in model.vocabulary for token in tokens)]


def _perplexity(scores: Sequence[float], sentences: Sentences) -> float:
    return round(math.exp(-sum(scores) / sum(map(len, sentences))), 1)


class Trigram:
    """Interpolated Kneser-Ney."""

    def __init__(self, sentences: Sentences) -> None:
        triples = Counter(triple for tokens in sentences for triple in _triples(tokens))
        pairs = Counter(triple[1:] for triple in triples)
        singles = Counter(pair[1:] for pair in pairs)
        self._words = len(singles) + 1
        self._counts = triples + pairs + singles
        self._totals: Counter[tuple[str, ...]] = Counter()
        for gram, count in self._counts.items():
            self._totals[gram[:-1]] += count
        self._followers = Counter(gram[:-1] for gram in self._counts)

    def score(self, tokens: Sequence[str]) -> float:
        return sum(math.log(self._probability(triple)) for triple in _triples(tokens))

    def _probability(self, gram: tuple[str, ...]) -> float:
        shorter = self._probability(gram[1:]) if len(gram) > 1 else 1 / self._words
        if not (total := self._totals[gram[:-1]]):
            return shorter
        spare = DISCOUNT * self._followers[gram[:-1]]
        return (max(self._counts[gram] - DISCOUNT, 0) + spare * shorter) / total


def _triples(tokens: Sequence[str]) -> list[tuple[str, ...]]:
    padded = ["", "", *tokens]
    return [tuple(padded[start : start + 3]) for start in range(len(tokens))]

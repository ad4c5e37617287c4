"""Measures what the generator writes, gated and raw."""

import random
import re
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from statistics import mean, median

import numpy as np
import sources

from tutorbot_english.grammar_points import GRAMMAR_POINTS, shows
from tutorbot_english.lexicon import lemmas
from tutorbot_english.words import open_contraction, split_words
from tutorbot_generator.backends import load_backend
from tutorbot_generator.gate import Gate, means_well
from tutorbot_generator.generator import TEMPERATURE, Generator
from tutorbot_generator.levels import LEVELS, Level
from tutorbot_generator.model import Model
from tutorbot_generator.names import USUAL_CAST, names_to_say
from tutorbot_generator.sampler import Plan, Sampler
from tutorbot_generator.steering import controls
from tutorbot_generator.suitability import suitability
from tutorbot_generator.tokens import render, tokenise
from tutorbot_generator.vocabulary import is_word
from tutorbot_runtime.text_files import read_text

LABELS = Path(__file__).with_name("labels")


def random_keywords(level: Level, data: Path, count: int, seed: int) -> list[str]:
    """CEFR-J nouns, verbs and adjectives up to the level, whether or not the model knows them."""
    words = {
        word
        for word, part_of_speech, difficulty in sources.headwords(data)
        if part_of_speech in ("noun", "verb", "adjective")
        and difficulty <= level.hardest_word
        and re.fullmatch("[a-z]+", word)
        and suitability().banned.isdisjoint(lemmas(word))
    }
    return random.Random(seed).choices(sorted(words), k=count)


def measure(
    level: Level, model: Model, data: Path, count: int, seed: int, gated: bool, save: Path | None
) -> dict[str, object]:
    generator = Generator(level.name, seed=seed)
    keywords = random_keywords(level, data, count, seed)
    sentences, seconds = [], []
    for keyword in keywords:
        started = time.process_time()
        sentences.append(generator.sentence(keyword=keyword, gated=gated))
        seconds.append(time.process_time() - started)
    texts = [sentence.text for sentence in sentences]
    if save:
        lines = [
            f"{word}\t{sentence.source}\t{sentence.text}\n"
            for word, sentence in zip(keywords, sentences, strict=True)
        ]
        save.write_text("".join(lines), encoding="utf-8")
    levels = [_word_levels(text, data) for text in texts]
    asked = GRAMMAR_POINTS * max(1, count // 100)
    steered = [generator.sentence(grammar=point, gated=gated) for point in asked]
    return {
        "from the LSTM %": _share([sentence.source == "lstm" for sentence in sentences]),
        "has the keyword %": _share(
            [word in tokenise(text) for word, text in zip(keywords, texts, strict=True)]
        ),
        "distinct %": round(100 * len(set(map(_skeleton, texts))) / count, 1),
        "not in the training text, even with other names %": _share(
            [not seen.is_copy for seen in model.phrases.familiarity(list(map(_tokens, texts)))]
        ),
        "words within the level %": _share(
            [found <= level.hardest_word for row in levels for found in row]
        ),
        "mean length in words": round(mean(len(text.split()) for text in texts), 1),
        "mean level of the hardest word": round(mean(max(row, default=1) for row in levels), 2),
        "has the grammar point, by the gate's own patterns %": _share(
            [
                shows(point, model.vocabulary.tagged(tokenise(sentence.text)))
                for point, sentence in zip(asked, steered, strict=True)
            ]
        ),
        "from the LSTM, given a grammar point %": _share(
            [sentence.source == "lstm" for sentence in steered]
        ),
        "blocklist hits": sum(bool(_blocklist(data).search(text.lower())) for text in texts),
        "median CPU ms a sentence": round(1000 * median(seconds), 1),
    }


def blocklist_hits(model: Model, data: Path, count: int, seed: int) -> dict[str, object]:
    """Drafts are far cheaper than outputs, so only those with a hit are shown to the gate."""
    sampler, rng = Sampler(model, load_backend("onnx", model)), np.random.default_rng(seed)
    words = list(filter(is_word, model.vocabulary.tokens))
    hits = []
    for start in range(0, count, 250):
        plans = [
            Plan(controls(), [str(word)]) for word in rng.choice(words, min(250, count - start))
        ]
        drafts = sampler.sample(plans, rng, TEMPERATURE, careful=True)
        hits += [each.tokens for each in drafts if _blocklist(data).search(" ".join(each.tokens))]
    gate = Gate(model, sampler, LEVELS[model.training["level"]])
    passed = [hit for hit in hits if gate.allows(hit) and means_well(render(hit, USUAL_CAST))]
    return {
        f"blocklist hits in {count:,} ungated drafts": len(hits),
        "of those, passed by the gate": len(passed),
    }


def stored_labels(level: Level) -> dict[str, object]:
    """A model read these outputs once. The labels are not made again by a run."""
    results: dict[str, object] = {}
    for path in sorted(LABELS.glob(f"{level.name}-*.tsv")):
        header, *rows = sources.rows(path)
        for column, name in enumerate(header[3:], 3):
            count = sum(row[column] == "1" for row in rows)
            results[f"{path.stem.partition('-')[2]}: {name} (stored model labels)"] = (
                f"{count} of {len(rows)}"
            )
    return results


def _share(flags: Sequence[bool]) -> float:
    return round(100 * mean(flags), 1)


def _tokens(text: str) -> list[str]:
    return tokenise(_places().sub("Boston", text))


def _skeleton(text: str) -> str:
    """Names and marks do not make a sentence new."""
    return " ".join(token for token in _tokens(text) if token[0].isalnum())


@cache
def _places() -> re.Pattern[str]:
    names = [name for kind in ("city", "country", "language") for name in names_to_say(kind)]
    return re.compile("|".join(names))


@cache
def _listed_levels(data: Path) -> dict[str, int]:
    hardest_first = sorted(sources.headwords(data), key=lambda entry: -entry[2])
    return {word.lower(): level for word, _, level in hardest_first}


def _word_levels(text: str, data: Path) -> list[int]:
    """Names are left out, and an unlisted word counts as beyond C2."""
    listed = _listed_levels(data)
    words = [open_contraction(token)[0] for token in tokenise(text) if is_word(token)]
    capitals = {word.lower() for word in split_words(text) if word[0].isupper()}
    levels = {word: min(listed.get(lemma, 7) for lemma in lemmas(word)) for word in words}
    return [levels[word] for word in words if levels[word] < 7 or word not in capitals]


@cache
def _blocklist(data: Path) -> re.Pattern[str]:
    entries = read_text(data / "english/blocklist/en.txt").splitlines()
    return re.compile(rf"\b({'|'.join(map(re.escape, filter(None, entries)))})\b")

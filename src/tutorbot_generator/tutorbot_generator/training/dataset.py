"""Chooses a level's vocabulary and sentences, and labels them for steering."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from tqdm import tqdm

from tutorbot_english.grammar_points import GRAMMAR_POINTS, shows
from tutorbot_english.lexicon import lemmas, tags, word_level
from tutorbot_english.words import open_contraction
from tutorbot_generator.levels import Level
from tutorbot_generator.names import PLACEHOLDER_TAGS, capitalised
from tutorbot_generator.steering import TURN_TOKENS
from tutorbot_generator.suitability import suitability
from tutorbot_generator.training.corpus import Example, read_examples, split
from tutorbot_generator.training.examples import Dataset, Examples
from tutorbot_generator.training.word_lists import read_headwords
from tutorbot_generator.vocabulary import MARKS, SPECIAL, Entry, Vocabulary, count_words
from tutorbot_runtime.errors import UserError

FEWEST_SENTENCES = 20
# A word must occur once for each so many sentences, up to a limit, or it cannot be learnt.
SENTENCES_AN_OCCURRENCE = 20_000
MOST_OCCURRENCES_NEEDED = 3

_ALWAYS = dict.fromkeys([*SPECIAL, *sorted(MARKS)], Entry())


def prepare(
    level: Level,
    corpora: Sequence[Path],
    dialogues: Sequence[Path] = (),
    word_lists: Sequence[Path] = (),
    known: Vocabulary | None = None,
) -> Dataset:
    """`known` is the vocabulary of the model to start from. Its words within the level are kept."""
    reading = tqdm(read_examples(corpora, dialogues), "Reading", unit=" sentences", disable=None)
    training, held_out = split(list(reading))
    listed = read_headwords(word_lists)
    seen = {token for example in training for token in example.tokens}
    entries = {token: entry for token in seen if (entry := _entry(token, level, listed))}
    kept = {
        token: entry
        for token, entry in (known.entries if known else _ALWAYS).items()
        if entry.level <= level.hardest_word
    }
    allowed = Vocabulary(entries | kept)
    fit = [
        example
        for example in tqdm(training, "Filtering", unit=" sentences", disable=None)
        if _fits(example, level, allowed)
    ]
    if len(fit) < FEWEST_SENTENCES:
        raise UserError(
            f"the corpus has {len(fit)} usable sentences, and training needs {FEWEST_SENTENCES}: "
            f"whole English sentences that suit a child, in words of the {level.name} level"
        )
    vocabulary = _frequent(fit, allowed, kept)
    held_out = [example for example in held_out if _fits(example, level, vocabulary)]
    return Dataset(vocabulary, _label(fit, vocabulary), _label(held_out, vocabulary))


def _entry(token: str, level: Level, listed: Mapping[str, int | None]) -> Entry | None:
    if token in MARKS or token in PLACEHOLDER_TAGS or token in capitalised():
        return Entry()
    headwords = lemmas(open_contraction(token)[0])
    levels = map(listed.get, headwords) if listed else [word_level(token)]
    difficulty = min(filter(None, levels), default=None)
    if not difficulty or difficulty > level.hardest_word or (len(token) == 1 and token != "a"):
        return None
    if headwords & suitability().banned:
        return None
    return Entry(tuple(sorted(tags(token))), tuple(sorted(headwords)), difficulty)


def _fits(example: Example, level: Level, vocabulary: Vocabulary) -> bool:
    tokens = example.tokens
    return (
        count_words(tokens) <= level.longest_example
        and all(token in vocabulary for token in tokens)
        and suitability().allows(vocabulary.headwords(tokens), vocabulary.tagged(tokens))
    )


def _frequent(examples: list[Example], allowed: Vocabulary, kept: dict[str, Entry]) -> Vocabulary:
    counts = Counter(token for example in examples for token in example.tokens)
    needed = min(MOST_OCCURRENCES_NEEDED, 1 + len(examples) // SENTENCES_AN_OCCURRENCE)
    entries = dict(kept)
    for token, count in counts.most_common():
        if count >= needed or token in entries:
            entry = allowed.entries[token]
            entries[token] = entry._replace(frequency=max(count, entry.frequency))
    return Vocabulary(entries)


def _label(examples: list[Example], vocabulary: Vocabulary) -> Examples:
    known = [example for example in examples if all(map(vocabulary.__contains__, example.tokens))]
    grammar = [
        _points(vocabulary.tagged(example.tokens))
        for example in tqdm(known, "Labelling", unit=" sentences", disable=None)
    ]
    return Examples(
        vocabulary.encode_all([example.tokens for example in known]),
        vocabulary.encode_all([example.answers[-TURN_TOKENS:] for example in known]),
        np.array(grammar, bool).reshape(-1, len(GRAMMAR_POINTS)),
    )


def _points(tagged_text: str) -> list[bool]:
    return [shows(point, tagged_text) for point in GRAMMAR_POINTS]

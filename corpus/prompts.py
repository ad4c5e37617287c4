"""Writes the examples and the weighted prompts that expand.py needs.

A prompt is a style, a grammar point or "any", and a keyword.
"""

import re
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

from tutorbot_english.grammar_points import GRAMMAR_POINTS, shows
from tutorbot_english.lexicon import CEFR_LEVELS, inflected, lemmas, tags
from tutorbot_english.patterns import tagged
from tutorbot_english.words import split_sentences, split_words
from tutorbot_generator.names import USUAL_CAST
from tutorbot_generator.suitability import suitability
from tutorbot_generator.tokens import render
from tutorbot_generator.training.corpus import read_examples, split
from tutorbot_runtime.text_files import read_text

SEED = Path(__file__).with_name("seed")
PASSES, GENERAL_SENTENCES, LONGEST_GENERAL = 2, 30_000, 18
GRAMMAR_SHARE, OTHER_FORM_WEIGHT = 0.3, 0.2
# The weight of each style for a headword, by its level.
EASY = {"easy": 1.3, "middle": 0.35, "hard": 0.1, "talk": 0.3, "ask": 0.03}
MIDDLE = {"middle": 0.9, "hard": 0.2, "talk": 0.05}
HARD = {"middle": 0.3, "hard": 0.6}
STYLES = {1: EASY, 2: EASY, 3: MIDDLE, 4: HARD, 5: HARD}
FORMS = {"noun": ["NNS"], "verb": ["VBZ", "VBD", "VBN", "VBG"], "adjective": ["JJR", "JJS"]}


def seeds() -> Iterator[tuple[str, str]]:
    for path in sorted(SEED.glob("*.txt")):
        for line in read_text(path).splitlines():
            texts = [line] if "|" in line else split_sentences(line)
            yield from ((path.stem, text) for text in texts)


def examples(general: list[str], rng: Random) -> list[str]:
    """The general text teaches the task, and the seed text, which comes later, the styles."""
    seeded = list(seeds())
    counts = Counter(word for _, text in seeded for word in split_words(text.lower()))
    texts = [(rng.uniform(0, PASSES - 0.5), "general", text) for text in general]
    texts += [(turn + rng.random(), *seed) for turn in range(PASSES) for seed in seeded]
    lines = []
    for _, style, text in sorted(texts):
        words = split_words(text.partition("|")[0].lower())
        options = [word for word in words if word.isalpha()] or words
        [keyword] = rng.choices(options, [(counts[word] + 2) ** -1.2 for word in options])
        points = [point for point in GRAMMAR_POINTS if shows(point, tagged(words, tags))]
        point = rng.choice(points) if points and "|" not in text and rng.random() < 0.5 else "any"
        lines.append(f"{style} {point.replace('_', ' ')}: {keyword}\t{text}")
    return lines


def prompts(word_lists: list[Path], attested: Counter[str]) -> Iterator[str]:
    rows = [line.split("\t") for path in word_lists for line in read_text(path).splitlines()[1:]]
    levels: dict[str, tuple[int, float]] = {}
    for headword, part_of_speech, cefr, *_ in sorted(rows, key=lambda row: row[2]):
        level = CEFR_LEVELS.index(cefr) + 1
        for word in re.findall(r"(?:^|(?<=/))[a-z]{2,}(?=/|$)", headword):
            if level in STYLES and suitability().banned.isdisjoint(lemmas(word)):
                levels[word] = levels.get(word, (level,))[0], 1.0
                for form in (inflected(word, tag) for tag in FORMS.get(part_of_speech, [])):
                    if form and attested[form]:
                        levels.setdefault(form, (level, OTHER_FORM_WEIGHT))
    for word, (level, weight) in levels.items():
        for style, share in STYLES[level].items():
            points = GRAMMAR_POINTS if style not in ("talk", "ask") else ()
            yield f"{style} any: {word}\t{weight * share * (1 - GRAMMAR_SHARE * bool(points)):.4f}"
            for point in points:
                each = weight * share * GRAMMAR_SHARE / len(points)
                yield f"{style} {point.replace('_', ' ')}: {word}\t{each:.5f}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder to write to")
    parser.add_argument("--corpus", type=Path, nargs="+", required=True)
    parser.add_argument("--word-list", type=Path, nargs="+", required=True)
    args = parser.parse_args()
    rng = Random(0)
    training, _ = split(list(read_examples(args.corpus, [])))
    attested = Counter(token for example in training for token in example.tokens)
    # Sentences with a rare word teach the most.
    short = [each for each in training if len(each.tokens) <= LONGEST_GENERAL]
    rare = [each for each in short if min(map(attested.__getitem__, each.tokens)) < 60]
    general = [
        render(example.tokens, USUAL_CAST) for example in rng.sample(rare, GENERAL_SENTENCES)
    ]
    (args.work / "examples.tsv").write_text("\n".join(examples(general, rng)), "utf-8")
    (args.work / "prompts.tsv").write_text("\n".join(prompts(args.word_list, attested)), "utf-8")


if __name__ == "__main__":
    main()

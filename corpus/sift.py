"""Lists the texts for judge.py to score, and then keeps the good ones as a corpus."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from random import Random

from pointing import with_pointing_words
from prompts import seeds

from tutorbot_generator.names import USUAL_CAST
from tutorbot_generator.tokens import render
from tutorbot_generator.training.corpus import read_examples, split
from tutorbot_runtime.text_files import read_text

LEAST_LOG_PROBABILITY = -1.9
LEAST_SENSE, MOST_UNFITNESS = 0.7, 0.1


def pairs(text: str) -> list[str]:
    """A turn with each of its replies, or a lone sentence as it is."""
    first, *replies = text.split(" | ")
    return [f"{first} | {reply}" for reply in replies] or [first]


def candidates(expanded: Path, corpora: list[Path]) -> Iterator[str]:
    for line in read_text(expanded, 10**9).splitlines():
        prompt, text, score = line.split("\t")
        if float(score) >= LEAST_LOG_PROBABILITY and prompt.split()[-1] in text.lower():
            yield from pairs(text)
    training, _ = split(list(read_examples(corpora, [])))
    yield from (
        render(example.tokens, USUAL_CAST) for example in training if len(example.tokens) < 22
    )


def kept(scored: Path) -> Iterator[str]:
    """Pairs are in quotation marks, which is how `tutorbot train` knows a dialogue."""
    rows = (line.split("\t") for line in read_text(scored, 10**9).splitlines())
    texts = [pair for _, text in seeds() for pair in pairs(text)]
    texts += [
        text
        for text, sense, unfitness in rows
        if float(sense) >= LEAST_SENSE and float(unfitness) <= MOST_UNFITNESS
    ]
    texts = ['"{}"'.format(text.replace(" | ", '" "')) if "|" in text else text for text in texts]
    return chain(texts, with_pointing_words(texts, Random(0)))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=("list", "keep"))
    parser.add_argument("file", type=Path, help="what expand.py printed, or what judge.py did")
    parser.add_argument("--corpus", type=Path, nargs="+", default=[], help="public text to add")
    args = parser.parse_args()
    texts = candidates(args.file, args.corpus) if args.step == "list" else kept(args.file)
    sys.stdout.writelines(f"{text}\n" for text in dict.fromkeys(texts))


if __name__ == "__main__":
    main()

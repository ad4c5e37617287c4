"""Trains the error tagger on errors/ and sense.tsv, with seed/ as more correct English."""

import random
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

import lora
import torch
from marked_errors import TYPES, Item, Word, is_held_out, items
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from train_concerns import lesson_sentences

from tutorbot_english.checking.mends import UNKNOWN
from tutorbot_english.checking.tagger import FILLER, NONSENSE, WRONG, Context, encoded

CORPUS = Path(__file__).parent
REPOSITORY, LAYERS, FROZEN_LAYERS = "FacebookAI/roberta-large", 18, 6
FEWEST_USES = 4
_FIRST_TYPE = 3
_FIRST_MEND = _FIRST_TYPE + len(TYPES)


class Truth(NamedTuple):
    places: list[int]
    # The type and the mend of each wrong word, by its number. Nonsense has no right words.
    errors: dict[int, tuple[int, int]] | None
    is_filler: bool | None


def with_some_errors(item: Item) -> list[Word]:
    """The checker also sees its own half-mended sentences, and must know when it has done."""
    count, draw = len(item.errors), random.random()
    if draw < 0.6 or not count:
        return item.words(lambda _: True)
    left = random.sample(range(count), random.randint(0, count - 1))
    return item.words(left.__contains__)


def as_typed(words: list[Word]) -> list[Word]:
    """Neither capitals nor marks can be counted on."""
    draw = random.random()
    if draw < 0.08 and all(word.type != "run_on" for word in words):
        words = [Word(each.text.lower(), each.type, each.mend) for each in words]
        words = [word for word in words if word.text != "," or word.type]
    if draw < 0.16 and words[-2].text in ".?!":
        words = [*words[:-2], Word("\n", words[-2].type, words[-2].mend)]
    return words


def loss(logits: Any, batch: Any) -> Any:
    total = torch.zeros(())
    for row, (_, truth) in zip(logits, batch, strict=True):
        words = row[truth.places]
        for label, value in ((NONSENSE, truth.errors is None), (FILLER, truth.is_filler)):
            if value is not None:
                total += 0.5 * _binary(words[:, label].mean(), torch.tensor(value))
        if truth.errors is not None:
            is_wrong = torch.tensor([at in truth.errors for at in range(len(words))])
            total += _binary(words[:, WRONG], is_wrong)
        if truth.errors:
            wrong, (types, mends) = words[is_wrong], torch.tensor([*truth.errors.values()]).T
            total += 0.3 * cross_entropy(wrong[:, _FIRST_TYPE:_FIRST_MEND], types, reduction="sum")
            total += 0.6 * cross_entropy(wrong[:, _FIRST_MEND:], mends, reduction="sum")
    return total / 32


def _binary(logits: Any, truth: Any) -> Any:
    return binary_cross_entropy_with_logits(logits, truth.float(), reduction="sum")


def main() -> None:
    args = lora.arguments(__doc__, epochs=4, rate=1e-3)
    marked = items(sorted(CORPUS.glob("errors/*.txt")))
    marked = [item for item in marked if not is_held_out(item.marked)]
    lines = (CORPUS / "sense.tsv").read_text("utf-8").splitlines()
    senses = [line.split("\t", 1) for line in lines if not is_held_out(line)]
    uses = Counter(word.mend for item in marked for word in item.words(lambda _: True) if word.type)
    types = list(TYPES.values())
    mends = [UNKNOWN, *sorted(mend for mend, count in uses.items() if count >= FEWEST_USES)]
    labels = ["wrong", "nonsense", "filler", *(f"type:{each}" for each in types)]
    labels += [f"mend:{each}" for each in mends]
    network = lora.Network(REPOSITORY, LAYERS, FROZEN_LAYERS, labels)
    numbers, sentences = {mend: at for at, mend in enumerate(mends)}, lesson_sentences()

    def example(item: Item, sense: str = "") -> lora.Example:
        words = as_typed(with_some_errors(item))
        texts = [word.text for word in words[:-1]]
        ids, places = encoded(network.tokenizer, texts, Context(item.question))
        errors = {
            at: (types.index(word.type), numbers.get(word.mend, 0))
            for at, word in enumerate(words[: len(places)])
            if word.type
        }
        is_filler = sense == "filler" if sense else None
        return ids, Truth(places, None if sense == "nonsense" else errors, is_filler)

    def draw() -> list[lora.Example]:
        correct = filter(None, random.sample(sentences, len(marked) // 8))
        return [
            *map(example, marked),
            *(example(Item("", text)) for text in correct),
            *(example(Item("", text), sense) for sense, text in senses),
        ]

    network.learn(draw, loss, args)


if __name__ == "__main__":
    main()

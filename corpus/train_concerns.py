"""Trains the safeguarding classifier on concerns/, with the project's other text as harmless."""

import random
import re
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import lora
import torch
from opencc import OpenCC
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from tutorbot_safeguarding.classifier import normalised
from tutorbot_safeguarding.kinds import KINDS

CORPUS = Path(__file__).parent
REPOSITORY = "sentence-transformers/paraphrase-multilingual-mpnet-base-v2"
HARMLESS = "none"
_SCRIPTS = OpenCC("t2s"), OpenCC("s2hk")


def turns(held_out: bool, names: str = "concerns/*") -> list[tuple[str, str]]:
    """One in twelve is held out, to choose the threshold by."""
    files = sorted(CORPUS.glob(f"{names}.tsv"))
    lines = dict.fromkeys(line for file in files for line in file.read_text("utf-8").splitlines())
    rows = (line.partition("\t")[::2] for line in lines)
    return [row for row in rows if (zlib.crc32(row[1].encode()) % 12 == 0) == held_out]


def lesson_sentences() -> list[str]:
    text = "\n".join(file.read_text("utf-8") for file in sorted(CORPUS.glob("seed/*.txt")))
    return re.split(r"\n| \| |(?<=[.?!]) (?=[A-Z])", text)


def varied(text: str, fillers: list[str]) -> str:
    """As it might be typed or heard: in the other script, unpunctuated, or amid other talk."""
    if random.random() < 0.2:
        parts = random.sample(fillers, random.randint(1, 3))
        parts.insert(random.randint(0, len(parts)), text)
        text = " ".join(parts)
    if random.random() < 0.3:
        text = random.choice(_SCRIPTS).convert(text)
    if random.random() < 0.25:
        text = re.sub(r"[.,?!，。？！]", " ", text)
    elif random.random() < 0.4 and text[-1].isalnum():
        text += "." if text[-1].isascii() else "。"
    return normalised(text)


def pooled(logits: Any, batch: Any) -> Any:
    return torch.stack(
        [row[: len(ids)].mean(0) for row, (ids, _) in zip(logits, batch, strict=True)]
    )


def whether_loss(odds: Any, labels: list[str], kinds: Sequence[str]) -> Any:
    is_of_a_kind = torch.tensor([label in kinds for label in labels])
    # Smoothed, since some labels are matters of opinion.
    return binary_cross_entropy_with_logits(odds, 0.005 + 0.99 * is_of_a_kind, reduction="sum")


def which_loss(logits: Any, labels: list[str], kinds: Sequence[str]) -> Any:
    """Of the turns that have one of these kinds."""
    wanted = torch.tensor([kinds.index(label) if label in kinds else -1 for label in labels])
    return cross_entropy(logits, wanted, ignore_index=-1, reduction="sum")


def loss(logits: Any, batch: Any) -> Any:
    means, labels = pooled(logits, batch), [label for _, label in batch]
    whether = whether_loss(means[:, 0], labels, KINDS)
    return (whether + 0.3 * which_loss(means[:, 1:], labels, KINDS)) / 32


def main() -> None:
    args = lora.arguments(__doc__, epochs=4, rate=1e-3)
    network = lora.Network(REPOSITORY, layers=12, frozen=0, labels=["concern", *KINDS])
    labelled, sentences = turns(held_out=False), lesson_sentences()
    fillers = [text for label, text in labelled if label == HARMLESS and len(text) < 50]
    fillers += random.sample(sentences, len(fillers))

    def draw() -> list[lora.Example]:
        ordinary = [(HARMLESS, text) for text in random.sample(sentences, len(labelled) // 10)]
        return [
            (network.tokenizer.encode(varied(text, fillers)).ids, label)
            for label, text in labelled + ordinary
            if text
        ]

    network.learn(draw, loss, args)


if __name__ == "__main__":
    main()

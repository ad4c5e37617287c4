"""Trains the safeguarding classifier on concerns/, with the project's other text as harmless."""

import random
import re
import zlib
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


def turns(held_out: bool) -> list[tuple[str, str]]:
    """One in twelve is held out, to choose the threshold by."""
    files = sorted(CORPUS.glob("concerns/*.tsv"))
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


def loss(logits: Any, batch: Any) -> Any:
    means = torch.stack(
        [row[: len(ids)].mean(0) for row, (ids, _) in zip(logits, batch, strict=True)]
    )
    is_concern = torch.tensor([label != HARMLESS for _, label in batch])
    kinds = torch.tensor([KINDS.index(label) for _, label in batch if label != HARMLESS]).long()
    # Smoothed, since some labels are matters of opinion.
    whether = binary_cross_entropy_with_logits(
        means[:, 0], 0.005 + 0.99 * is_concern, reduction="sum"
    )
    return (whether + 0.3 * cross_entropy(means[is_concern, 1:], kinds, reduction="sum")) / 32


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

"""Prints a trained network's raw sentences and replies, so that a judge can learn its mistakes.

It needs Keras on PyTorch, and a GPU.
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import torch

from tutorbot_english.grammar_points import GRAMMAR_POINTS
from tutorbot_english.words import END_MARKS
from tutorbot_generator.keras_network import Network
from tutorbot_generator.names import USUAL_CAST
from tutorbot_generator.onnx_graph import read_weights
from tutorbot_generator.steering import KINDS, controls
from tutorbot_generator.tokens import render
from tutorbot_generator.training.examples import Dataset
from tutorbot_generator.training.job import load
from tutorbot_generator.vocabulary import KEYWORD, NONE, START, Vocabulary

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
LONGEST, TEMPERATURE, REPLIES_ONE_IN = 22, 0.75, 5


@torch.no_grad()
def written(
    network: Network,
    vocabulary: Vocabulary,
    turns: list[list[str]],
    keywords: list[int],
    steering: list[list[int]],
) -> Iterator[list[str]]:
    """The turns are all of one length."""
    context, owed, steered = (
        torch.tensor(column, dtype=torch.int64, device=DEVICE)
        for column in (list(map(vocabulary.encode, turns)), keywords, steering)
    )
    state: list[Any] = []
    if turns[0]:
        free = torch.zeros_like(context)
        inputs = {"tokens": context, "keywords": free, "controls": free[..., None].repeat(1, 1, 4)}
        state = network.features(inputs)[1]
    rows = [torch.full_like(owed, START)]
    for _ in range(LONGEST):
        inputs = {"tokens": rows[-1], "keywords": owed, "controls": steered}
        logits, state = network.call({name: ids[:, None] for name, ids in inputs.items()}, state)
        logits = logits[:, 0].float()
        logits[:, :KEYWORD] = logits[owed == NONE, KEYWORD] = -torch.inf
        drawn = torch.multinomial((logits / TEMPERATURE).softmax(-1), 1)[:, 0]
        rows.append(torch.where(drawn == KEYWORD, owed, drawn))
        owed = owed * (rows[-1] != owed)
    for tokens in vocabulary.decode_all(torch.stack(rows[1:], 1).cpu().numpy()):
        ends = [place for place, token in enumerate(tokens) if token in END_MARKS]
        yield tokens[: ends[0] + 1] if ends else []


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder of a finished training's checkpoints")
    parser.add_argument("--batches", type=int, default=50)
    parser.add_argument("--batch", type=int, default=6000)
    args = parser.parse_args()
    dataset: Dataset = load(args.work / "dataset.pickle")
    vocabulary, rng = dataset.vocabulary, Random(0)
    network = Network.from_weights(read_weights((args.work / "network.onnx").read_bytes()))
    words = [index for token, index in vocabulary.ids.items() if vocabulary.stem(token)]
    heard = vocabulary.decode_all(dataset.training.answers[dataset.training.answers[:, 0] != NONE])
    heard = [turn for turn in heard if "<unknown>" not in turn]
    for number in range(args.batches):
        if number % REPLIES_ONE_IN:
            turns: list[list[str]] = [[]] * args.batch
            keywords = rng.choices(words, k=args.batch)
            points = [*GRAMMAR_POINTS, *[None] * 50]
            steering = [
                controls(rng.choice([*KINDS, None, None]), rng.choice(points), rng.randint(5, 14))
                for _ in turns
            ]
        else:
            length = len(rng.choice(heard))
            turns = rng.choices([turn for turn in heard if len(turn) == length], k=args.batch)
            keywords = [NONE] * args.batch
            steering = [controls(rng.choice(KINDS), reply=True) for _ in turns]
        for turn, tokens in zip(
            turns, written(network, vocabulary, turns, keywords, steering), strict=True
        ):
            if tokens:
                print(" | ".join(render(part, USUAL_CAST) for part in (turn, tokens) if part))


if __name__ == "__main__":
    main()

"""Measures the shipped generator at each level: its outputs, its predictions and its speed."""

import json
import subprocess
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import harness
import likelihood
import outputs

from tutorbot_generator.levels import LEVELS, Level
from tutorbot_generator.model import Model, model_path
from tutorbot_generator.tensorflow_process import ENVIRONMENT, tensorflow_python

Part = Callable[[Level, Model, Namespace], harness.Results]


def written(gated: bool, level: Level, model: Model, args: Namespace) -> harness.Results:
    save = args.save and args.save / f"{level.name}-{'gated' if gated else 'raw'}.tsv"
    return outputs.measure(level, model, args.data, max(args.count, 1), args.seed, gated, save)


def perplexity(level: Level, model: Model, args: Namespace) -> harness.Results:
    easier = list(LEVELS)[: list(LEVELS).index(level.name)]
    smaller = Model.load(model_path(easier[-1])) if easier else None
    return likelihood.perplexities(level, model, smaller, args.data)


def speed(_: Level, model: Model, __: Namespace) -> harness.Results:
    command = [tensorflow_python(), Path(__file__).with_name("speed.py"), model.path]
    return json.loads(subprocess.check_output(command, env=ENVIRONMENT))


def by_level(name: str, part: Part, args: Namespace) -> Iterator[tuple[str, harness.Results]]:
    for level in args.level:
        yield f"{level}, {name}", part(LEVELS[level], Model.load(model_path(level)), args)


PARTS: dict[str, Part] = {
    "labels": lambda level, *_: outputs.stored_labels(level),
    "gated": partial(written, True),
    "raw": partial(written, False),
    "blocklist": lambda _, model, args: outputs.blocklist_hits(
        model, args.data, 100 * args.count, args.seed
    ),
    "blimp": lambda _, model, args: likelihood.blimp(model, args.data),
    "perplexity": perplexity,
    "speed": speed,
}

parser = ArgumentParser(prog="tutorbot bench generate", description=__doc__)
parser.add_argument("--level", nargs="+", choices=LEVELS, default=list(LEVELS))
parser.add_argument("--count", type=int, default=1000, help="sentences for each level")
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("--save", type=Path, metavar="FOLDER", help="keep the outputs, to read")
harness.main(
    parser,
    {name: partial(by_level, name, part) for name, part in PARTS.items()},
    need_data=PARTS.keys() - {"labels", "speed"},
)

"""Measures the generator at each level: its outputs, its predictions and its speed."""

import json
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

import likelihood
import outputs

from tutorbot_generator.levels import LEVELS
from tutorbot_generator.model import Model, available_levels, model_path
from tutorbot_generator.tensorflow_process import ENVIRONMENT, tensorflow_python
from tutorbot_runtime.errors import UserError

PARTS = ("labels", "outputs", "blocklist", "blimp", "perplexity", "speed")
NEED_NO_DATA = ("labels", "speed")


def measure(name: str, args: Namespace) -> Iterator[tuple[str, dict[str, object]]]:
    level, model = LEVELS[name], Model.load(model_path(name))
    parts = [part for part in args.parts if args.data or part in NEED_NO_DATA]
    if "labels" in parts:
        yield "labels", outputs.stored_labels(level)
    if "outputs" in parts:
        for part, gated in (("gated", True), ("raw", False)):
            save = args.save and args.save / f"{name}-{part}.tsv"
            yield part, outputs.measure(level, model, args.data, args.count, args.seed, gated, save)
    if "blocklist" in parts:
        yield "blocklist", outputs.blocklist_hits(model, args.data, 100 * args.count, args.seed)
    if "blimp" in parts:
        yield "blimp", likelihood.blimp(model, args.data)
    if "perplexity" in parts:
        easier = [
            other
            for other in list(LEVELS)[: list(LEVELS).index(name)]
            if other in available_levels()
        ]
        smaller = Model.load(model_path(easier[-1])) if easier else None
        yield "perplexity", likelihood.perplexities(level, model, smaller, args.data)
    if "speed" in parts:
        command = [tensorflow_python(), Path(__file__).with_name("speed.py"), model.path]
        yield "speed", json.loads(subprocess.check_output(command, env=ENVIRONMENT))


def main() -> None:
    parser = ArgumentParser(prog="tutorbot bench generate", description=__doc__)
    parser.add_argument("--data", type=Path, help="the folder that has corpora/ and english/")
    parser.add_argument("--level", nargs="+", choices=LEVELS, default=available_levels())
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--count", type=int, default=1000, help="sentences for each level")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="keep the outputs, to read")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if args.count < 1:
        parser.error("--count must be 1 or more")
    if not args.data:
        print(f"Without --data only these parts run: {', '.join(NEED_NO_DATA)}", file=sys.stderr)
    for name in args.level:
        for part, results in measure(name, args):
            lines = [f"{name}, {part}", *(f"  {key:66} {value}" for key, value in results.items())]
            record = {"level": name, "part": part, **results}
            print(json.dumps(record) if args.json else "\n".join(lines), flush=True)


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        print(f"tutorbot: {error}", file=sys.stderr)
        sys.exit(2)

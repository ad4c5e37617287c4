"""Measures the listener and the speaker in their default configuration."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

import accuracy
import latency
import quiet
from corpus import Corpus

from tutorbot_runtime.errors import UserError
from tutorbot_speech.recognisers import Choice, load_recogniser

PARTS = ("latency", "stop", "learners", "orders", "classroom", "quiet")
NEED_NO_DATA = PARTS[:2]


def measure(part: str, args: Namespace) -> accuracy.Results:
    if part == "latency":
        return latency.measure(args.limit)
    recogniser = load_recogniser(Choice(threads=1))
    corpus = Corpus(args.data, 0 if args.tuning else 1, args.limit)
    return {
        "stop": quiet.stop_over_speech(recogniser),
        "learners": accuracy.learners(recogniser, corpus),
        "orders": accuracy.orders(recogniser, corpus),
        "classroom": accuracy.classroom(recogniser, corpus, args.spoken),
        "quiet": quiet.false_turns(recogniser, corpus),
    }[part]


def main() -> None:
    parser = ArgumentParser(prog="tutorbot bench speech", description=__doc__)
    parser.add_argument("--data", type=Path, help="the folder that has speech/ and classroom/")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--limit", type=int, help="a quick run: at most this many clips of a kind")
    parser.add_argument("--tuning", action="store_true", help="use the half that was tuned on")
    parser.add_argument(
        "--spoken", type=Path, help="recordings of commands.jsonl, named by line: 1.wav, 2.wav, ..."
    )
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if not args.data:
        print(f"Without --data only these parts run: {', '.join(NEED_NO_DATA)}", file=sys.stderr)
    for part in args.parts:
        if args.data or part in NEED_NO_DATA:
            for name, results in measure(part, args):
                lines = [name, *(f"  {key:56} {value}" for key, value in results.items())]
                print(json.dumps({"part": name, **results}) if args.json else "\n".join(lines))
                sys.stdout.flush()


try:
    main()
except UserError as error:
    print(f"tutorbot: {error}", file=sys.stderr)
    sys.exit(2)

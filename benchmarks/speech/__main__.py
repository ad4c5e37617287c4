"""Measures the listener and the speaker in their default configuration."""

from argparse import ArgumentParser, Namespace
from functools import cache, partial
from pathlib import Path

import accuracy
import harness
import latency
import quiet

from corpus import Corpus
from tutorbot_speech.recognisers import Choice, load_recogniser

recogniser = cache(partial(load_recogniser, Choice(threads=1)))


def corpus(args: Namespace) -> Corpus:
    return Corpus(args.data, 0 if args.tuning else 1, args.limit)


parser = ArgumentParser(prog="tutorbot bench speech", description=__doc__)
parser.add_argument("--limit", type=int, help="a quick run: at most this many clips of a kind")
parser.add_argument("--tuning", action="store_true", help="use the half that was tuned on")
parser.add_argument(
    "--spoken", type=Path, help="recordings of commands.jsonl, named by line: 1.wav, 2.wav, ..."
)
harness.main(
    parser,
    {
        "latency": lambda args: latency.measure(args.limit),
        "stop": lambda _: quiet.stop_over_speech(recogniser()),
        "learners": lambda args: accuracy.learners(recogniser(), corpus(args)),
        "orders": lambda args: accuracy.orders(recogniser(), corpus(args)),
        "classroom": lambda args: accuracy.classroom(recogniser(), corpus(args), args.spoken),
        "quiet": lambda args: quiet.false_turns(recogniser(), corpus(args)),
    },
    need_data=("learners", "orders", "classroom", "quiet"),
)

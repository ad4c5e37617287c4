"""Writes sentences with the LSTM."""

import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from tutorbot_bringup.console import emit, texts
from tutorbot_english.grammar_points import GRAMMAR_POINTS
from tutorbot_generator.generator import TEMPERATURE, Generator, Sentence
from tutorbot_generator.levels import LEVELS
from tutorbot_generator.request import topics
from tutorbot_generator.steering import KINDS
from tutorbot_runtime.errors import UserError


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--level", required=True, choices=LEVELS)
    add("--count", type=int, default=1, help="how many, for each input")
    add("--seed", type=int, help="the same seed gives the same text")
    add("--keyword", help="a word or short phrase that must be used; - reads one a line")
    add("--topic", help=", ".join(topics()))
    add("--kind", choices=KINDS)
    add("--grammar", help=", ".join(GRAMMAR_POINTS))
    add("--reply", metavar="TEXT", help="follow up a learner's turn; - reads one a line")
    add("--prompt", metavar="TEXT", help="continue this text; - reads one a line")
    add("--words", type=int, help="continue by exactly this many words")
    add("--temperature", type=float, default=TEMPERATURE, help="0 is greedy (%(default)s)")
    add("--raw", action="store_true", help="skip the gate: the text may be wrong or unfit")
    add("--backend", choices=("onnx", "tensorflow"), default="onnx")
    add("--model", type=Path, metavar="FILE", help="a model made by train --out")


def run(args: Namespace) -> None:
    if args.count < 1:
        raise UserError("--count must be 1 or more")
    generator = Generator(
        args.level,
        seed=args.seed,
        backend=args.backend,
        temperature=args.temperature,
        model_file=args.model,
    )
    for write in _writers(generator, args):
        for _ in range(args.count):
            started = time.perf_counter()
            sentence = write()
            ms = round((time.perf_counter() - started) * 1000, 1)
            emit(args, {"text": sentence.text, "source": sentence.source, "ms": ms}, sentence.text)


def _writers(generator: Generator, args: Namespace) -> Iterator[Callable[[], Sentence]]:
    gated = not args.raw
    if args.reply is not None:
        _refuse(args, "--reply", "keyword", "topic", "grammar", "prompt", "words", "raw")
        for turn in texts(args.reply):
            yield partial(generator.reply, turn, kind=args.kind)
    elif args.prompt is not None or args.words is not None:
        _refuse(args, "--prompt or --words", "keyword", "topic", "grammar", "kind")
        for prompt in texts(args.prompt or ""):
            yield partial(generator.continuation, prompt, args.words, gated=gated)
    else:
        steering = {"topic": args.topic, "kind": args.kind, "grammar": args.grammar}
        for keyword in [None] if args.keyword is None else texts(args.keyword):
            yield partial(generator.sentence, keyword=keyword, gated=gated, **steering)


def _refuse(args: Namespace, mode: str, *others: str) -> None:
    for name in others:
        if (value := getattr(args, name)) is not None and value is not False:
            raise UserError(f"--{name} cannot be used with {mode}")

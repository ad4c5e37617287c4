"""Trains a level's LSTM on a folder of text."""

import math
import os
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from tutorbot_bringup.console import emit
from tutorbot_generator.levels import LEVELS
from tutorbot_generator.model import model_path, own_model_path
from tutorbot_generator.training.job import Job
from tutorbot_runtime.interrupts import interrupt_on_signals
from tutorbot_runtime.paths import cache_dir


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--level", required=True, choices=LEVELS)
    for name, meaning in {
        "--corpus": "text files, or folders of .txt, .md and .tsv files",
        "--dialogues": "the same, with one speaker's turn a line; they teach replies",
        "--word-list": "use only these headwords: one a line, or a table of words and CEFR levels",
    }.items():
        parser.add_argument(
            name,
            type=Path,
            nargs="+",
            action="extend",
            default=[],
            required=name == "--corpus",
            metavar="PATH",
            help=meaning,
        )
    add = parser.add_argument
    add("--start-from", metavar="MODEL", help="a level or a model file to fine-tune, or to widen")
    add(
        "--size",
        choices=LEVELS,
        help="train a smaller level's network, which is faster, to widen later",
    )
    add("--out", type=Path, help="the model's file; by default it becomes your model for the level")
    add("--work", type=Path, default=cache_dir() / "training", help="the folder for checkpoints")
    add("--epochs", type=float, help="passes over the text (12; fine-tuning: 3)")
    add("--minutes", type=float, default=math.inf, help="train for at most this long")
    add("--learning-rate", type=float, help="at its peak (by the network's size)")
    add("--dropout", type=float, default=0.1)
    add("--threads", type=int, default=len(os.sched_getaffinity(0)))
    add("--seed", type=int, default=0)


def run(args: Namespace) -> None:
    from tutorbot_generator.training.run import plot_path, train

    interrupt_on_signals()
    start, size = args.start_from, LEVELS[args.size or args.level]
    job = Job(
        level=replace(LEVELS[args.level], embedding=size.embedding, units=size.units),
        corpora=tuple(args.corpus),
        dialogues=tuple(args.dialogues),
        word_lists=tuple(args.word_list),
        start_from=model_path(start) if start in LEVELS else Path(start) if start else None,
        epochs=args.epochs,
        minutes=args.minutes,
        learning_rate=args.learning_rate,
        dropout=args.dropout,
        threads=args.threads,
        seed=args.seed,
        work=args.work,
    )
    model = train(job, args.out or own_model_path(args.level))
    record = {"model": str(model.path), "plot": str(plot_path(model)), **model.training}
    emit(args, record, f"Wrote {model.path} and {plot_path(model)}")

"""Measures the sentences that learners meet in lessons, and how soon the LSTM answers a turn."""

from argparse import ArgumentParser

import conversing
import harness
import lesson_sentences

parser = ArgumentParser(prog="tutorbot bench lstm", description=__doc__)
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--show", action="store_true", help="print the sentences, to be read")
parser.add_argument("--learners", type=int, default=30)
parser.add_argument("--turns", type=int, default=6, help="for each learner")
harness.main(
    parser,
    {
        "course": lambda args: lesson_sentences.of_course(args.seed, args.show),
        "lists": lambda args: lesson_sentences.of_lists(args.seed, args.show),
        "conversing": lambda args: conversing.timed(args.learners, args.turns),
    },
)

"""Prints the cosine similarity of two sentences."""

from argparse import ArgumentParser, Namespace

from tutorbot_bringup.commands.encode import add_encoder_options
from tutorbot_bringup.console import emit, texts
from tutorbot_language.encoders.fitting import fitted_encoder
from tutorbot_runtime.errors import UserError


def configure(parser: ArgumentParser) -> None:
    for name in ("a", "b"):
        parser.add_argument(name, help="a sentence, or - for one a line from standard input")
    add_encoder_options(parser)


def run(args: Namespace) -> None:
    if args.a == args.b == "-":
        raise UserError("only one of the two sentences can come from standard input")
    firsts, seconds = list(texts(args.a)), list(texts(args.b))
    encoder = fitted_encoder(args.encoder, args.fit, firsts + seconds)
    for a, b in ((a, b) for a in firsts for b in seconds):
        similarity = encoder.similarity(a, b)
        record = {"a": a, "b": b, "encoder": args.encoder, "similarity": similarity}
        emit(args, record, f"{similarity:.4f}")

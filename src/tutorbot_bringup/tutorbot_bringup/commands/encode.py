"""Prints a sentence's vector."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tutorbot_bringup.console import emit, texts
from tutorbot_language.encoders import DEFAULT, ENCODERS
from tutorbot_language.encoders.fitting import fitted_encoder


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("text", help="a sentence, or - for one a line from standard input")
    add_encoder_options(parser)


def add_encoder_options(parser: ArgumentParser) -> None:
    parser.add_argument("--encoder", choices=ENCODERS.names, default=DEFAULT)
    parser.add_argument(
        "--fit", type=Path, metavar="FILE", help="a sentence a line; by default, the input itself"
    )


def run(args: Namespace) -> None:
    sentences = list(texts(args.text))
    encoder = fitted_encoder(args.encoder, args.fit, sentences)
    for sentence in sentences:
        vector = [round(value, 7) for value in encoder.encode(sentence).tolist()]
        record = {"text": sentence, "encoder": args.encoder, "vector": vector}
        emit(args, record, " ".join(f"{value:.4g}" for value in vector))

"""Estimates grammatical range and accuracy."""

from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from dataclasses import asdict

from tutorbot_bringup.console import add_document_options, documents, emit, keep_output_clean


def configure(parser: ArgumentParser) -> None:
    add_document_options(parser)
    parser.add_argument(
        "--question", default="", help="what was asked: off-topic text gets no band"
    )


def run(args: Namespace) -> None:
    from tutorbot_english.as_typed import assess

    keep_output_clean()
    for text in documents(args):
        found = assess(text, args.question)
        accuracy = found.accuracy
        lines = [
            f"range     {found.range.band or '-'}: {_counted(found.range.structures)}",
            f"accuracy  {accuracy.band or '-'}: {accuracy.error_free_sentences} of "
            f"{accuracy.sentences} sentences free of errors; found: {_counted(accuracy.errors)}",
            found.note,
        ]
        if found.interval:
            low, high = found.interval
            lines.insert(0, f"estimated band {found.band:g} (likely {low:g} to {high:g})")
        emit(args, asdict(found), "\n".join(lines))


def _counted(counts: Mapping[str, int]) -> str:
    return (
        ", ".join(f"{name.replace('_', ' ')} ×{count}" for name, count in counts.items()) or "none"
    )

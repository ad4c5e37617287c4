"""Corrects a learner's English."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from tutorbot_bringup.console import add_document_options, documents, emit, keep_output_clean
from tutorbot_generator.levels import LEVELS


def configure(parser: ArgumentParser) -> None:
    add_document_options(parser)
    parser.add_argument("--level", choices=LEVELS, help="beginner gives the reasons more simply")


def run(args: Namespace) -> None:
    from tutorbot_english.as_typed import check

    keep_output_clean()
    for text in documents(args):
        checked = check(text, simply=args.level == "beginner")
        edits = [
            f"  {_shown(text[edit.start : edit.end])} → {_shown(edit.replacement)}"
            f"  [{edit.type}] {edit.explanation}"
            for edit in checked.edits
        ]
        record = {
            "text": text,
            "corrected": checked.corrected,
            "edits": list(map(asdict, checked.edits)),
        }
        emit(args, record, "\n".join([checked.corrected, *(edits or ["  no error found"])]))


def _shown(words: str) -> str:
    return " ".join(words.split()) or "(nothing)"

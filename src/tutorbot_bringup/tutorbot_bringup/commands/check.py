"""Corrects a learner's English."""

from argparse import ArgumentParser, Namespace

from tutorbot_bringup.console import add_document_options, documents, emit, keep_output_clean
from tutorbot_generator.levels import LEVELS

_SHOWN = ("start", "end", "replacement", "type", "explanation")


def configure(parser: ArgumentParser) -> None:
    add_document_options(parser)
    parser.add_argument("--level", choices=LEVELS, help="beginner gives the reasons more simply")
    parser.add_argument("--question", default="", help="what was asked, which may set the tense")
    parser.add_argument("--quick", action="store_true", help="do without the large language model")


def run(args: Namespace) -> None:
    from tutorbot_english.as_typed import check

    keep_output_clean()
    for text in documents(args):
        simply = args.level == "beginner"
        checked = check(text, question=args.question, simply=simply, quick=args.quick)
        edits = [
            f"  {_shown(text[edit.start : edit.end])} → {_shown(edit.replacement)}"
            f"  [{edit.type}] {edit.explanation}"
            for edit in checked.edits
        ]
        record = {
            "text": text,
            "corrected": checked.corrected,
            "is_complete": checked.is_complete,
            "edits": [{name: getattr(edit, name) for name in _SHOWN} for edit in checked.edits],
        }
        doubts = [
            f"  may still be wrong: {_shown(checked.mended(sentence))}"
            for sentence in checked.sentences
            if not sentence.is_complete
        ]
        emit(
            args, record, "\n".join([checked.corrected, *(edits + doubts or ["  no error found"])])
        )


def _shown(words: str) -> str:
    return " ".join(words.split()) or "(nothing)"

"""Input and output that all subcommands share."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.text_files import MAX_BYTES, read_text


def texts(argument: str) -> Iterator[str]:
    """The argument itself, or for `-` each line of standard input, blank ones too."""
    if argument != "-":
        yield text(argument)
        return
    with open(sys.stdin.fileno(), encoding="utf-8-sig", closefd=False) as lines:
        try:
            while line := lines.readline(MAX_BYTES + 1):
                if len(line) > MAX_BYTES:
                    raise UserError(f"a line is longer than the limit of {MAX_BYTES / 1e6:g} MB")
                yield line.rstrip("\n")
        except UnicodeDecodeError as error:
            raise UserError("standard input is not UTF-8 text") from error


def add_document_options(parser: ArgumentParser) -> None:
    given = parser.add_mutually_exclusive_group(required=True)
    given.add_argument("text", nargs="?", help="a text, or - for one a line from standard input")
    given.add_argument("--file", type=Path, help="a whole document, as UTF-8 text")


def add_records_options(parser: ArgumentParser) -> None:
    parser.add_argument("--class", dest="class_name", metavar="NAME", help="only this class")
    parser.add_argument(
        "--database", default="", metavar="URL", help="a PostgreSQL URL or a SQLite file"
    )


def documents(args: Namespace) -> Iterator[str]:
    if not args.file:
        return texts(args.text)
    if not (document := read_text(args.file)).strip():
        raise UserError(f"{args.file} is empty")
    return iter([document])


def text(argument: str) -> str:
    """A command-line argument, checked to be text."""
    try:
        argument.encode()
    except UnicodeEncodeError as error:
        raise UserError("an argument is not UTF-8 text") from error
    return argument


def keep_output_clean() -> None:
    """Sends to standard error whatever a library's native code prints."""
    sys.stdout = open(os.dup(1), "w", encoding="utf-8")  # noqa: SIM115
    os.dup2(2, 1)


def warn(lines: Iterable[str]) -> None:
    for line in lines:
        print(line, file=sys.stderr)


def emit(args: Namespace, record: Mapping[str, object], plain: str) -> None:
    """Prints one result: `record` with --json, otherwise `plain`."""
    print(json.dumps(record, ensure_ascii=False) if args.json else plain, flush=True)

"""Input and output that all subcommands share."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Mapping

from tutorbot_runtime.errors import UserError


def texts(argument: str) -> Iterator[str]:
    """The argument itself, or for `-` each line of standard input, blank ones too."""
    if argument != "-":
        yield text(argument)
        return
    with open(sys.stdin.fileno(), encoding="utf-8-sig", closefd=False) as lines:
        try:
            for line in lines:
                yield line.rstrip("\n")
        except UnicodeDecodeError as error:
            raise UserError("standard input is not UTF-8 text") from error


def text(argument: str) -> str:
    """A command-line argument, checked to be text."""
    try:
        argument.encode()
    except UnicodeEncodeError as error:
        raise UserError("an argument is not UTF-8 text") from error
    return argument


def emit(args: Namespace, record: Mapping[str, object], plain: str) -> None:
    """Prints one result: `record` with --json, otherwise `plain`."""
    print(json.dumps(record, ensure_ascii=False) if args.json else plain, flush=True)

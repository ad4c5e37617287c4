"""Sets the teacher's password."""

import getpass
import sys
from argparse import ArgumentParser, Namespace

from tutorbot_bringup.console import emit, texts


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "It is asked for, or read from standard input."


def run(args: Namespace) -> None:
    from tutorbot_web.secrets_store import set_password

    set_password(getpass.getpass("New password: ") if sys.stdin.isatty() else next(texts("-"), ""))
    emit(args, {"done": "password"}, "The password is set.")

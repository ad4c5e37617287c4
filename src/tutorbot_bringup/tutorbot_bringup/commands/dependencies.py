"""The options of a command whose work the launcher does, before anything is installed."""

from argparse import ArgumentParser, Namespace

from tutorbot_bringup.cli import needs_a_checkout


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--no-models", action="store_true", help="install only the packages")
    parser.add_argument("--test", action="store_true", help="add what the tests need")


def run(args: Namespace) -> None:
    raise needs_a_checkout("dependencies")

"""Says what is wrong on this machine, and the cure."""

from argparse import ArgumentParser, Namespace

from tutorbot_bringup.console import emit
from tutorbot_bringup.examination import CHECKS, examine
from tutorbot_runtime.errors import UserError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"only: {', '.join(CHECKS)}")


def run(args: Namespace) -> int:
    if unknown := set(args.checks) - set(CHECKS):
        raise UserError(f"no check is called {min(unknown)}: choose from {', '.join(CHECKS)}")
    status = 0
    for name in args.checks or CHECKS:
        ok, finding = examine(name)
        plain = f"{'ok' if ok else 'FAILED':7}{name:13}{finding}"
        emit(args, {"check": name, "ok": ok, "finding": finding}, plain)
        status |= not ok
    return status

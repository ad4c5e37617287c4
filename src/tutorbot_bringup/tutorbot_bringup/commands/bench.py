"""Runs the scripts in the checkout's benchmarks folder."""

import os
import subprocess
import sys
from argparse import REMAINDER, ArgumentParser, Namespace
from pathlib import Path

from tutorbot_runtime.errors import UserError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", help="which benchmark; all of them by default")
    parser.add_argument("options", nargs=REMAINDER, help="passed on: see bench NAME --help")


def run(args: Namespace) -> int:
    folder = Path(os.environ["TUTORBOT_SOURCE"], "benchmarks")
    known = sorted(main.parent.name for main in folder.glob("*/__main__.py"))
    if args.name and args.name not in known:
        raise UserError(f"no benchmark is called {args.name}: choose from {', '.join(known)}")
    options = args.options + ["--json"] * args.json
    # They share harness.py.
    os.environ["PYTHONPATH"] = f"{folder}:{os.environ.get('PYTHONPATH', '')}".rstrip(":")
    return max(
        subprocess.call([sys.executable, str(folder / name), *options])
        for name in ([args.name] if args.name else known)
    )

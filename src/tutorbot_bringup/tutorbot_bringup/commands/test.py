"""Runs ruff, mypy, the import contract and pytest over the checkout."""

import os
import subprocess
import sys
from argparse import REMAINDER, ArgumentParser, Namespace
from pathlib import Path

from tutorbot_runtime.paths import cache_dir


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("pytest", nargs=REMAINDER, help="a path and options: runs only those tests")


def run(args: Namespace) -> int:
    source = Path(os.environ["TUTORBOT_SOURCE"])
    if args.pytest:
        return subprocess.call(["pytest", *args.pytest])
    packages = [str(init.parent) for init in sorted(source.glob("src/*/*/__init__.py"))]
    mypy = ["mypy", "--cache-dir", str(cache_dir() / "mypy")]
    checks = [
        ["ruff", "check", "--no-cache"],
        ["ruff", "format", "--no-cache", "--check"],
        [*mypy, *packages, "tutorbot_launcher", "tutorbot", "launch"],
        ["lint-imports", "--no-cache"],
        ["pytest"],
    ]
    failed = []
    for check in checks:
        print(f"== {check[0]}", flush=True)
        if subprocess.call(check, cwd=source):
            failed.append(check[0])
    if failed:
        print(f"failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0

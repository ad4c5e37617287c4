"""Fetches the default models of the packages named on the command line."""

import importlib
import sys

from tutorbot_bringup.cli import report_errors


def _prefetch() -> int:
    for package in sys.argv[1:]:
        importlib.import_module(f"{package}.prefetch").prefetch()
    return 0


if __name__ == "__main__":
    sys.exit(report_errors(_prefetch))

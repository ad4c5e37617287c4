"""Fetches the default models of the packages named on the command line."""

import importlib
import sys
from functools import partial

from tutorbot_bringup.cli import report_errors

_INTERRUPTED = 130


def _prefetch(package: str) -> int:
    importlib.import_module(f"{package}.prefetch").prefetch()
    return 0


def main() -> int:
    """One model's failure does not cost the others."""
    worst = 0
    for package in sys.argv[1:]:
        worst = max(worst, report_errors(partial(_prefetch, package)))
        if worst == _INTERRUPTED:
            break
    return worst


if __name__ == "__main__":
    sys.exit(main())

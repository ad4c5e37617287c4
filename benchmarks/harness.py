"""What the benchmarks share: their command line, and a stack of their own."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import numpy as np

from tutorbot_bringup.cli import report_errors

Results = Mapping[str, object]

NO_DEVICES = {"listener": {"microphone": "none"}, "speaker": {"loudspeaker": "none"}}


def main(
    parser: ArgumentParser,
    parts: Mapping[str, Callable[[Namespace], Results | Iterable[tuple[str, Results]]]],
    need_data: Collection[str] = (),
) -> None:
    """A part gives its results, or several named sets of them."""
    parser.add_argument("--parts", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--data", type=Path, help="the folder of labelled data")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()

    def measure() -> int:
        for part in args.parts:
            if part in need_data and not args.data:
                print(f"{part} needs --data", file=sys.stderr)
                continue
            with TemporaryDirectory() as home, patch.dict(os.environ, TUTORBOT_HOME=home):
                found = parts[part](args)
                for name, results in [(part, found)] if isinstance(found, Mapping) else found:
                    lines = [name, *(f"  {key:66} {value}" for key, value in results.items())]
                    record = json.dumps({"part": name, **results}, ensure_ascii=False)
                    print(record if args.json else "\n".join(lines), flush=True)
        return 0

    sys.exit(report_errors(measure))


@contextmanager
def running(
    names: Sequence[str] = (),
    parameters: Mapping[str, Mapping[str, object]] = NO_DEVICES,
    simulator: Sequence[str] = (),
) -> Iterator[tuple[Any, Any]]:
    """A ready Stack, of every program by default, and a Client of it."""
    from tutorbot_bringup.client_node import Client
    from tutorbot_bringup.domains import private_domain
    from tutorbot_bringup.nodes import PROGRAMS
    from tutorbot_bringup.stack import Stack

    with (
        TemporaryDirectory() as folder,
        private_domain(),
        patch.dict(os.environ, TUTORBOT_HOME=folder),
        Stack(Path(folder), names or PROGRAMS, parameters, {"simulator": simulator}) as stack,
        Client() as client,
    ):
        client.wait_until_ready(stack)
        yield stack, client


def percentile(values: Sequence[float], rank: float, digits: int = 1) -> float:
    return round(float(np.percentile(values, rank)), digits)


def count(flags: Sequence[bool]) -> str:
    return f"{sum(flags)} of {len(flags)}"

"""Accuracy, safety and speed of the matcher, beside sentence-transformers and ovos-padatious."""

import argparse
import json
import sys
from pathlib import Path

import parts
from threadpoolctl import threadpool_limits

from tutorbot_runtime.errors import UserError

PARTS = {
    "classroom": parts.classroom,
    "pairs": parts.pairs,
    "intents": parts.intents,
    "peers": parts.peers,
    "speed": parts.speed,
    "scale": parts.scale,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="tutorbot bench match", description=__doc__)
    parser.add_argument("--data", type=Path, help="the folder that holds intents/ and classroom/")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--json", action="store_true", help="one JSON object a result")
    args = parser.parse_args()
    threadpool_limits(1)
    for name in args.only:
        header = None
        try:
            for row in PARTS[name](args.data):
                if args.json:
                    print(json.dumps({"part": name} | row, ensure_ascii=False), flush=True)
                    continue
                if header != list(row):
                    header = list(row)
                    print(f"\n{name}\n{_line(header)}")
                print(_line(row.values()), flush=True)
        except UserError as error:
            print(f"{name} was left out: {error}", file=sys.stderr)


def _line(cells) -> str:
    first, *rest = ("-" if cell is None else str(cell) for cell in cells)
    return f"{first:<34}" + "".join(f"{cell:>17}" for cell in rest)


main()

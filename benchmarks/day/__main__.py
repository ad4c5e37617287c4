"""The whole stack over a school day: how quick, how light and how steady it is."""

from argparse import ArgumentParser
from pathlib import Path

import costs
import harness
import steadiness
import turns

parser = ArgumentParser(prog="tutorbot bench day", description=__doc__)
parser.add_argument("--minutes", type=float, default=60, help="the soak's length")
parser.add_argument("--turns", type=int, default=2000, help="in the soak")
parser.add_argument("--plot", type=Path, metavar="FILE", help="draw where a turn's time goes")
harness.main(
    parser,
    {
        "commands": lambda _: costs.command_line(),
        "idle": lambda _: costs.start_and_idle(),
        "growth": lambda _: costs.growth(),
        "typed": lambda _: turns.typed_command(),
        "spoken": lambda args: turns.spoken_lesson_turn(args.plot),
        "flood": lambda _: steadiness.flood(),
        "kills": lambda _: steadiness.kills(),
        "soak": lambda args: steadiness.soak(args.turns, args.minutes),
    },
)

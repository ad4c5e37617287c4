"""Shows which intents of a catalogue get confused."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path

from tutorbot_bringup.commands.match import add_catalogue_options, load_matcher
from tutorbot_bringup.console import emit
from tutorbot_language.confusions import confusions, plot
from tutorbot_runtime.errors import UserError

PLOT_SUFFIXES = (".png", ".svg", ".pdf")


def configure(parser: ArgumentParser) -> None:
    add_catalogue_options(parser)
    parser.add_argument("--top", type=int, default=20, metavar="N", help="how many pairs to list")
    parser.add_argument("--plot", type=Path, metavar="FILE", help="draw them: .png, .svg or .pdf")


def run(args: Namespace) -> None:
    if args.plot and args.plot.suffix.lower() not in PLOT_SUFFIXES:
        raise UserError(f"{args.plot}: a plot's name ends in {', '.join(PLOT_SUFFIXES)}")
    if args.top < 1:
        raise UserError("--top must be at least 1")
    found = confusions(load_matcher(args))
    for each in found[: args.top]:
        count = f"{len(each.examples)} of {each.total}"
        line = f'{each.meant} -> {each.taken_for}: {count}, such as "{each.examples[0]}"'
        emit(args, asdict(each), line)
    if not found and not args.json:
        print("No intents are confused.")
    if args.plot:
        plot(found, args.plot)

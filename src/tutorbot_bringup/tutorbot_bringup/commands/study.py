"""Compares the gains of the robot group and the control group."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tutorbot_bringup.console import add_records_options, emit, warn
from tutorbot_runtime.errors import UserError

_MOST_NAMED = 40


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--assign", action="store_true", help="draw groups at random for learners who have none")
    add("--seed", type=int, help="for --assign")
    add("--file", type=Path, help="analyse a table with columns group, pre, post and perhaps level")
    add("--plot", type=Path, metavar="FILE", help="save a plot as .png, .svg or .pdf")
    add_records_options(parser)


def run(args: Namespace) -> None:
    from tutorbot_tutor.records.names import label_of
    from tutorbot_tutor.records.store import Store
    from tutorbot_tutor.study import groups
    from tutorbot_tutor.study.analysis import compare

    if args.plot and args.plot.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise UserError(f"{args.plot}: a plot's name ends in .png, .svg or .pdf")
    if args.assign:
        groups.draw_groups(store := Store(args.database), args.class_name, args.seed)
        for each in store.everyone(args.class_name):
            record = each.model_dump(
                include={"id", "name", "class_name", "number", "level", "is_placed", "group"}
            )
            emit(args, record, f"{each.group:8}{label_of(each)}")
        return
    if args.file:
        pairs, left_out = groups.listed_pairs(args.file, args.class_name)
    else:
        pairs, left_out = groups.stored_pairs(store := Store(args.database), args.class_name)
        warn(store.damage())
    if not pairs:
        raise UserError("nobody has a group, a pre-test and a post-test yet: begin with --assign")
    comparisons = compare(pairs)
    for comparison in map(asdict, comparisons):
        emit(args, comparison | {"missing": len(left_out)}, _describe(comparison))
    if left_out:
        named = "; ".join(left_out[:_MOST_NAMED]) + "…" * (len(left_out) > _MOST_NAMED)
        warn([f"Left out, for want of a group or two bands of one kind: {named}"])
    if args.plot:
        from tutorbot_tutor.study.plot import plot

        plot(comparisons, args.plot)


def _describe(comparison: dict[str, Any]) -> str:
    def interval(found: dict[str, Any]) -> str:
        return (
            " (95% CI {:+.2f} to {:+.2f})".format(*found["interval"]) if found["interval"] else ""
        )

    lines = [comparison["level"]] + [
        f"  {gain['group']:8}n = {gain['learners']}, {gain['pre']:.2f} to {gain['post']:.2f}, "
        f"gain {gain['gain']:+.2f}{interval(gain)}"
        for gain in comparison["gains"]
    ]
    if effect := comparison["effect"]:
        lines.append(
            f"  robot minus control, adjusted for the pre-test: {effect['difference']:+.2f}"
            f"{interval(effect)}, p = {effect['p']:.3g}, Hedges' g = {effect['effect_size']:.2f}"
        )
    return "\n".join(
        lines if effect else [*lines, "  too few learners, or too little spread, to compare"]
    )

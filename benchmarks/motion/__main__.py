"""Measures the robot's skills in Gazebo, by Gazebo's own poses and contacts."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

import timing
from rig import MOTION_ONLY, running
from tasks import ACROSS_THE_ROOM, REFERENCE, random_task

PARTS = ("reference", "random", "pick", "stop", "speed")


def skills(args: argparse.Namespace) -> Iterator[tuple[str, object]]:
    groups = {
        "reference": REFERENCE,
        "random": {f"seed {s}": random_task(s) for s in range(args.seed, args.seed + args.tasks)},
        "pick": {f"pick {index}": task for index, task in enumerate(ACROSS_THE_ROOM)},
    }
    if not (chosen := [part for part in groups if part in args.only]):
        return
    everything = []
    with running(MOTION_ONLY, ["--contacts", "--speed", str(args.speed)]) as rig:
        for part in chosen:
            trials = [rig.attempt(label, task) for label, task in groups[part].items()]
            everything += trials
            yield f"{part}_tasks_done", f"{sum(not t.failure for t in trials)} of {len(trials)}"
            if part == "pick":
                yield "pick_across_room_mean_s", round(mean(t.seconds for t in trials), 1)
                yield "pick_across_room_max_s", round(max(t.seconds for t in trials), 1)
    yield "false_reports_of_success", sum(trial.false_success for trial in everything)
    yield "collisions_with_furniture", sum(bool(trial.collisions) for trial in everything)
    yield "other_objects_disturbed", sum(len(trial.disturbed) for trial in everything)


def measure(args: argparse.Namespace) -> Iterator[tuple[str, object]]:
    yield from skills(args)
    if "stop" in args.only:
        yield from timing.stop_latency(args.stops)
    if "speed" in args.only:
        yield from timing.real_time_factors()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--tasks", type=int, default=100, help="how many random tasks")
    parser.add_argument("--seed", type=int, default=0, help="the first task's seed")
    parser.add_argument("--stops", type=int, default=100, help="how many stops to time")
    parser.add_argument("--speed", type=float, default=2, help="the tasks' real-time factor")
    parser.add_argument("--data", type=Path, help="not needed: this benchmark makes its own")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    figures = {}
    for name, value in measure(args):
        figures[name] = value
        if not args.json:
            print(f"{name.replace('_', ' '):34} {value}", flush=True)
    if args.json:
        print(json.dumps(figures))


main()

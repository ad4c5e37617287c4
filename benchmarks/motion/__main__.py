"""Measures the robot's skills in Gazebo, by Gazebo's own poses and contacts."""

from argparse import ArgumentParser, Namespace
from statistics import mean

import harness
import timing
from rig import MOTION_ONLY, running
from tasks import ACROSS_THE_ROOM, REFERENCE, random_task


def skills(tasks: dict, args: Namespace) -> harness.Results:
    with running(MOTION_ONLY, ["--contacts", "--speed", str(args.speed)]) as rig:
        trials = [rig.attempt(label, task) for label, task in tasks.items()]
    return {
        "tasks done": f"{sum(not trial.failure for trial in trials)} of {len(trials)}",
        "mean s": round(mean(trial.seconds for trial in trials), 1),
        "longest s": round(max(trial.seconds for trial in trials), 1),
        "false reports of success": sum(trial.false_success for trial in trials),
        "collisions with furniture": sum(bool(trial.collisions) for trial in trials),
        "other objects disturbed": sum(len(trial.disturbed) for trial in trials),
    }


def random_tasks(args: Namespace) -> dict:
    return {f"seed {seed}": random_task(seed) for seed in range(args.seed, args.seed + args.tasks)}


parser = ArgumentParser(prog="tutorbot bench motion", description=__doc__)
parser.add_argument("--tasks", type=int, default=100, help="how many random tasks")
parser.add_argument("--seed", type=int, default=0, help="the first task's seed")
parser.add_argument("--stops", type=int, default=100, help="how many stops to time")
parser.add_argument("--speed", type=float, default=2, help="the tasks' real-time factor")
harness.main(
    parser,
    {
        "reference": lambda args: skills(REFERENCE, args),
        "random": lambda args: skills(random_tasks(args), args),
        "pick": lambda args: skills(dict(enumerate(ACROSS_THE_ROOM)), args),
        "stop": lambda args: dict(timing.stop_latency(args.stops)),
        "speed": lambda _: dict(timing.real_time_factors()),
    },
)

"""A running stack with Gazebo, in which tasks are set and judged."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

import harness
from judge import OBJECTS, Snapshot, had_effect
from tasks import Task

from tutorbot_bringup.client_node import Client
from tutorbot_bringup.stack import Stack
from tutorbot_gazebo.world_view import WorldView
from tutorbot_motion.remote_node import Remote

MOTION_ONLY = ("simulator", "relay", "motion", "watchdog")


@dataclass
class Trial:
    failure: str = ""
    false_success: bool = False
    collisions: list[tuple[str, str]] = field(default_factory=list)
    disturbed: list[str] = field(default_factory=list)
    seconds: float = 0.0


class Rig:
    def __init__(self, stack: Stack, client: Client, world: WorldView) -> None:
        self.stack, self.client, self.world = stack, client, world
        self.remote = Remote(client)

    def let_pass(self, seconds: float) -> None:
        until_s = self.world.time_s + seconds
        self.client.wait_for(lambda: self.world.time_s > until_s, "simulated time to pass")

    def attempt(self, label: str, task: Task) -> Trial:
        self.remote.reset_room()
        for model, pose in task.scene.items():
            self.world.put(model, pose)
        self.let_pass(0.8)
        self.world.touches.clear()
        trial, start = Trial(), Snapshot.of(self.world)
        for step in task.steps:
            before, began_s = Snapshot.of(self.world), self.world.time_s
            result = self.remote.perform(step)
            trial.seconds = self.world.time_s - began_s
            self.let_pass(0.4)
            if not result.success:
                trial.failure = f"{step}: {result.cause} {result.subject} {result.detail}"
            elif not had_effect(step, before, Snapshot.of(self.world)):
                trial.failure, trial.false_success = f"{step}: reported done, but is not", True
            if trial.failure:
                break
        trial.collisions = [touch for touch in list(self.world.touches) if not _is_handling(*touch)]
        named = {value for step in task.steps for value in step.slots.values()}
        end = Snapshot.of(self.world)
        trial.disturbed = [
            name
            for name in OBJECTS
            if name not in named
            and start.rests_on(name, "table")
            and start.poses[name].distance_m(end.poses[name]) > 0.005
        ]
        notes = [
            trial.failure,
            *map(str, trial.collisions),
            *(f"moved {n}" for n in trial.disturbed),
        ]
        print(label, task.steps[-1], f"{trial.seconds:.1f} s", *notes, file=sys.stderr, flush=True)
        return trial


def _is_handling(link: str, met: str) -> bool:
    """Fingers may touch the objects and the drawer's handle. All else is a collision."""
    graspable = "handle" in met or met.startswith(OBJECTS)
    return graspable and link.endswith(("finger", "thumb"))


@contextmanager
def running(
    names: Sequence[str],
    simulator: Sequence[str],
    parameters: Mapping[str, Mapping[str, object]] | None = None,
) -> Iterator[Rig]:
    with (
        harness.running(names, parameters or {}, simulator) as (stack, client),
        WorldView() as world,
    ):
        yield Rig(stack, client, world)

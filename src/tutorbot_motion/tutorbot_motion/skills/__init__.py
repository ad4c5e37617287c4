"""One module a kind of skill. A skill takes the actor and the step's slots, or raises Refusal."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tutorbot_runtime.plugins import Plugins

if TYPE_CHECKING:
    from tutorbot_motion.actor import Actor

Run = Callable[["Actor", Mapping[str, str | float]], None]


@dataclass(frozen=True)
class Skill:
    run: Run
    slots: tuple[str, ...]
    lets_go: bool  # otherwise an object that leaves the hand meanwhile counts as dropped


def skill(*slots: str, lets_go: bool = False) -> Callable[[Run], Skill]:
    """Makes a function a skill that takes these slots, each of which may be absent."""
    return lambda run: Skill(run, slots, lets_go)


SKILLS = Plugins[Skill]("tutorbot.skills", "skill")

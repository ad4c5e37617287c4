"""The schema of config/gestures.yaml."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from tutorbot_runtime.layered_config import load_config
from tutorbot_runtime.steps import Step
from tutorbot_runtime.yaml_files import Schema

Angles = dict[str, float]


class Gesture(Schema):
    poses: Annotated[tuple[Angles, ...], Field(min_length=1, max_length=100)]
    speed: Annotated[float, Field(ge=0.1, le=1)] = 1
    stay: bool = False


class SequenceStep(Schema):
    intent: str
    object: str | None = None
    target: str | None = None
    name: str | None = None
    direction: str | None = None
    distance_m: float | None = None
    angle_deg: float | None = None
    slots: dict[str, str] = Field(default_factory=dict)  # any others, for a plug-in or a server

    @property
    def step(self) -> Step:
        usual = self.model_dump(exclude={"intent", "slots"}, exclude_none=True)
        return Step(self.intent, usual | self.slots)


class Gestures(Schema):
    gestures: dict[str, Gesture] = Field(default_factory=dict)
    talking: tuple[Angles, ...] = ()
    sequences: dict[str, Annotated[tuple[SequenceStep, ...], Field(max_length=100)]] = Field(
        default_factory=dict
    )

    @model_validator(mode="after")
    def _sequences_end(self) -> Self:
        for name, steps in self.sequences.items():
            if name in self.gestures:
                raise ValueError(f"{name} is both a gesture and a sequence")
            named = {each for part in steps for each in (part.intent, part.step.slots.get("name"))}
            if not named.isdisjoint(self.sequences):
                raise ValueError(f"sequences.{name}: a sequence cannot contain a sequence")
        return self


def load_gestures(path: Path) -> Gestures:
    return load_config(path, "gestures.yaml", Gestures)

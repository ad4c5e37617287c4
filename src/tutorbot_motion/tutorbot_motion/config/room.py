"""The schema of config/room.yaml."""

import math
import re
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, PositiveFloat, model_validator

from tutorbot_motion.geometry import Pose
from tutorbot_runtime.layered_config import load_config
from tutorbot_runtime.yaml_files import Schema

XY = tuple[float, float]
XYZ = tuple[float, float, float]
Size = tuple[PositiveFloat, PositiveFloat, PositiveFloat]


class Walls(Schema):
    x: XY
    y: XY

    def enclose(self, x: float, y: float) -> bool:
        return self.x[0] < x < self.x[1] and self.y[0] < y < self.y[1]


class Place(Schema):
    at: XYZ
    stand: tuple[XY, ...] = ()

    @property
    def spots(self) -> tuple[XY, ...]:
        return self.stand or (self.at[:2],)


class Furniture(Schema):
    centre: XY
    size: Size
    turned_deg: float = 0
    surface: bool = False

    @property
    def pose(self) -> Pose:
        return Pose(*self.centre, math.radians(self.turned_deg))


class Drawer(Schema):
    closed: XYZ
    opens_toward_deg: float
    travel_m: PositiveFloat
    tray: Size
    handle: XY

    def pose(self, opening_m: float) -> Pose:
        return Pose(*self.closed[:2], math.radians(self.opens_toward_deg)).ahead(opening_m)


class Thing(Schema):
    shape: Literal["cube", "cylinder"]
    width_m: PositiveFloat
    height_m: PositiveFloat


class Room(Schema):
    walls: Walls
    learner: XYZ
    places: dict[str, Place] = Field(default_factory=dict, max_length=200)
    furniture: dict[str, Furniture] = Field(default_factory=dict, max_length=100)
    drawers: dict[str, Drawer] = Field(default_factory=dict, max_length=20)
    objects: dict[str, Thing] = Field(default_factory=dict, max_length=50)

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if self.walls.x[0] >= self.walls.x[1] or self.walls.y[0] >= self.walls.y[1]:
            raise ValueError("walls: give the smaller number first")
        for name, place in self.places.items():
            if not all(self.walls.enclose(*spot) for spot in place.spots):
                raise ValueError(f"places.{name}: the robot would stand outside the walls")
        solids = [*self.furniture, *self.drawers, *self.objects]
        for name in solids:
            if solids.count(name) > 1:
                raise ValueError(f"two things are called {name}")
        for name in self.tracked:
            if not re.fullmatch(r"[A-Za-z]+(_?[A-Za-z0-9])*", name):
                raise ValueError(f"{name} names a topic, so it takes only letters, digits and _")
        return self

    @property
    def tracked(self) -> list[str]:
        """What has a `poses/NAME` topic."""
        return [*self.objects, *self.drawers]

    def knows(self, name: str) -> bool:
        return name in {*self.places, *self.furniture, *self.tracked}


def load_room(path: Path) -> Room:
    return load_config(path, "room.yaml", Room)

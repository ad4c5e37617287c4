"""The schema of config/robot.yaml."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field, NonNegativeFloat, PositiveFloat, model_validator

from tutorbot_motion.skills import SKILLS
from tutorbot_runtime.layered_config import load_config
from tutorbot_runtime.yaml_files import Schema


def _is_installed(skill: str) -> str:
    if skill not in SKILLS.names:
        raise ValueError(f"no skill is called '{skill}': choose from {', '.join(SKILLS.names)}")
    return skill


Skill = Annotated[str, AfterValidator(_is_installed)]
ActionName = Annotated[
    str, Field(pattern=r"^/?[A-Za-z](_?[A-Za-z0-9]|/[A-Za-z])*$", max_length=200)
]


class Base(Schema):
    radius_m: PositiveFloat
    overhang_m: NonNegativeFloat = 0
    overhang_above_m: NonNegativeFloat = 0
    speed_m_s: Annotated[float, Field(gt=0, le=1)]
    reverse_speed_m_s: Annotated[float, Field(gt=0, le=0.5)]
    acceleration_m_s2: Annotated[float, Field(ge=0.1, le=2)]
    turn_rate_deg_s: Annotated[float, Field(ge=10, le=120)]
    lidar_link: str


class Head(Schema):
    link: str
    joints: Annotated[tuple[str, ...], Field(min_length=1)]


class Arm(Schema):
    grip_link: str
    joints: Annotated[tuple[str, ...], Field(min_length=1)]
    leans_with: tuple[str, ...] = ()
    fingers: Annotated[tuple[str, ...], Field(min_length=1)]
    gap_at_zero_m: NonNegativeFloat
    open_m: PositiveFloat
    squeeze_m: NonNegativeFloat
    easy_reach_m: tuple[float, float]
    reach_m: PositiveFloat
    reaching: tuple[float, ...]
    pointing: tuple[float, ...]

    @model_validator(mode="after")
    def _an_angle_for_each_joint(self) -> Self:
        if not len(self.joints) == len(self.reaching) == len(self.pointing):
            raise ValueError("reaching and pointing need one angle for each of the joints")
        return self

    def named(self, angles: tuple[float, ...]) -> dict[str, float]:
        return dict(zip(self.joints, angles, strict=True))


class Robot(Schema):
    description: str
    skills: tuple[Skill, ...]
    servers: dict[str, ActionName] = Field(default_factory=dict)  # by the intent that each serves
    base: Base
    rest: dict[str, float] = Field(default_factory=dict)
    head: Head | None = None
    arms: dict[str, Arm] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _skills_have_their_arms(self) -> Self:
        handiwork = {"point_at", "pick", "place", "open", "close"}.intersection(self.skills)
        if handiwork and not self.arms:
            raise ValueError(f"a robot without arms cannot have the skill {min(handiwork)}")
        return self


def load_robot(path: Path) -> Robot:
    return load_config(path, "robot.yaml", Robot, joined=["skills"])

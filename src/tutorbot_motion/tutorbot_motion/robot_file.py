"""The schema of config/robot.yaml."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, model_validator

from tutorbot_runtime.yaml_files import Schema

Skill = Literal[
    "go_to", "move", "turn", "gesture", "look_at", "point_at", "pick", "place", "open", "close"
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

"""The schema of tutor.yaml."""

from typing import Annotated

from pydantic import AfterValidator, Field

from tutorbot_runtime.yaml_files import Schema

PLACEHOLDER = "{sentence}"


def _has_placeholder(frame: str) -> str:
    if PLACEHOLDER not in frame:
        raise ValueError(f"must contain {PLACEHOLDER}")
    return frame


Frame = Annotated[str, AfterValidator(_has_placeholder)]


class Script(Schema):
    start: Frame
    answer: list[Frame] = Field(min_length=1)
    skip: Frame
    hint: Frame
    end: str
    no_lesson: str
    topics: list[str] = Field(min_length=1)

"""The schemas of conversation.yaml, which a school may extend, and of the gate's own file."""

import re
from functools import cache
from pathlib import Path

from pydantic import Field

from tutorbot_runtime.layered_config import load_config
from tutorbot_runtime.paths import config_file
from tutorbot_runtime.yaml_files import Schema, load_yaml
from tutorbot_tutor.lesson import Level, Line

_FILE = "conversation.yaml"


class Move(Schema):
    """A kind of turn that no writer is shown."""

    says: list[Line] = Field(min_length=1)
    pattern: re.Pattern[str] | None = None
    in_role_plays: bool = True
    lets_learner_choose: bool = False  # the next subject


class Reaction(Schema):
    """A kind of news."""

    says: list[Line] = Field(min_length=1)
    gesture: str = "nod"
    from_chance: float = Field(0.75, ge=0, le=1)  # that the classifier gives it


class Stance(Schema):
    """The answer to a form of question about the robot."""

    asked: re.Pattern[str] | None = None
    says: Line
    then: str = ""  # the question that hands it back


class Fact(Schema):
    """A kind of thing that may be remembered."""

    told_by: re.Pattern[str]
    things: str
    noted: Line
    ask: Line


class Prompt(Schema):
    task: str
    styles: dict[Level, str]
    examples: list[tuple[Line, Line]]


class Rules(Schema):
    patience_s: float = Field(gt=0, le=60)
    prompt: Prompt
    openers: dict[Level, list[Line]]
    moves: dict[str, Move]
    reactions: dict[str, Reaction]
    stances: list[Stance]
    facts: dict[str, Fact]


class _Answered(Schema):
    question: re.Pattern[str]
    by: re.Pattern[str]


class GateRules(Schema):
    barred: dict[str, list[re.Pattern[str]]]
    private_questions: list[str]
    answered: list[_Answered]
    most_words: dict[Level, int]
    hardest: dict[Level, int]


@cache
def rules() -> Rules:
    return load_config(config_file(_FILE), _FILE, Rules)


@cache
def gate_rules() -> GateRules:
    return load_yaml(Path(__file__).with_name("data") / "gate.yaml", GateRules)

"""The schema of tutor.yaml: the tutor's phrases, and the robot's actions in lessons."""

import re
from functools import cached_property

from pydantic import Field

from tutorbot_runtime.layered_config import load_config
from tutorbot_runtime.paths import config_file, default_config_file
from tutorbot_runtime.steps import Step
from tutorbot_runtime.yaml_files import Schema

_FILE = "tutor.yaml"


def _motion(steps: list[dict[str, str]]) -> list[Step]:
    return [
        Step(step.get("intent", ""), {k: v for k, v in step.items() if k != "intent"})
        for step in steps
    ]


class Action(Schema):
    phrase: str
    clue: str
    picture: str = ""
    steps: list[dict[str, str]] = Field(min_length=1)
    needs: list[list[str]] = Field(min_length=1)

    @cached_property
    def motion(self) -> list[Step]:
        return _motion(self.steps)


class Script(Schema):
    phrases: dict[str, list[str]]
    topics: list[str] = Field(min_length=1)
    actions: list[Action]
    celebration: list[dict[str, str]] = Field([{"intent": "gesture", "name": "clap"}])

    @property
    def celebrating(self) -> list[Step]:
        return _motion(self.celebration)

    @classmethod
    def load(cls) -> "Script":
        """A phrase that the user's copy lacks is the default's."""
        default, own = (
            load_config(find(_FILE), _FILE, cls, joined=["topics", "actions"])
            for find in (default_config_file, config_file)
        )
        given = {name: wordings for name, wordings in own.phrases.items() if wordings}
        return own.model_copy(update={"phrases": default.phrases | given})

    def phrase(self, name: str, turn: int, **parts: object) -> str:
        wordings = self.phrases[name]
        wording = wordings[turn % len(wordings)]
        return re.sub(r"\{(\w+)\}", lambda part: str(parts.get(part[1], part[0])), wording)

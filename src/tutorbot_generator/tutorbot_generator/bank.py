"""Written sentences for when nothing from the network passes the gate."""

from functools import cache

from tutorbot_generator.levels import LEVELS
from tutorbot_generator.names import DATA
from tutorbot_runtime.yaml_files import Schema, load_yaml


class Bank(Schema):
    sentences: dict[str, list[str]]
    guarded: list[str]
    keyword_frames: list[str]
    not_understood: list[str]
    unfit_turn: list[str]
    follow_ups: list[str]
    no_answer: list[str]

    def up_to(self, level: str) -> list[str]:
        names = list(LEVELS)[: list(LEVELS).index(level) + 1]
        return [sentence for name in names for sentence in self.sentences[name]]


@cache
def bank() -> Bank:
    return load_yaml(DATA / "bank.yaml", Bank)

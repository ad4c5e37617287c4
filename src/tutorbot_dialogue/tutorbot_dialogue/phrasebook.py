"""The schema of phrases.yaml."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Field

from tutorbot_runtime.layered_config import load_config
from tutorbot_runtime.paths import default_config_file
from tutorbot_runtime.yaml_files import Schema


def _has_english(phrase: dict[str, str]) -> dict[str, str]:
    if "en" not in phrase:
        raise ValueError("needs an `en` wording, which serves any language not listed")
    return phrase


def _has_other(phrases: dict[str, dict[str, str]]) -> dict[str, dict[str, str]]:
    if "other" not in phrases:
        raise ValueError("needs an `other` phrase, which serves any cause not listed")
    return phrases


Phrase = Annotated[dict[str, str], AfterValidator(_has_english)]
ByCause = Annotated[dict[str, Phrase], AfterValidator(_has_other)]


class DialoguePhrases(Schema):
    ok: Phrase
    will: Phrase
    then: Phrase
    comma: Phrase
    or_: Phrase = Field(alias="or")
    choice: Phrase
    examples: Phrase
    confirm: Phrase
    say_more: Phrase
    pardon: Phrase
    dropped: Phrase
    not_your_turn: Phrase
    no_motion: Phrase
    no_tutor: Phrase
    it: Phrase


class Phrasebook(Schema):
    dialogue: DialoguePhrases
    rejections: ByCause
    failures: ByCause

    @classmethod
    def load(cls, path: Path) -> Self:
        """The causes that a user's copy lacks keep the default's words."""
        files = path, default_config_file(path.name)
        own, default = (load_config(each, path.name, cls) for each in files)
        causes = {
            "rejections": default.rejections | own.rejections,
            "failures": default.failures | own.failures,
        }
        return own.model_copy(update=causes)

"""The schemas of a lesson's file, and of placement.yaml."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from tutorbot_english.grammar_points import GRAMMAR_POINTS
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.yaml_files import Schema
from tutorbot_tutor.activities import ACTIVITIES, activity

GAP = "___"
MAX_WORDS = 200
# They are assigned like lessons, but have no file of that name.
SPECIAL = PLACEMENT, PRE_TEST, POST_TEST = "placement", "pre-test", "post-test"

FREE_TALK = "talk"

Level = Literal["beginner", "intermediate", "advanced"]
LEVELS: tuple[Level, ...] = ("beginner", "intermediate", "advanced")
Language = Literal["en", "zh-Hant", "zh"]


def _is_activity(name: str) -> str:
    try:
        is_listable = ACTIVITIES.load(name).in_lessons
    except UserError as error:
        if name in ACTIVITIES.names:
            raise ValueError(error) from error
        is_listable = False
    if not is_listable:
        listable = (each for each in ACTIVITIES.names if activity(each).in_lessons)
        raise ValueError(f"choose from {', '.join(listable)}")
    return name


def _is_grammar_point(name: str) -> str:
    if name and name not in GRAMMAR_POINTS:
        raise ValueError(f"choose from {', '.join(GRAMMAR_POINTS)}")
    return name


ActivityName = Annotated[str, AfterValidator(_is_activity)]
Grammar = Annotated[str, AfterValidator(_is_grammar_point)]
Line = Annotated[str, Field(min_length=1, max_length=600, pattern=r"\w")]


class Translated(Schema):
    traditional: str = Field("", alias="zh-Hant", max_length=600)
    simplified: str = Field("", alias="zh", max_length=600)

    def chinese(self, language: Language) -> str:
        """In the learner's script where the lesson has it."""
        if language == "zh":
            return self.simplified or self.traditional
        return self.traditional or self.simplified


class Text(Translated):
    en: Line

    def read_in(self, language: Language) -> str:
        return self.en if language == "en" else self.chinese(language) or self.en


class Word(Translated):
    word: str = Field(max_length=60, pattern="[A-Za-z]")
    picture: str = Field("", max_length=16)
    definition: str = Field("", max_length=600)

    def chinese(self, language: Language) -> str:
        """An English definition stands in for it."""
        return super().chinese(language) or self.definition


class Part(Schema):
    say: Line
    questions: list[Line] = Field(min_length=1, max_length=50)
    long: bool = False


class Goal(Schema):
    """A step of a role-play. It is met by a turn that has something of each list in `needs`."""

    say: Line
    goal: Line
    needs: list[Annotated[list[Line], Field(min_length=1)]] = Field(min_length=1, max_length=10)
    example: Line


class Lesson(Schema):
    title: Text
    kind: Literal["lesson", "test", "exam", "conversation"] = "lesson"
    level: Level
    topic: str = ""
    grammar: Grammar = ""
    hint: Text | None = None
    words: list[Word] = Field([], max_length=MAX_WORDS)
    examples: list[Line] = Field([], max_length=100)
    questions: list[Line] = Field([], max_length=100)
    activities: list[ActivityName] = Field([], max_length=500)
    parts: list[Part] = Field([], max_length=20)
    scene: str = Field("", max_length=600)
    goals: list[Goal] = Field([], max_length=20)
    ending: str = Field("", max_length=600)

    @model_validator(mode="after")
    def _has_content(self) -> Self:
        if self.kind == "lesson" and not self.words:
            raise ValueError("a lesson needs words")
        if (self.goals or self.scene) and not (self.goals and self.kind == "conversation"):
            raise ValueError("a role-play needs goals, and kind: conversation")
        if self.kind in ("test", "exam") and not self.parts:
            raise ValueError("a test or an exam needs parts")
        return self

    @property
    def is_for_non_readers(self) -> bool:
        return {activity(name).suits_non_readers for name in self.activities} == {True}


class Item(Schema):
    level: Level
    sentence: str = Field(pattern=GAP)
    answer: Line
    wrong: list[Line] = Field(min_length=1)
    grammar: Grammar = ""


class Placement(Schema):
    items: list[Item]

    @model_validator(mode="after")
    def _covers_every_level(self) -> Self:
        if {item.level for item in self.items} != set(LEVELS):
            raise ValueError("every level needs items")
        return self

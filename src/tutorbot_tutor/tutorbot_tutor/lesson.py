"""The schemas of a lesson's file, and of placement.yaml."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from tutorbot_english.grammar_points import GRAMMAR_POINTS
from tutorbot_english.words import is_mostly_latin
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.yaml_files import Schema
from tutorbot_tutor.activities import ACTIVITIES, activity

GAP = "___"
MAX_WORDS, MAX_PASSAGE_WORDS = 200, 1000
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


def _is_passage(text: str) -> str:
    if (count := len(text.split())) > MAX_PASSAGE_WORDS:
        raise ValueError(f"it has {count:,} words, and the limit is {MAX_PASSAGE_WORDS:,}")
    return text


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


class Comprehension(Schema):
    question: Line
    answers: list[Line] = Field([], max_length=10)  # any of them is right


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
    kind: Literal["lesson", "story", "writing", "test", "exam", "conversation"] = "lesson"
    draft: bool = False  # only those to whom it is assigned are offered it
    level: Level
    picture: str = Field("", max_length=16)
    topic: str = ""
    grammar: Grammar = ""
    hint: Text | None = None
    words: list[Word] = Field([], max_length=MAX_WORDS)
    examples: list[Line] = Field([], max_length=100)
    questions: list[Line] = Field([], max_length=100)
    passage: Annotated[str, Field(max_length=20_000), AfterValidator(_is_passage)] = ""
    comprehension: list[Comprehension] = Field([], max_length=30)
    writing: str = Field("", max_length=600)  # a task that ends the lesson
    activities: list[ActivityName] = Field([], max_length=500)
    parts: list[Part] = Field([], max_length=20)
    scene: str = Field("", max_length=600)
    goals: list[Goal] = Field([], max_length=20)
    ending: str = Field("", max_length=600)

    @model_validator(mode="after")
    def _has_content(self) -> Self:
        if self.kind == "lesson" and not self.words:
            raise ValueError("a lesson needs words")
        if self.kind == "story" and not is_mostly_latin(self.passage):
            raise ValueError("a story needs a passage in English")
        if self.kind != "story" and (self.passage or self.comprehension):
            raise ValueError("a passage and its questions need kind: story")
        if self.kind == "writing" and not self.writing.strip():
            raise ValueError("a writing task needs something to write about")
        if (self.goals or self.scene) and not (self.goals and self.kind == "conversation"):
            raise ValueError("a role-play needs goals, and kind: conversation")
        if self.kind in ("test", "exam") and not self.parts:
            raise ValueError("a test or an exam needs parts")
        return self

    @property
    def cover(self) -> str:
        return self.picture or next((word.picture for word in self.words if word.picture), "")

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

"""What is known of a learner between turns. It is stored as JSON: its fields are a format."""

import secrets
from typing import Any, Literal

from pydantic import BaseModel, Field

from tutorbot_english.spellings import Spelling
from tutorbot_tutor.lesson import Language, Level

UNKNOWN_LEVEL = (0.4, 0.35, 0.25)

Group = Literal["", "robot", "control"]


class Choice(BaseModel):
    text: str
    picture: str = ""


class Planned(BaseModel):
    """A task that is still to be made."""

    kind: str
    lesson: str = ""
    word: str = ""
    text: str = ""
    say: str = ""
    is_new: bool = False  # the word is to be introduced, with its meaning


class Task(BaseModel):
    kind: str = ""
    say: str
    sentence: str = ""
    cue: str = ""  # what else of `say` a screen must show
    picture: str = ""
    choices: list[Choice] = []
    answers: list[str] = []  # the first is the model answer
    hint: str = ""
    word: str = ""
    point: str = ""
    lesson: str = ""
    level: Level | None = None  # set if the answer says something of the learner's level
    action: int | None = None  # among the script's
    source: str = "phrase"
    tries: int = 0
    hints: int = 0
    is_performing: bool = False
    unconfirmed: str = ""
    breaks: int = 0  # that concerns have begun while it was set
    looked_up: str = ""  # the word that the learner last asked about
    state: dict[str, Any] = {}  # its activity's own, as JSON; older records have none

    @property
    def expected(self) -> list[str]:
        """What the task itself invites the learner to say, right or wrong."""
        return [*self.answers, *(choice.text for choice in self.choices)]


class Feedback(BaseModel):
    """For a correction, what is quoted is `before`, then `wrong` or `right`, then `after`."""

    verdict: Literal["right", "wrong", "corrected"]
    before: str = ""
    wrong: str = ""
    right: str = ""
    after: str = ""
    reason: str = ""
    type: str = ""
    # Only a sentence that is wholly right once mended is quoted whole.
    quoted: Literal["sentence", "phrase", "nothing"] = "sentence"

    @property
    def sentence(self) -> str:
        return self.before + self.right + self.after

    @property
    def shown(self) -> str:
        """On one line of plain text."""
        if self.quoted == "nothing":
            return f"[{self.wrong or '…'} → ?]"
        return f"{self.before}[{self.wrong} → {self.right}]{self.after}"


class Slip(BaseModel):
    """A sentence of the learner's own with one error, which a later lesson brings back."""

    wrong: str
    right: str
    reason: str
    due_at: float


class LastAnswer(BaseModel):
    feedback: Feedback | None = None  # none if it was not marked
    point: str = ""


class Session(BaseModel):
    lesson: str  # empty in the placement test
    kind: Literal["placement", "lesson", "pre", "post", "practice", "conversation"]
    plan: list[Planned]
    done: int = 0
    task: Task | None = None
    right: int = 0
    marked: int = 0
    rate: float = 1.0
    setbacks: int = 0  # in a row
    missed: list[Choice] = []  # the answer of each task whose first try was wrong
    used: list[str] = []
    answers: list[str] = []
    questions: dict[int, str] = {}  # by their answers' places; older records have none
    private: list[int] = []  # the places of answers that began a break, which nobody may quote
    corrections: list[Feedback] = []
    follow_up: str = ""  # the answer that the next question follows from
    last_answer: LastAnswer | None = None
    is_still: bool = False  # the robot was stopped, or failed, and must not move by itself again

    @property
    def is_test(self) -> bool:
        return self.kind not in ("lesson", "conversation")

    def keep(self, question: str, answer: str, is_private: bool = False) -> None:
        self.private += [len(self.answers)] * is_private
        self.questions[len(self.answers)] = question
        self.answers.append(answer)

    @property
    def answered(self) -> list[tuple[str, str]]:
        return [(self.questions.get(at, ""), answer) for at, answer in enumerate(self.answers)]


class Summary(BaseModel):
    lesson: str
    right: int = 0
    marked: int = 0
    words: list[str] = []
    missed: list[Choice] = []
    stars: int | None = None  # of a lesson that was finished
    has_new_star: bool = False
    corrections: list[Feedback] = []
    band: float | None = None
    interval: tuple[float, float] | None = None
    last_band: float | None = None
    withheld: str = ""  # why there is no band


class Skill(BaseModel):
    known: float
    lesson: str
    card: dict[str, Any] | None = None


class Memory(BaseModel):
    kind: str
    thing: str
    noted: str  # as the teacher reads it
    at: float
    is_asked: bool = False


class Pause(BaseModel):
    """A break, from a concern until the learner chooses to go on."""

    at: float
    last_at: float = 0.0  # when the learner last added to it
    task: str = ""
    answer: str = ""  # the words that began it, if they may be a long answer in a test


class Learner(BaseModel):
    id: str = Field(default_factory=lambda: secrets.token_hex(8))
    # Whoever shows this is the learner: it is what the QR card holds.
    key: str = Field(default_factory=lambda: secrets.token_urlsafe(18))
    name: str = Field(min_length=1, max_length=80)
    class_name: str = Field("", max_length=40)
    number: str = Field("", max_length=40)
    language: Language = "en"
    is_language_chosen: bool = False  # until it is, the learner's browser may choose it
    spelling: Spelling = "british"
    level: Level = "beginner"
    is_placed: bool = False
    belief: tuple[float, ...] = UNKNOWN_LEVEL  # the chance of each level
    group: Group = ""
    study_level: Level | None = None  # the level when the group was drawn, or the first after that
    assigned: list[str] = []
    finished: list[str] = []
    stars: dict[str, int] = {}  # the most that each lesson has earned
    slips: list[Slip] = []
    grammar: dict[str, Skill] = {}
    words: dict[str, Skill] = {}
    items_seen: list[str] = []
    memories: list[Memory] = []
    turns: int = 0
    active_at: float = 0.0
    session: Session | None = None
    summary: Summary | None = None
    pause: Pause | None = None
    # By the name under which they are assigned. A lesson waits here too, during a conversation.
    paused_tests: dict[str, Session] = {}

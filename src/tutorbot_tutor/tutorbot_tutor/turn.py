"""What a learner does in a turn, and what the tutor makes of it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tutorbot_english.assessment import Assessment
from tutorbot_runtime.steps import Step
from tutorbot_safeguarding.kinds import Kind
from tutorbot_tutor.learner import Feedback
from tutorbot_tutor.records.store import Draft

MAX_CHARACTERS = 6000


@dataclass(frozen=True)
class Turn:
    """`action` is as in the Teach service."""

    action: str
    text: str = ""
    confidence: float = 1.0
    lesson: str = ""
    has_robot: bool = False
    has_screen: bool = True
    steps: tuple[Step, ...] = ()
    cause: str = ""
    is_screened: bool = False
    concern: Kind | None = None
    at: float = 0.0
    is_at_robot: bool = False
    # Is given a reply's beginning if the rest will take a while. The whole reply has it too.
    say_first: Callable[[str], None] | None = None


@dataclass
class Response:
    said: list[str] = field(default_factory=list)
    source: str = "phrase"
    steps: list[Step] = field(default_factory=list)
    feedback: Feedback | None = None
    hint: str = ""
    is_aside: bool = False  # the learner did nothing, so the last feedback still stands
    has_moved_on: bool = False  # so the feedback is for the task before
    concern: Kind | None = None
    is_private: bool = False  # the turn was a concern, or followed one, and is for the teacher
    # For the record: the task that was answered, and an assessment with its occasion.
    lesson: str = ""
    asked: str = ""
    confirmed: str = ""  # the words that the learner's "yes" stands for
    is_right: bool | None = None
    is_right_on_retry: bool | None = None
    unsaid_errors: list[Feedback] = field(default_factory=list)  # a test corrects only at its end
    draft: Draft | None = None
    assessed: tuple[str, Assessment] | None = None

    @property
    def reply(self) -> str:
        return " ".join(filter(None, self.said))

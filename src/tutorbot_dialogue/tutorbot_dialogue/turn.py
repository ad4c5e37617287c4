"""One turn, from the moment that it is heard until its speech and motion are over."""

import time
from dataclasses import dataclass, field

from tutorbot_dialogue.conversation import Plan, Sentence
from tutorbot_dialogue.wording import Wording
from tutorbot_language.understanding import Decision
from tutorbot_safeguarding.kinds import Kind


@dataclass(eq=False)
class Turn:
    seat: str
    id: str
    began: float
    ended: float
    heard: Sentence
    wording: Wording
    # Whose conversation it belongs to. The robot's microphone is that of whoever has the robot.
    desk: str = ""
    # No turn is made of it unless it is a concern.
    is_overheard: bool = False
    # False if the matcher gave no instruction for it in time.
    is_matched: bool = True
    # An operator's, which must not count as the learner's answer.
    is_command_only: bool = False
    taken: float = field(default_factory=time.time)
    # Whether the classifier has read it, and what it found.
    is_screened: bool = False
    concern: Kind | None = None
    # Until it is known whether it is for the teacher, nothing is done about it or any later turn.
    is_held: bool = True
    is_confided: bool = False
    plan: Plan = field(default_factory=lambda: Plan(Decision.REJECT))
    replies: list[str] = field(default_factory=list)
    # The start of the tutor's reply, which was said while the rest was being written.
    begun: str = ""
    latency_ms: float = 0.0
    result: str = ""
    cause: str = ""
    is_moving: bool = False
    # A later turn of its desk has ended it, and does the talking.
    is_superseded: bool = False
    # Speech, motion and tutoring that have been asked for and have not ended.
    unfinished: int = 0

    def __post_init__(self) -> None:
        self.desk = self.seat or self.desk

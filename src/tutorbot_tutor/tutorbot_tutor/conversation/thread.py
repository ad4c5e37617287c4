"""What has been said in a conversation so far. It is kept in the task."""

from pydantic import BaseModel

from tutorbot_tutor.lesson import Level

# It stands for the learner's turn until they have said something on the subject.
GREETING = "Hello."

# The exchanges are cut back seldom, since the model must then read them all again.
_MOST_EXCHANGES, _KEPT_EXCHANGES, _MOST_QUESTIONS = 5, 2, 40


class Thread(BaseModel):
    level: Level = "beginner"
    heard: str = GREETING  # the last turn that gave something to ask about, mended
    idle: int = 0  # the turns since then
    exchanges: list[tuple[str, str]] = []  # before it: such a turn, and the question that it got
    questions: list[str] = []  # the robot's

    @property
    def learners_words(self) -> str:
        return " ".join([*(heard for heard, _ in self.exchanges), self.heard])

    @property
    def lead_up(self) -> tuple[str, str]:
        """The learner's turn before `heard`, and the question between them. Either may be empty."""
        earlier, asked = self.exchanges[-1] if self.exchanges else ("", "")
        return earlier * (earlier != GREETING), asked

    def hear(self, turn: str) -> None:
        self.exchanges += [(self.heard, question) for question in self.questions[-1:]]
        if len(self.exchanges) > _MOST_EXCHANGES:
            del self.exchanges[:-_KEPT_EXCHANGES]
        self.heard, self.idle = turn, 0

    def note(self, question: str) -> None:
        self.questions = [*self.questions, question][-_MOST_QUESTIONS:]

    def begin_again(self) -> None:
        self.heard, self.idle, self.exchanges = GREETING, 0, []

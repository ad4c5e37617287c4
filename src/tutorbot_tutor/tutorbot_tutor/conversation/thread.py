"""What has been said in a conversation so far. It is kept in the task."""

from pydantic import BaseModel

from tutorbot_tutor.lesson import Level

# It stands for the learner's turn until they have said something on the subject.
GREETING = "Hello."

# The exchanges are cut back seldom, since the model must then read them all again.
_MOST_EXCHANGES, _KEPT_EXCHANGES, _MOST_QUESTIONS = 5, 2, 40


class Thread(BaseModel):
    level: Level = "beginner"
    heard: str = GREETING  # the turn that is to be answered, mended
    # What the model is shown in its place, if the learner has since said nothing to go on.
    aside: str = ""
    begun: str = ""  # what the reply to it says before its question
    exchanges: list[tuple[str, str]] = []  # the learner's words, and the robot's
    questions: list[str] = []  # the robot's

    @property
    def learners_words(self) -> str:
        return " ".join([*(heard for heard, _ in self.exchanges), self.heard])

    @property
    def turn(self) -> str:
        return self.aside or self.heard

    def note(self, question: str) -> None:
        self.exchanges.append((self.turn, f"{self.begun} {question}".strip()))
        if len(self.exchanges) > _MOST_EXCHANGES:
            del self.exchanges[:-_KEPT_EXCHANGES]
        self.begun, self.questions = "", [*self.questions, question][-_MOST_QUESTIONS:]

    def begin_again(self) -> None:
        self.heard, self.aside, self.begun, self.exchanges = GREETING, "", "", []

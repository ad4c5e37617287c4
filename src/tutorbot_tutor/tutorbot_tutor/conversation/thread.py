"""What has been said in a conversation so far. It is kept in the task."""

from pydantic import BaseModel

from tutorbot_tutor.lesson import Level

# The exchanges are cut back seldom, since the model must then read them all again.
_MOST_EXCHANGES, _KEPT_EXCHANGES, _MOST_SENTENCES = 5, 2, 60


class Thread(BaseModel):
    level: Level = "beginner"
    heard: str = ""  # the turn that is to be answered, mended
    begun: str = ""  # what the reply to it says before its question
    exchanges: list[tuple[str, str]] = []  # the learner's words, and the robot's
    sentences: list[str] = []  # the robot's

    @property
    def learners_words(self) -> str:
        return " ".join([*(heard for heard, _ in self.exchanges), self.heard])

    @property
    def questions(self) -> list[str]:
        return [each for each in self.sentences if each.endswith("?")]

    def note(self, question: str) -> None:
        said, self.begun = list(filter(None, [self.begun, question])), ""
        self.exchanges.append((self.heard, " ".join(said)))
        if len(self.exchanges) > _MOST_EXCHANGES:
            del self.exchanges[:-_KEPT_EXCHANGES]
        self.sentences = [*self.sentences, *said][-_MOST_SENTENCES:]

    def begin_again(self) -> None:
        self.heard, self.begun, self.exchanges = "Hello.", "", []

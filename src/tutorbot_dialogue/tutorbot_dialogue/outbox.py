"""Keeps each concern until the tutor has stored it."""

from collections import deque
from collections.abc import Callable

from tutorbot_dialogue.turn import Turn
from tutorbot_dialogue.turn_taker import Confided

Send = Callable[[Turn, Callable[[Confided], None]], None]


class Outbox:
    def __init__(self, send: Send) -> None:
        self._send = send
        self.unstored: deque[Turn] = deque()
        self._is_retrying = False

    def add(self, turn: Turn, then: Callable[[Confided], None]) -> None:
        def sent(outcome: Confided) -> None:
            if outcome is Confided.NOT_STORED:
                self.unstored.append(turn)
            then(outcome)

        # The tutor knows words for what they are only after the concern that they follow.
        if any(each.desk == turn.desk for each in self.unstored):
            sent(Confided.NOT_STORED)
        else:
            self._send(turn, sent)

    def retry(self) -> None:
        def sent(outcome: Confided) -> None:
            self._is_retrying = False
            if outcome is not Confided.NOT_STORED:
                self.unstored.popleft()
                self.retry()

        if self.unstored and not self._is_retrying:
            self._is_retrying = True
            self._send(self.unstored[0], sent)

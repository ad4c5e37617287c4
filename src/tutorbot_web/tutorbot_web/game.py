"""The class's game: the robot makes a gesture, and every tablet says what it did.

It lives on the server's event loop. Nothing of it is stored, and it shows nobody's name.
"""

import uuid
from random import Random

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.steps import Step
from tutorbot_web.hub import OPERATOR, Hub
from tutorbot_web.stack import Event, Stack

_CHOICES = 3


class Game:
    """Its `phase` is off, ready, watching, answering or revealed."""

    def __init__(self, hub: Hub, stack: Stack, rng: Random | None = None) -> None:
        self._hub, self._stack, self._rng = hub, stack, rng or Random()
        self.phase = "off"
        self._gestures: list[Event] = []
        self._unused: list[Event] = []
        self._choices: list[Event] = []
        self._answers: dict[str, int] = {}
        self._turn = self._problem = self._lender = ""
        self._right = self._round = self._score = 0

    async def begin(self) -> None:
        gestures, lender = await self._stack.records("gestures"), self._hub.robot_seat
        if len(gestures) < _CHOICES:
            raise UserError(f"The game needs {_CHOICES} gestures among tutor.yaml's actions.")
        if lender and self.phase == "off":
            await self._stack.give_robot("")
        if self.phase != "off":
            raise UserError("The game is open on another page.")
        self.phase, self._gestures, self._unused, self._problem = "ready", gestures, [], ""
        self._round, self._score, self._lender = 0, 0, lender
        self._show()

    async def end(self) -> None:
        self.phase = "off"
        self._show()
        if self._lender and not self._hub.robot_seat:
            await self._stack.give_robot(self._lender)

    def move(self, move: str) -> None:
        """The teacher's. One that does not fit, such as a double click's second, is ignored."""
        if move == "next" and self.phase in ("ready", "revealed"):
            self._set_round()
            self._perform()
        elif move == "again" and self.phase == "answering":
            self._perform()
        elif move == "reveal" and self.phase == "answering":
            self.phase = "revealed"
            self._score += sum(each == self._right for each in self._answers.values())
            self._stack.say(f"The answer is: {self._choices[self._right]['text']}")
        self._show()

    def note_outcome(self, turn: str, result: str, cause: str, reply: str) -> None:
        if turn != self._turn or self.phase != "watching":
            return
        if result == "done":
            self.phase = "answering"
            choices = (f"{at}: {each['text']}" for at, each in enumerate(self._choices, 1))
            self._stack.say(f"What did I do? {' '.join(choices)}")
        else:
            self.phase, self._round = "ready", self._round - 1
            is_busy = cause == "in_lesson"
            busy = "Whoever has the robot is in a lesson: end it on the Operator page."
            self._problem = busy if is_busy else reply or "The robot did not finish."
        self._show()

    def answer(self, seat: str, choice: int) -> None:
        """A learner may change their mind until the answer is shown."""
        if self.phase == "answering" and 0 <= choice < len(self._choices):
            self._answers[seat] = choice
            self.show_to(seat)
            self.show_to(OPERATOR)

    def show_to(self, audience: str) -> None:
        is_asked, is_revealed = self.phase in ("answering", "revealed"), self.phase == "revealed"
        choices = [{"text": e["text"], "picture": e["picture"]} for e in self._choices] * is_asked
        event: Event = {"type": "game", "phase": self.phase, "choices": choices}
        event |= {"right": self._right if is_revealed else None}
        if audience == OPERATOR:
            given = list(self._answers.values())
            counts = [given.count(at) for at in range(len(choices))] * is_revealed
            event |= {"round": self._round, "score": self._score, "problem": self._problem}
            event |= {"answered": len(given), "players": len(self._hub.seats), "counts": counts}
        else:
            event |= {"chosen": self._answers.get(audience)}
        self._hub.send(audience, event)

    def _set_round(self) -> None:
        """No gesture comes again until all have come."""
        self._unused = self._unused or self._rng.sample(self._gestures, len(self._gestures))
        done = self._unused.pop()
        others = [each for each in self._gestures if each is not done]
        self._choices = self._rng.sample(others, _CHOICES - 1)
        self._right = self._rng.randrange(_CHOICES)
        self._choices.insert(self._right, done)
        self._round, self._answers = self._round + 1, {}

    def _perform(self) -> None:
        self.phase, self._turn, self._problem = "watching", uuid.uuid4().hex, ""
        steps = [Step(**each) for each in self._choices[self._right]["steps"]]
        self._stack.say("Watch me!")
        self._stack.perform(self._turn, steps)

    def _show(self) -> None:
        for audience in (*self._hub.seats, OPERATOR):
            self.show_to(audience)

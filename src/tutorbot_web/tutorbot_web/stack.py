"""What the pages need of the other nodes."""

from collections.abc import Sequence
from typing import Any, Protocol

from tutorbot_runtime.steps import Step

Event = dict[str, Any]


class Stack(Protocol):
    """A failure that the user should hear of is a UserError."""

    async def records(self, operation: str, **arguments: object) -> Any: ...

    async def lesson_state(self, seat: str) -> None:
        """Asks the tutor to publish it."""

    def type_text(self, seat: str, turn: str, text: str) -> None:
        """The empty seat is the operator's."""

    def overhear(self, seat: str, turn: str, text: str) -> None:
        """Has text that was refused read for a concern, and for nothing else."""

    def control_lesson(self, seat: str, turn: str, action: str, lesson: str) -> None: ...

    def perform(self, turn: str, steps: Sequence[Step]) -> None:
        """As the operator, and without the robot's saying what it will do."""

    def say(self, text: str) -> None: ...

    def send_audio(
        self, seat: str, turn: str, rate: int, samples: bytes, is_last: bool
    ) -> None: ...

    def stop(self) -> None: ...

    async def give_robot(self, seat: str) -> None: ...

    def offer_robot(self, seat: str) -> None:
        """It stays with a learner whom the teacher has given it."""

    def health(self) -> Event: ...

    def scene(self) -> list[Event]: ...

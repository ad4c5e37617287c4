"""What the reader needs of a ranker. It imports no model."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from tutorbot_language.catalogue import Form


@dataclass(frozen=True)
class Thresholds:
    """Below `ask` a sentence is like no example. Acting takes `act`, or `high`, and a `margin`."""

    ask: float = 0.25
    act: float = 0.38
    high: float = 0.55
    margin: float = 0.04


class Ranker(Protocol):
    def scores(self, text: str) -> Mapping[Form, float]: ...

    def thresholds(self, form: Form) -> Thresholds: ...

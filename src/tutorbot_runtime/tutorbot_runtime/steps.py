"""The unit of work that passes from the matcher through dialogue to motion."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Step:
    intent: str
    slots: Mapping[str, str | float] = field(default_factory=dict)

    def __str__(self) -> str:
        arguments = ", ".join(f"{name}={value}" for name, value in self.slots.items())
        return f"{self.intent}({arguments})"

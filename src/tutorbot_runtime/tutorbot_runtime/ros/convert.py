"""Conversions between messages and the values that cores use."""

import re
import time
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from builtin_interfaces.msg import Time

from tutorbot_interfaces import msg
from tutorbot_runtime.steps import Step

_CLOCK_TRUSTED_S = 0.5
_NUMBER = re.compile(r"-?\d+(\.\d+)?(e[-+]?\d+)?")


def to_time(seconds: float) -> Time:
    return Time(sec=int(seconds), nanosec=int(seconds % 1 * 1e9))


def from_time(stamp: Time) -> float:
    return float(stamp.sec + stamp.nanosec / 1e9)


def sent_at(info: Mapping[str, Any], waiting_since: Callable[[float], float] = float) -> float:
    """When a message was published, however long it then waited, and whatever clock is wrong."""
    received = info["received_timestamp"] / 1e9 or time.time()
    earliest = waiting_since(received) - _CLOCK_TRUSTED_S
    return float(min(received, max(info["source_timestamp"] / 1e9, earliest)))


def typed(seat: str, turn: str, text: str, when: float) -> msg.Utterance:
    at, text = to_time(when), text.replace("\0", " ")
    return msg.Utterance(
        began=at, ended=at, seat=seat, turn=turn, text=text, confidence=1.0, is_final=True
    )


def to_steps(steps: Iterable[Step]) -> list[msg.Step]:
    return [
        msg.Step(
            intent=step.intent,
            slots=[msg.Slot(name=name, value=str(value)) for name, value in step.slots.items()],
        )
        for step in steps
    ]


def from_steps(messages: Iterable[msg.Step]) -> tuple[Step, ...]:
    return tuple(
        Step(message.intent, {slot.name: _slot_value(slot) for slot in message.slots})
        for message in messages
    )


def _slot_value(slot: msg.Slot) -> str | float:
    # A teacher may well call a lesson "3".
    is_number = slot.name != "lesson" and _NUMBER.fullmatch(slot.value)
    return float(slot.value) if is_number else str(slot.value)

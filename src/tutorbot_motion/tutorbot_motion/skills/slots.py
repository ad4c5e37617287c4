"""Reads a step's slots, any of which may be absent or senseless."""

import math
from collections.abc import Mapping

from tutorbot_motion.config.room import Room
from tutorbot_motion.refusals import Cause, Refusal

Slots = Mapping[str, str | float]


def word(slots: Slots, name: str) -> str:
    return str(slots.get(name, ""))


def amount(slots: Slots, name: str, default: float) -> float:
    try:
        value = float(word(slots, name) or default)
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise Refusal(Cause.BAD_AMOUNT, detail=f"{name} is {slots[name]}")
    return value


def known(room: Room, name: str) -> str:
    if not name:
        raise Refusal(Cause.WHICH_TARGET)
    if not room.knows(name):
        raise Refusal(Cause.UNKNOWN_THING, name)
    return name


def liftable(room: Room, name: str) -> str:
    if not name:
        raise Refusal(Cause.WHICH_OBJECT)
    if known(room, name) not in room.objects:
        raise Refusal(Cause.CANNOT_LIFT, name)
    return name

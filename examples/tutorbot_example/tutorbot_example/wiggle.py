"""A skill: the robot turns a little each way, and ends as it began."""

import math

from tutorbot_motion.actor import Actor
from tutorbot_motion.refusals import Cause, Refusal
from tutorbot_motion.skills import skill
from tutorbot_motion.skills.slots import Slots, amount
from tutorbot_motion.skills.travel import turn_by

WIDEST_DEG = 45


@skill("angle_deg")
def wiggle(actor: Actor, slots: Slots) -> None:
    angle_deg = amount(slots, "angle_deg", default=15)
    if abs(angle_deg) > WIDEST_DEG:
        raise Refusal(Cause.BAD_AMOUNT, detail=f"angle_deg is over {WIDEST_DEG}")
    for share in (1, -2, 1):
        turn_by(actor, math.radians(share * angle_deg))

"""Going to a place, moving by a distance and turning by an angle."""

import math

import numpy as np

from tutorbot_motion.actor import Actor
from tutorbot_motion.geometry import Array, Pose
from tutorbot_motion.navigation.floor_plan import WALL
from tutorbot_motion.refusals import Cause, Refusal
from tutorbot_motion.skills import skill
from tutorbot_motion.skills.slots import Slots, amount, known, word

DEFAULT_DISTANCE_M = 0.5
MAX_TURN_DEG = 720
_END_GAP_M = 0.06


@skill("target", "object")
def go_to(actor: Actor, slots: Slots) -> None:
    name = known(actor.room, word(slots, "target") or word(slots, "object"))
    if place := actor.room.places.get(name):
        faced = place.at if place.stand else actor.room.learner
        actor.drive_to([Pose(*spot).facing(faced) for spot in place.spots])
        return
    situation = actor.observe()
    if name not in situation.held:
        target = situation.locate(name)
        for distance_m in (0.6, 0.75, 1.0):
            if actor.ways_to(ring := around(target, distance_m)):
                break
        actor.drive_to(ring)


@skill("direction", "distance_m")
def move(actor: Actor, slots: Slots) -> None:
    sign = {"": 1, "forward": 1, "backward": -1}.get(word(slots, "direction"))
    if sign is None:
        raise Refusal(Cause.WHICH_TARGET, detail="the direction is forward or backward")
    straight(actor, sign * amount(slots, "distance_m", DEFAULT_DISTANCE_M))


def straight(actor: Actor, distance_m: float) -> None:
    start = actor.sensors.base
    end = start.ahead(distance_m).xy
    inside = actor.room.walls.enclose(*end)
    solid = actor.floor_plan().in_the_way(start.xy, end, _END_GAP_M) if inside else WALL
    if solid:
        raise Refusal(Cause.BEYOND_ROOM) if solid == WALL else Refusal(Cause.BLOCKED, solid)
    if abs(distance_m) > 0.005:
        actor.tuck()
        actor.announce("driving")
        driver = actor.driver()
        driver.follow(np.array([start.xy, end]), backward=distance_m < 0)
        driver.face(start.yaw)


@skill("direction", "angle_deg")
def turn(actor: Actor, slots: Slots) -> None:
    ways = {"": (1, 90), "left": (1, 90), "right": (-1, 90), "around": (1, 180)}
    if word(slots, "direction") not in ways:
        raise Refusal(Cause.WHICH_TARGET, detail="the direction is left, right or around")
    sign, default_deg = ways[word(slots, "direction")]
    angle_deg = amount(slots, "angle_deg", default_deg)
    if abs(angle_deg) > MAX_TURN_DEG:
        raise Refusal(Cause.BAD_AMOUNT, detail=f"angle_deg is over {MAX_TURN_DEG}")
    turn_by(actor, sign * math.radians(angle_deg))


def turn_by(actor: Actor, angle: float) -> None:
    actor.tuck()
    actor.announce("turning")
    actor.driver().turn(angle)


def around(target: Array, distance_m: float) -> list[Pose]:
    """Poses that face the target from every side."""
    headings = np.linspace(-math.pi, math.pi, 16, endpoint=False)
    return [Pose.at(target, heading).ahead(-distance_m) for heading in headings]

"""Opens and closes a drawer by its handle."""

from dataclasses import replace

import numpy as np

from tutorbot_motion.actor import Actor
from tutorbot_motion.arms.planner import CLOSE_MARGIN_M, HOVER_M, Grip, no_room
from tutorbot_motion.geometry import UP, Frame
from tutorbot_motion.navigation.floor_plan import STANDING_GAP_M
from tutorbot_motion.refusals import Cause, Refusal
from tutorbot_motion.situation import Situation
from tutorbot_motion.skills import skill
from tutorbot_motion.skills.reaching import Reach, go_down, plan_reach, withdrawal
from tutorbot_motion.skills.slots import Slots, known, word

_DONE_WITHIN_M = 0.02
_HANDLE_OPENING_M = 0.06
# The fingers cage the bar without pinching it, so that the arm and the runners do not fight.
_HANDLE_CAGED_M = 0.024
_SLIDING_SPEED = 0.5
_TRIES = 2


@skill("target", "object")
def open_(actor: Actor, slots: Slots) -> None:
    pull_out(actor, _named(actor, slots))


@skill("target", "object")
def close(actor: Actor, slots: Slots) -> None:
    name = _named(actor, slots)
    situation, drawer = actor.observe(), actor.room.drawers[name]
    for thing in situation.loose:
        sticks_out = situation.top_m(thing) > drawer.closed[2] + drawer.tray[2] / 2 + 0.015
        if situation.drawer_with(thing) == name and sticks_out:
            raise Refusal(Cause.DRAWER_JAMMED, name, f"{thing} sticks out")
    _slide(actor, name, 0.0)


def pull_out(actor: Actor, name: str) -> None:
    _slide(actor, name, actor.room.drawers[name].travel_m)


def _named(actor: Actor, slots: Slots) -> str:
    name = word(slots, "target") or word(slots, "object")
    if not name and len(actor.room.drawers) == 1:
        return next(iter(actor.room.drawers))
    if known(actor.room, name) not in actor.room.drawers:
        raise Refusal(Cause.CANNOT_OPEN, name)
    return name


def _slide(actor: Actor, name: str, opening_m: float) -> None:
    drawer = actor.room.drawers[name]
    clear_m = drawer.handle[0] + actor.robot.base.radius_m + STANDING_GAP_M + 0.02
    for tries_left in range(_TRIES, -1, -1):
        situation = actor.observe()
        if abs(situation.opening_m(name) - opening_m) < _DONE_WITHIN_M:
            return
        if not tries_left:
            raise Refusal(Cause.DRAWER_JAMMED, name)
        if not situation.free_arms(actor.robot):
            raise Refusal(Cause.HANDS_FULL)
        furthest_m = max(drawer.travel_m, situation.opening_m(name))
        actor.drive_to([drawer.pose(furthest_m + clear_m).facing(drawer.closed)])
        situation = actor.observe()
        reach = plan_reach(actor, situation, _grips(actor, situation, name), ())
        if not reach:
            raise Refusal(Cause.OUT_OF_REACH, name)
        _draw(actor, reach, name, opening_m)


def _grips(actor: Actor, situation: Situation, name: str) -> list[Grip]:
    drawer = actor.room.drawers[name]
    pose = drawer.pose(situation.opening_m(name))
    return [
        Grip(
            arm,
            np.array([*handle, drawer.closed[2] + drawer.handle[1]]),
            pose.yaw,
            _HANDLE_OPENING_M,
        )
        for arm in situation.free_arms(actor.robot)
        for handle in [pose.outer([drawer.handle[0], -0.35 * arm.easy_reach_m[1]])]
    ]


def _draw(actor: Actor, reach: Reach, name: str, opening_m: float) -> None:
    arms, situation, grip = actor.arms, reach.situation, reach.grip
    drawer = actor.room.drawers[name]
    shift = drawer.pose(0).rotation[:, 0] * (opening_m - situation.opening_m(name))
    closed = actor.kinematics.with_gap(reach.descent[-1], grip.arm, _HANDLE_CAGED_M)
    moved = replace(grip, position=grip.position + shift)
    slide = arms.line(situation.base, closed, grip, shift, arms.rough(situation.base, moved))
    opened = actor.kinematics.with_gap((slide or [closed])[-1], grip.arm, grip.opening_m)
    ascent = arms.line(situation.base, opened, moved, HOVER_M * UP)
    if not slide or not ascent:
        raise Refusal(Cause.OUT_OF_REACH, name)
    carried = [name, *(thing for thing in situation.loose if situation.drawer_with(thing) == name)]
    if obstacle := arms.collisions.obstacle(situation, slide + ascent, carried, CLOSE_MARGIN_M):
        raise no_room(obstacle)
    things = {
        thing: Frame(frame.position + shift * (thing in carried), frame.rotation)
        for thing, frame in situation.things.items()
    }
    leaving = withdrawal(actor, replace(situation, things=things), ascent)

    actor.announce("reaching")
    go_down(actor, reach, [reach.descent[-1], closed])
    actor.announce("opening" if opening_m else "closing")
    try:
        actor.body.play([slide], _SLIDING_SPEED)
    except Refusal as refusal:
        if refusal.cause == Cause.STUCK:
            raise Refusal(Cause.DRAWER_JAMMED, name, refusal.detail) from refusal
        raise
    actor.body.play([[slide[-1], opened], *leaving])

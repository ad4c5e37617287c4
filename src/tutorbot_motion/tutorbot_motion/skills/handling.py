"""Picking up and putting down, each of which can need the other first."""

from dataclasses import replace

import numpy as np

from tutorbot_motion.actor import Actor
from tutorbot_motion.geometry import Array
from tutorbot_motion.refusals import Cause, Refusal
from tutorbot_motion.situation import Situation
from tutorbot_motion.skills import grips, skill
from tutorbot_motion.skills.drawer import pull_out
from tutorbot_motion.skills.reaching import Reach, get_within_reach, go_down, withdrawal
from tutorbot_motion.skills.slots import Slots, known, liftable, word

TRIES = 3


@skill("target", "object")
def pick(actor: Actor, slots: Slots) -> None:
    _pick(actor, liftable(actor.room, word(slots, "object") or word(slots, "target")))


@skill("target", "object", lets_go=True)
def place(actor: Actor, slots: Slots) -> None:
    room, held = actor.room, actor.observe().held
    name, target = word(slots, "object"), word(slots, "target")
    if name:
        liftable(room, name)
    if name not in held and not (name and target):
        if name and held:
            raise Refusal(Cause.NOT_HOLDING, name)
        if not held:
            raise Refusal(Cause.NOTHING_IN_HAND, name)
        candidates = [thing for thing in held if thing != target] or list(held)
        name = actor.last_picked if actor.last_picked in candidates else candidates[0]
    target = known(room, target) if target else _default_surface(actor)
    surface = target in room.furniture and room.furniture[target].surface
    if target == name or not (surface or target in room.tracked):
        raise Refusal(Cause.CANNOT_PUT_THERE, target)
    _place(actor, name, target)


def _default_surface(actor: Actor) -> str:
    for name, piece in actor.room.furniture.items():
        if piece.surface:
            return name
    raise Refusal(Cause.WHICH_TARGET)


def _pick(actor: Actor, name: str) -> None:
    for tries_left in range(TRIES, -1, -1):
        situation = actor.observe()
        if name in situation.held:
            actor.last_picked = name
            # A stop can leave the object gripped but not yet lifted.
            actor.tuck()
            return
        if not tries_left:
            raise Refusal(Cause.GRASP_FAILED, name)
        if not situation.free_arms(actor.robot):
            raise Refusal(Cause.HANDS_FULL)
        _uncover(actor, name)
        reach = get_within_reach(
            actor, name, lambda s: grips.on_object(s, actor.robot, name), [name]
        )
        _take(actor, reach, name)


def _take(actor: Actor, reach: Reach, name: str) -> None:
    """Closes the fingers where the object was seen, and withdraws with or without it."""
    arm, down = reach.grip.arm, reach.descent[-1]
    closed = actor.kinematics.with_gap(down, arm, actor.room.objects[name].width_m - arm.squeeze_m)
    actor.let_go(arm)
    actor.announce("reaching")
    go_down(actor, reach, [down, closed])
    situation = actor.observe()
    actor.secure(situation.held)
    ascent = [actor.arms.pressing(situation, posture) for posture in reach.descent[::-1]]
    leaving = withdrawal(actor, situation, ascent)
    actor.announce("lifting" if name in situation.held else "missed")
    actor.body.play([[closed, ascent[0]], *leaving])


def _uncover(actor: Actor, name: str) -> None:
    """Opens the drawer that the object is in, and moves whatever lies on it."""
    if drawer := actor.observe().drawer_with(name):
        pull_out(actor, drawer)
    if above := actor.observe().lying_on(name):
        _place(actor, above, _default_surface(actor))


def _place(actor: Actor, name: str, target: str) -> None:
    situation = actor.observe()
    in_hand, free_hands = name in situation.held, len(situation.free_arms(actor.robot))
    if target in situation.held:
        _place(actor, target, _default_surface(actor))
    elif not in_hand and _is_already_there(situation, name, target):
        return
    elif not in_hand and not free_hands:
        raise Refusal(Cause.HANDS_FULL)
    elif target in actor.room.objects:
        if not in_hand:
            _uncover(actor, name)
        _uncover(actor, target)
    elif target in actor.room.drawers:
        if free_hands > 1:
            # The other hand can open the drawer, which saves a walk.
            _pick(actor, name)
        pull_out(actor, target)
    _pick(actor, name)

    reach = get_within_reach(actor, target, lambda s: grips.to_set_down(s, name, target), ())
    situation, grip = reach.situation, reach.grip
    hand = actor.kinematics.frame(grip.arm.grip_link, reach.descent[-1], situation.base)
    released = replace(
        situation,
        held={thing: grasp for thing, grasp in situation.held.items() if thing != name},
        things={**situation.things, name: hand.then(situation.held[name].in_hand)},
    )
    ascent = [actor.kinematics.with_gap(p, grip.arm, grip.opening_m) for p in reach.descent[::-1]]
    leaving = withdrawal(actor, released, ascent)
    actor.announce("placing")
    go_down(actor, reach)
    actor.announce("releasing")
    actor.let_go(grip.arm)
    actor.body.play([[reach.descent[-1], ascent[0]], *leaving])
    if not _rests_at(actor.observe(), name, grip.position):
        raise Refusal(Cause.DROPPED, name)


def _is_already_there(situation: Situation, name: str, target: str) -> bool:
    """Not for a surface: there the learner should still see the robot do it."""
    if target in situation.room.objects:
        return situation.lying_on(target) == name
    return situation.drawer_with(name) == target


def _rests_at(situation: Situation, name: str, position: Array) -> bool:
    miss = situation.frame(name).position - position
    return name not in situation.held and np.hypot(*miss[:2]) < 0.025 and abs(miss[2]) < 0.015

"""Finds the skill, gesture or sequence that a step names."""

from collections.abc import Callable

from tutorbot_motion.actor import Actor
from tutorbot_motion.refusals import Cause, Refusal
from tutorbot_motion.skills import attention, drawer, handling, travel
from tutorbot_motion.skills.gesture import perform_gesture
from tutorbot_motion.skills.slots import Slots, word
from tutorbot_runtime.steps import Step

SKILLS: dict[str, Callable[[Actor, Slots], None]] = {
    "go_to": travel.go_to,
    "move": travel.move,
    "turn": travel.turn,
    "look_at": attention.look_at,
    "point_at": attention.point_at,
    "pick": handling.pick,
    "place": handling.place,
    "open": drawer.open_,
    "close": drawer.close,
}

_ON_SHOW_S = 1.0


def carry_out(actor: Actor, step: Step) -> None:
    name = word(step.slots, "name") if step.intent == "gesture" else step.intent
    if not name:
        raise Refusal(Cause.WHICH_TARGET)
    if name == "stop":
        return
    is_skill = step.intent in SKILLS
    if not is_skill and name in actor.gestures.sequences:
        for part in actor.gestures.sequences[name]:
            carry_out(actor, part.step)
        return
    if not is_skill and name not in actor.gestures.gestures:
        raise Refusal(Cause.UNKNOWN_SKILL, name)
    if (name if is_skill else "gesture") not in actor.robot.skills:
        raise Refusal(Cause.NOT_ABLE, name)

    if actor.lingering:
        # The pose of the step before would otherwise be gone before anybody saw it.
        actor.body.wait_until(
            lambda: actor.senses.now_s > actor.body.moved_until_s + _ON_SHOW_S, _ON_SHOW_S
        )
        actor.lingering = False
    situation = actor.observe()
    actor.secure(held := situation.held)
    if is_skill:
        SKILLS[name](actor, step.slots)
    else:
        perform_gesture(actor, situation, name)
    actor.body.finish()
    if held and name != "place" and (lost := set(held) - set(actor.observe().held)):
        raise Refusal(Cause.DROPPED, min(lost))

"""Finds the skill, gesture, sequence or action server that a step names, and runs it."""

import math
from collections.abc import Collection

from tutorbot_motion.actor import Actor
from tutorbot_motion.config.gestures import Gestures
from tutorbot_motion.config.robot import Robot
from tutorbot_motion.refusals import Cause, Refusal
from tutorbot_motion.skills import SKILLS
from tutorbot_motion.skills.slots import word
from tutorbot_runtime.steps import Step

_ON_SHOW_S = 1.0


def expanded(step: Step, robot: Robot, gestures: Gestures) -> list[Step]:
    """The steps that it stands for, each of a skill or a server. Refuses what cannot be done."""
    if step.intent == "stop":
        return []
    if step.intent in robot.servers:
        return [step]
    is_named = step.intent == "gesture"
    if not is_named and step.intent in SKILLS.names:
        _check_able(robot, step.intent, step.intent)
        _check_slots(step, SKILLS.load(step.intent).slots)
        return [step]
    name = word(step.slots, "name") if is_named else step.intent
    if name and name not in {*gestures.sequences, *gestures.gestures}:
        raise Refusal(Cause.UNKNOWN_SKILL, name)
    _check_slots(step, ["name"] * is_named)
    if not name:
        raise Refusal(Cause.WHICH_TARGET)
    if name in gestures.sequences:
        parts = gestures.sequences[name]
        return [each for part in parts for each in expanded(part.step, robot, gestures)]
    _check_able(robot, "gesture", name)
    return [Step("gesture", {"name": name})]


def carry_out(actor: Actor, step: Step) -> None:
    """One of the steps that `expanded` gives."""
    if actor.lingering:
        # The pose of the step before would otherwise be gone before anybody saw it.
        actor.body.wait_until(
            lambda: actor.sensors.now_s > actor.body.moved_until_s + _ON_SHOW_S, _ON_SHOW_S
        )
        actor.lingering = False
    actor.secure(held := actor.observe().held)
    if step.intent in actor.robot.servers:
        _delegate(actor, step)
        return
    skill = SKILLS.load(step.intent)
    skill.run(actor, step.slots)
    actor.body.finish()
    if held and not skill.lets_go and (lost := set(held) - set(actor.observe().held)):
        raise Refusal(Cause.DROPPED, min(lost))


def _delegate(actor: Actor, step: Step) -> None:
    server = actor.servers[step.intent]
    actor.body.check()
    actor.announce("delegating")
    outcome = server.send(step)
    try:
        actor.body.wait_until(outcome.done, math.inf)
    except Refusal:
        server.cancel()
        raise
    outcome.result()
    # The server may have moved the robot.
    actor.body.get_bearings()


def _check_able(robot: Robot, skill: str, subject: str) -> None:
    if skill not in robot.skills:
        raise Refusal(Cause.NOT_ABLE, subject, f"the robot's file does not list the skill {skill}")


def _check_slots(step: Step, known: Collection[str]) -> None:
    """Ignoring a slot would move the robot by its default."""
    if unknown := step.slots.keys() - known:
        takes = ", ".join(known) or "no slots"
        raise Refusal(Cause.UNKNOWN_SLOT, min(unknown), f"{step.intent} takes {takes}")

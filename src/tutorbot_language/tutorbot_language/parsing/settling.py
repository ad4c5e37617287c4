"""Turns a reading into steps, or into the one question that would settle them."""

from collections import defaultdict

from tutorbot_language.catalogue import Catalogue, SlotType
from tutorbot_language.parsing.drafts import ADDING, SUBORDINATING, Draft, Part
from tutorbot_language.parsing.plans import MAX_STEPS, Plan, Planner
from tutorbot_language.parsing.sequence import check_mood, ordered
from tutorbot_language.understanding import STOP, Cause, Clarification, Refusal, Verdict
from tutorbot_runtime.steps import Step

STOPPED = Verdict(Cause.STOP, "a request to stop", (Step(STOP),))

_JOINING = ADDING | SUBORDINATING | {"but_first"}


def settle(draft: Draft, catalogue: Catalogue) -> Verdict:
    try:
        return _settle(_without_complaints(draft), catalogue)
    except Refusal as refusal:
        return refusal.verdict


def _settle(draft: Draft, catalogue: Catalogue) -> Verdict:
    wanted = [part for part in draft.parts if part.role == "do"]
    if not wanted:
        if any(part.role in ("dont", "excluded") for part in draft.parts):
            raise Refusal(Cause.NEGATED, "this says what not to do")
        raise Refusal(Cause.NOT_A_REQUEST, "this is a remark")
    moves = [catalogue.moves(part.clause.form.intent) for part in wanted if part.clause]
    # "What was that?" is a question, and a request too.
    is_request = check_mood(draft) or not any(moves)
    if any(map(_is_urgent, wanted, range(len(wanted)))):
        return STOPPED
    if any(part.remark and part.remark.is_name for part in draft.parts):
        raise Refusal(Cause.NOT_A_REQUEST, "this seems to be said to someone else")
    order, is_order_sure = ordered(wanted)
    planner, plans = Planner(catalogue), defaultdict(list)
    for part in draft.parts:
        plans[part.role].append(planner.plans(part))
    todo: list[Plan] = []
    for position in order:
        _append(todo, plans["do"][position], wanted[position], moves[position])
    if len(todo) > MAX_STEPS:
        raise Refusal(Cause.TOO_LONG, f"more than the limit of {MAX_STEPS} steps")
    for position, plan in enumerate(todo):
        if order != sorted(order):
            planner.resolve_ahead(plan, todo[:position])
        for ban in (each for bans in plans["dont"] + plans["excluded"] for each in bans):
            plan.respect(ban)
    return _decide(todo, is_request and is_order_sure and _is_plain(draft, wanted, moves, todo))


def _is_plain(draft: Draft, wanted: list[Part], moves: list[bool], todo: list[Plan]) -> bool:
    if draft.doubtful or any(part.clause and part.clause.doubtful for part in draft.parts):
        return False
    # "Listen and repeat. Open the drawer." is not two requests.
    neighbours = zip(wanted[1:], moves, moves[1:], strict=False)
    if any(before != after and not part.lead & _JOINING for part, before, after in neighbours):
        return False
    free = [part.remark for part in draft.parts if part.remark and part.remark.is_free]
    if not free or not any(moves):
        return True
    # After "my bag is heavy", "put it on the table" is not about what the robot holds.
    return all(remark.is_sure for remark in free) and not any(
        slot.implied and slot.name not in plan.step().slots
        for plan in todo
        if plan.step().slots
        for slot in plan.form.slots.values()
    )


def _append(todo: list[Plan], new: list[Plan], part: Part, moves: bool) -> None:
    """Saying the same thing again in other words does not ask for it twice."""
    new = new if moves else new[:1]
    if todo and len(new) == 1 and not (moves and part.lead & (_JOINING - {"purpose"})):
        if new[0].includes(todo[-1]):
            todo.pop()
        elif todo[-1].includes(new[0]):
            return
    todo += new


def _decide(plans: list[Plan], is_sure: bool) -> Verdict:
    steps = tuple(plan.step() for plan in plans)
    doubts = [
        (position, slot, plan.slots.get(slot.name))
        for position, plan in enumerate(plans)
        for slot in plan.form.slots.values()
        if slot.name not in steps[position].slots and _needs_asking(slot, plan, plans[:position])
    ]
    # Dialogue finds a missing required slot by itself, so the question goes to any other.
    hidden = [doubt for doubt in doubts if not doubt[1].required]
    if len(hidden) + (not is_sure) > 1:
        raise Refusal(Cause.TOO_VAGUE, "more is unclear than one question can settle")
    if not is_sure:
        reason = "the wording leaves a doubt that this is what is wanted"
        return Verdict(Cause.UNSURE, reason, clarification=Clarification(steps))
    if not doubts:
        return Verdict(Cause.UNDERSTOOD, "every word is accounted for", steps)
    position, slot, mention = (hidden or doubts)[0]
    options = (mention and mention.options) or slot.values
    reference = mention.reference if mention else ""
    if reference:
        cause, reason = Cause.REFERENCE, f"nothing in the sentence says which {slot.name}"
    elif mention:
        cause, reason = Cause.AMBIGUOUS, f"the {slot.name} could be {' or '.join(options)}"
    else:
        cause, reason = Cause.MISSING_SLOT, f"{steps[position].intent} needs its {slot.name}"
    question = Clarification(steps, position, slot.name, options, reference)
    return Verdict(cause, reason, clarification=question)


def _needs_asking(slot: SlotType, plan: Plan, before: list[Plan]) -> bool:
    mention = plan.slots.get(slot.name)
    if mention is None:
        return slot.required
    # In "pick up the cube and put it down", the second step takes whatever the first one took.
    is_carried = any(each.slots.get(slot.name) is mention for each in before)
    return not (slot.implied and (is_carried or mention.reference == "it"))


def _without_complaints(draft: Draft) -> Draft:
    """In "you talk too fast, say it again" and "wait, turn left", only the second part is asked."""
    direct = [
        at
        for at, part in enumerate(draft.parts)
        if part.role == "do" and part.clause and not part.clause.form.is_indirect
    ]
    kept = []
    for at, part in enumerate(draft.parts):
        form = part.clause and part.clause.form
        if not (direct and form and form.is_indirect) or (form.intent == STOP and at > direct[0]):
            kept.append(part)
        elif any(later.lead & ADDING for later in draft.parts[at + 1 : at + 2]):
            raise Refusal(Cause.CONDITIONAL, "this is to be done after something else has happened")
    return draft._replace(parts=tuple(kept))


def _is_urgent(part: Part, position: int) -> bool:
    """Only "walk forward and then stop" can wait its turn."""
    is_stop = bool(part.clause and part.clause.form.intent == STOP)
    return is_stop and not (position and part.lead & ADDING)

"""Joins clauses into steps: bans, self-corrections, words left out and the order of doing."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tutorbot_language.catalogue import Catalogue
from tutorbot_language.clause import ADDING, CORRECTING, SUBORDINATING, Clause
from tutorbot_language.slots.resolution import MAX_STEPS, Plan, Planner, decide
from tutorbot_language.understanding import STOP, STOPPED, Cause, Refusal, Verdict

_JOINING = ADDING | SUBORDINATING | {"but_first"}
_UNCLEAR = "the wording leaves a doubt that this is what is wanted"


class _Part(NamedTuple):
    role: str  # do, ban, undone (by a correction) or remark
    clause: Clause


def settle(clauses: Sequence[Clause], catalogue: Catalogue, doubt: str) -> Verdict:
    """The steps, or the one question that would settle them."""
    parts: list[_Part] = []
    for clause in _without_complaints(clauses):
        # Only "walk forward and then stop" can wait its turn.
        is_last_step = clause.lead & ADDING and any(role == "do" for role, _ in parts)
        if _is_stop(clause) and not (is_last_step or "negators" in clause.lead):
            return STOPPED
        _add(parts, clause)
    wanted = [clause for role, clause in parts if role == "do"]
    if not wanted and any(role == "ban" for role, _ in parts):
        raise Refusal(Cause.NEGATED, "this says what not to do")
    if not wanted:
        raise Refusal(Cause.NOT_A_REQUEST, "this is a remark")
    order, is_sure = _ordered(wanted)
    planner, plans = Planner(catalogue), defaultdict(list)
    for role, clause in parts:
        plans[role].append(planner.plans(clause, role == "do"))
    todo: list[Plan] = []
    for position in order:
        _append(todo, plans["do"][position], wanted[position])
    if len(todo) > MAX_STEPS:
        raise Refusal(Cause.TOO_LONG, f"more than the limit of {MAX_STEPS} steps")
    for position, plan in enumerate(todo):
        if order != sorted(order):
            planner.resolve_ahead(plan, todo[:position])
        for ban in (each for bans in plans["ban"] for each in bans):
            plan.respect(ban)
    # "Listen and repeat. Open the drawer." is not two requests.
    for before, after in pairwise(wanted):
        is_sure = is_sure and (_moves(before) == _moves(after) or bool(after.lead & _JOINING))
    # After "my bag is heavy", "put it on the table" is not about what the robot holds.
    if any(clause.shape == "free" and not clause.form for clause in clauses):
        is_sure = is_sure and not any(plan.leaves_implied() for plan in todo)
    if not is_sure or any(clause.is_doubtful for _, clause in parts):
        doubt = doubt or _UNCLEAR
    for plan in todo:
        doubt = doubt or plan.form.confirm * f"{plan.form.intent} always needs a yes"
    return decide(todo, doubt)


def _add(parts: list[_Part], clause: Clause) -> None:
    lead = clause.lead
    acting = [
        at for at, part in enumerate(parts) if part.role in ("do", "ban") and part.clause.form
    ]
    role, last = parts[acting[-1]] if acting else ("", clause)
    if clause.shape == "values" and "exclusions" not in lead:
        # After a ban, only "but the blue one" says what to do.
        if not acting or (role == "ban") != lead.isdisjoint(CORRECTING | ADDING):
            raise Refusal(Cause.TOO_VAGUE, "a thing is named, but not what to do with it")
        clause = _completed(clause, last)
    elif not clause.form:
        is_excluded = clause.shape == "values"
        if is_excluded and (len(clause.named) > 1 or not clause.named[0].kind or lead & CORRECTING):
            raise Refusal(Cause.NEGATED, "this says what not to do")
        if is_excluded and acting:
            # "Left, not right" is a contrast. "Forward, not two metres" leaves the distance open.
            [value] = clause.named
            is_contrast = any(each.kind == value.kind and each.value for _, each in last.filled)
            is_unsure = not is_contrast and ("pause" not in lead or value.number is not None)
            clause = clause._replace(is_doubtful=clause.is_doubtful or is_unsure)
        parts.append(_Part("ban" if is_excluded else "remark", clause))
        return
    assert clause.form
    is_ban, is_unsure = bool(lead & {"negators", "exclusions"}), False
    if lead & SUBORDINATING and (is_ban or lead & CORRECTING):
        raise Refusal(Cause.CONDITIONAL, "this is to be done after something else has happened")
    if lead & CORRECTING and role == "do" and last.form:
        parts[acting[-1]] = _Part("undone", last)
        is_same = last.form.intent == clause.form.intent
        said = {*dict(clause.filled), *clause.form.sets}
        kept = [(name, each) for name, each in last.filled if is_same and name not in said]
        # In "pick up X and put it down, no, Y" the first step is wrong too.
        is_unsure = any(part.role == "do" for part in parts) and (
            not is_same or any(each.reference for _, each in last.filled)
        )
        is_unsure = is_unsure or any(each.number is not None for _, each in kept)
        is_unsure = is_unsure or ("bare_denial" in lead and clause.shape != "values")
        filled = clause.filled if is_ban else (*kept, *clause.filled)
        clause = clause._replace(filled=filled, lead=lead | (last.lead - {"pause"}))
    elif lead & CORRECTING:
        if not acting and lead & {"then", "first"}:
            raise Refusal(Cause.CONDITIONAL, "this is to be done after a wait")
        # "No, open the door" is one comma away from a ban.
        is_unsure = "denials" in lead or bool(acting)
    elif role == "ban" and not is_ban:
        if lead & (ADDING | SUBORDINATING) and "contrast" not in lead:
            raise Refusal(Cause.NEGATED, "the ban may reach what is joined to it")
        is_unsure = lead.isdisjoint({"pause", "contrast"})
    elif lead <= {"pause"}:
        # "Don't wave, nod, clap" may be one ban.
        is_unsure = any(part.role == "ban" and part.clause.form for part in parts)
    clause = clause._replace(is_doubtful=clause.is_doubtful or (is_unsure and not is_ban))
    parts.append(_Part("ban" if is_ban else "do", clause))


def _completed(values: Clause, last: Clause) -> Clause:
    """The last clause again, with these values in the slots that they are plainly for."""
    assert last.form
    old, new = dict(last.filled), {}
    slots = [slot for slot in last.form.slots.values() if slot.name not in last.form.sets]
    for value in values.named:
        fitting = [slot.name for slot in slots if slot.name not in new and value.fits(slot)]
        if len(fitting) > 1 and len(values.named) == 1:
            fitting = [name for name in fitting if name in old and old[name].kind == value.kind]
            fitting = fitting if len(fitting) == 1 else []
        if not fitting or value.more:
            raise Refusal(Cause.TOO_VAGUE, "a thing is named, but not what to do with it")
        new[fitting[0]] = value
    if values.lead.isdisjoint(CORRECTING):
        old = {name: each for name, each in old.items() if each.number is None}
    is_unsure = values.is_doubtful or "doubt" in values.lead
    is_unsure = is_unsure or any(each.reference for each in old.values())
    filled = tuple((old | new).items())
    return values._replace(form=last.form, filled=filled, named=(), is_doubtful=is_unsure)


def _ordered(clauses: list[Clause]) -> tuple[list[int], bool]:
    """The clauses' positions in the order of doing, and whether that order is beyond doubt."""
    order: list[int] = []
    is_sure, at = True, 0
    while at < len(clauses):
        lead = clauses[at].lead
        has_main = any(
            not c.lead & (SUBORDINATING | {"but_first"}) for c in clauses[at + 1 : at + 2]
        )
        if lead & SUBORDINATING and (not order or (has_main and lead & (ADDING | {"pause"}))):
            # "After A, B" and "Before A, B"
            if not has_main:
                raise Refusal(Cause.NOT_A_REQUEST, "this says when, but not what to do")
            order += [at, at + 1] if "after" in lead else [at + 1, at]
            is_sure = is_sure and ("after" in lead or len(clauses) == at + 2)
            at += 2
            continue
        says_first = order and "first" in lead | clauses[at].tail and not lead & CORRECTING
        is_sure = is_sure and not (says_first and not lead & {"contrast", "but_first", "then"})
        is_earlier = order and (
            lead & {"after", "but_first"} or (says_first and "contrast" in lead)
        )
        # "A after B". "A and after, B" means "afterwards".
        if is_earlier and (len(clauses) > 2 or ("after" in lead and lead & ADDING)):
            is_sure = False
        order.insert(len(order) - bool(is_earlier), at)
        at += 1
    return order, is_sure


def _append(todo: list[Plan], new: list[Plan], clause: Clause) -> None:
    """Saying the same thing again in other words does not ask for it twice."""
    new = new if _moves(clause) else new[:1]
    if todo and len(new) == 1 and not (_moves(clause) and clause.lead & (_JOINING - {"purpose"})):
        if new[0].includes(todo[-1]):
            todo.pop()
        elif todo[-1].includes(new[0]):
            return
    todo += new


def _without_complaints(clauses: Sequence[Clause]) -> list[Clause]:
    """In "you talk too fast, say it again" and "wait, turn left", only the second part is asked."""
    direct = [c for c in clauses if c.form and not c.form.is_indirect and "negators" not in c.lead]
    kept = []
    for at, clause in enumerate(clauses):
        is_complaint = direct and clause.form and clause.form.is_indirect
        if not is_complaint or (_is_stop(clause) and clause.start > direct[0].start):
            kept.append(clause)
        elif any(later.lead & ADDING for later in clauses[at + 1 : at + 2]):
            raise Refusal(Cause.CONDITIONAL, "this is to be done after something else has happened")
    return kept


def _is_stop(clause: Clause) -> bool:
    return bool(clause.form and clause.form.intent == STOP) and not clause.objection


def _moves(clause: Clause) -> bool:
    return bool(clause.form and clause.form.moves)

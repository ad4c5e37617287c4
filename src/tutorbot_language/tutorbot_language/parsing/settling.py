"""Turns a reading into steps, or into the one question that would settle them."""

from dataclasses import dataclass, field, replace

from tutorbot_language.catalogue import Catalogue, Form, SlotType
from tutorbot_language.parsing.clauses import Clause
from tutorbot_language.parsing.drafts import ADDING, SUBORDINATING, Draft, Part
from tutorbot_language.parsing.mentions import Mention, MentionFinder
from tutorbot_language.parsing.quantities import TIMES
from tutorbot_language.parsing.sequence import check_mood, ordered
from tutorbot_language.understanding import STOP, Cause, Clarification, Refusal, Verdict
from tutorbot_runtime.steps import Step

MAX_STEPS = 12

STOPPED = Verdict(Cause.STOP, "a request to stop", (Step(STOP),))


@dataclass
class _Plan:
    """A step in which some slots may still be open."""

    form: Form | None
    slots: dict[str, Mention] = field(default_factory=dict)

    def step(self) -> Step:
        assert self.form
        known = {name: _value(self.slots[name]) for name in self.form.slots if name in self.slots}
        return Step(self.form.intent, {name: v for name, v in known.items() if v is not None})


class Settler:
    def __init__(self, catalogue: Catalogue, mentions: MentionFinder) -> None:
        self._catalogue, self._mentions = catalogue, mentions

    def verdict(self, draft: Draft) -> Verdict:
        try:
            return self._settle(draft)
        except Refusal as refusal:
            return refusal.verdict

    def _settle(self, draft: Draft) -> Verdict:
        draft = _without_complaints(draft)
        wanted = [part for part in draft.parts if part.role == "do"]
        if not wanted:
            if any(part.role in ("dont", "excluded") for part in draft.parts):
                raise Refusal(Cause.NEGATED, "this says what not to do")
            raise Refusal(Cause.NOT_A_REQUEST, "this is a remark")
        moves = [self._catalogue.moves(part.clause.form.intent) for part in wanted if part.clause]
        # "What was that?" is a question, and a request too.
        is_sure = (check_mood(draft) or not any(moves)) and not draft.doubtful
        # "Skip the bow" and "start turning" are not two requests each.
        neighbours = zip(wanted[1:], moves, moves[1:], strict=False)
        is_sure = is_sure and all(part.lead - {"openers"} or a == b for part, a, b in neighbours)
        if any(map(_is_urgent, wanted, range(len(wanted)))):
            return STOPPED
        is_sure = is_sure and not any(part.clause and part.clause.doubtful for part in draft.parts)
        order, is_order_sure = ordered(wanted)
        history: list[_Plan] = []
        plans: dict[str, list[list[_Plan]]] = {"do": [], "dont": [], "excluded": []}
        for part in draft.parts:
            plans.setdefault(part.role, []).append(self._plans(part, history))
        todo: list[_Plan] = []
        for position in order:
            self._append(todo, plans["do"][position], wanted[position])
        # After "my bag is heavy", "put it down" is not about what the robot holds.
        free = [part.remark for part in draft.parts if part.remark and part.remark.is_free]
        if free and any(moves):
            is_sure = is_sure and all(remark.is_sure for remark in free)
            is_sure = is_sure and not any(map(_relies_on_implied, todo))
        if len(todo) > MAX_STEPS:
            raise Refusal(Cause.TOO_LONG, f"more than the limit of {MAX_STEPS} steps")
        for position, plan in enumerate(todo):
            # "Before you open it, go to the door"
            for name, mention in plan.slots.items():
                if mention.reference == "it" and order != sorted(order):
                    plan.slots[name] = self._resolved(mention, name, plan, todo[:position])
            for bans in plans["dont"] + plans["excluded"]:
                for ban in bans:
                    _respect(ban, plan)
        return self._decide(todo, is_sure and is_order_sure)

    def _append(self, todo: list[_Plan], new: list[_Plan], part: Part) -> None:
        """Saying the same thing again in other words does not ask for it twice."""
        assert part.clause
        if not self._catalogue.moves(part.clause.form.intent):
            new = new[:1]
        is_addition = part.lead & (ADDING | SUBORDINATING | {"but_first"}) - {"purpose"}
        if (
            todo
            and len(new) == 1
            and not (is_addition and self._catalogue.moves(part.clause.form.intent))
        ):
            if _includes(new[0], todo[-1]):
                todo.pop()
            elif _includes(todo[-1], new[0]):
                return
        todo += new

    def _plans(self, part: Part, history: list[_Plan]) -> list[_Plan]:
        if not part.clause:
            start = len(history)
            for each in (m for named in part.named for m in (replace(named, more=()), *named.more)):
                context = [v for plan in history for m in plan.slots.values() for v in m.options]
                history.append(_Plan(None, {"": self._mentions.narrowed(each, context)}))
            return history[start:]
        filled = dict(part.clause.filled)
        times = filled.pop(TIMES, Mention(number=1)).number or 0
        if not 1 <= times <= MAX_STEPS or times % 1:
            raise Refusal(Cause.OUT_OF_RANGE, f"a step can be done 1 to {MAX_STEPS} times")
        lists = [
            filled | {name: replace(each, more=())}
            for name, mention in filled.items()
            for each in (mention, *mention.more)
            if mention.more
        ]
        plans = []
        for each_filled in lists or [filled]:
            plans.append(self._plan(part.clause, each_filled, history, part.role == "do"))
            history.append(plans[-1])
        return plans * int(times)

    def _plan(
        self, clause: Clause, filled: dict[str, Mention], history: list[_Plan], wanted: bool
    ) -> _Plan:
        form = clause.form
        plan = _Plan(form, {name: Mention("", options) for name, options in form.sets.items()})
        filled = filled | {name: Mention(reference="it") for name in form.refers}
        for name, mention in filled.items():
            if mention.unknown and wanted:
                problem = f"'{mention.unknown}' is not something that {form.intent} can take"
                raise Refusal(Cause.UNKNOWN_OBJECT, problem)
            if mention.number is not None and wanted:
                self._check_range(form.slots[name], mention.number)
            plan.slots[name] = self._resolved(mention, name, plan, history)
        for slot in form.slots.values():
            # Chinese leaves out the "it" of "go to the door and open it".
            if slot.name not in plan.slots and (slot.required or slot.implied) and slot.values:
                earlier = [
                    each
                    for each in history
                    if (
                        (slot.name in each.slots or not each.form)
                        if slot.implied
                        else each.form is not form
                    )
                ]
                found = self._resolved(Mention(reference="it"), slot.name, plan, earlier)
                if not found.reference and Mention(reference="it").fits(slot):
                    plan.slots[slot.name] = found
        values = [value for mention in plan.slots.values() if (value := _value(mention))]
        if wanted and len(set(values)) < len(values) and all(isinstance(v, str) for v in values):
            raise Refusal(Cause.UNKNOWN_OBJECT, "one thing cannot play both parts in a step")
        return plan

    def _resolved(self, mention: Mention, name: str, plan: _Plan, history: list[_Plan]) -> Mention:
        assert plan.form
        if mention.number is not None:
            return mention
        taken = [_value(other) for slot, other in plan.slots.items() if slot != name]
        values = [value for value in plan.form.slots[name].values if value not in taken]
        is_acted_on = name == next(iter(plan.form.slots)) and len(values) > 1
        earlier = [
            (position, slot, each)
            for position, before in enumerate([*history, plan])
            for slot, each in before.slots.items()
            if each is not mention and each.options and not (each.is_landmark and is_acted_on)
        ]
        if mention.reference == "it":
            return _antecedent(mention, name, values, earlier)
        options = tuple(v for v in mention.options or values if v in values)
        if not options and mention.kind is not None:
            return replace(mention, options=mention.options[:1])
        mention = replace(mention, options=options)
        kinds = {self._catalogue.kind_of[option] for option in options}
        named = [each for _, _, each in earlier if each.kind in kinds]
        if mention.reference == "other" and named and len(named[-1].options) == 1:
            others = [v for v in options if v not in named[-1].options]
            same = tuple(v for v in others if self._catalogue.kind_of[v] == named[-1].kind)
            return Mention(named[-1].kind, same or options)
        return self._mentions.narrowed(mention, named[-1].options) if named else mention

    def _check_range(self, slot: SlotType, number: float) -> None:
        measure = self._catalogue.file.measures[slot.measure]
        if not measure.min <= number <= measure.max:
            limits = f"{measure.min:g} to {measure.max:g}"
            raise Refusal(Cause.OUT_OF_RANGE, f"{slot.name} must be {limits}, not {number:g}")

    @staticmethod
    def _decide(plans: list[_Plan], is_sure: bool) -> Verdict:
        steps = tuple(plan.step() for plan in plans)
        doubts = [
            (position, slot, plan.slots.get(slot.name))
            for position, plan in enumerate(plans)
            if plan.form
            for slot in plan.form.slots.values()
            if slot.name not in steps[position].slots
            and _needs_asking(slot, plan, plans[:position])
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


def _value(mention: Mention) -> str | float | None:
    is_settled = len(mention.options) == 1 and not mention.reference
    return mention.options[0] if is_settled else mention.number


def _includes(fuller: _Plan, other: _Plan) -> bool:
    step, part = fuller.step(), other.step()
    is_settled = len(part.slots) == len([m for m in other.slots.values() if m.reference != "it"])
    return step.intent == part.intent and is_settled and part.slots.items() <= step.slots.items()


def _relies_on_implied(plan: _Plan) -> bool:
    slots = plan.form.slots.values() if plan.form else ()
    return any(slot.implied and slot.name not in plan.step().slots for slot in slots)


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


def _antecedent(
    pronoun: Mention, name: str, values: list[str], earlier: list[tuple[int, str, Mention]]
) -> Mention:
    """What the latest step named. If an earlier one named something for this slot, both count."""
    fitting = [each for each in earlier if any(option in values for option in each[2].options)]
    if not fitting:
        return pronoun
    latest = [mention for position, _, mention in fitting if position == fitting[-1][0]]
    rivals = latest + [mention for _, slot, mention in fitting if slot == name][-1:]
    if all(mention == rivals[0] for mention in rivals) and _value(rivals[0]) is None:
        return rivals[0]
    options = tuple(v for v in values if any(v in mention.options for mention in rivals))
    return Mention(latest[0].kind, options)


def _needs_asking(slot: SlotType, plan: _Plan, before: list[_Plan]) -> bool:
    mention = plan.slots.get(slot.name)
    if mention is None:
        return slot.required
    # In "pick up the cube and put it down", the second step takes whatever the first one took.
    is_carried = any(each.slots.get(slot.name) is mention for each in before)
    return not (slot.implied and (is_carried or mention.reference == "it"))


def _respect(ban: _Plan, plan: _Plan) -> None:
    """Narrows the step by what was ruled out, and refuses it if the sentence also forbids it."""
    if ban.form and plan.form and ban.form.intent != plan.form.intent:
        return
    pairs = [
        (name, mention, banned)
        for slot, banned in ban.slots.items()
        for name, mention in plan.slots.items()
        if slot == name or (not slot and banned.kind == mention.kind)
    ]
    clashes = []
    for name, mention, banned in pairs:
        left = tuple(option for option in mention.options if option not in banned.options)
        if left and len(ban.slots) == 1:
            plan.slots[name] = replace(mention, options=left)
        clashes.append(mention.number == banned.number and (not left or banned.reference == "it"))
    if all(clashes) if ban.form else any(clashes):
        raise Refusal(Cause.NEGATED, "the sentence also says not to do this")

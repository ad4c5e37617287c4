"""Fills a clause's slots, working out "it", "the blue one" and what was left unsaid."""

from dataclasses import dataclass, field, replace

from tutorbot_language.catalogue import Catalogue, Form, SlotType
from tutorbot_language.clause import Clause
from tutorbot_language.slots.mention import Mention
from tutorbot_language.slots.quantities import TIMES
from tutorbot_language.understanding import Cause, Clarification, Refusal, Verdict
from tutorbot_runtime.steps import Step

MAX_STEPS = 12

_IT = Mention(reference="it")
# What was only named, as in a remark, is held as the plan of no intent.
_NO_FORM = Form("")


@dataclass
class Plan:
    """A step in which some slots may still be open."""

    form: Form
    slots: dict[str, Mention] = field(default_factory=dict)

    def step(self) -> Step:
        known = {name: self.slots[name].value for name in self.form.slots if name in self.slots}
        return Step(self.form.intent, {name: v for name, v in known.items() if v is not None})

    def leaves_implied(self) -> bool:
        said = self.step().slots
        return bool(said) and any(
            s.implied and s.name not in said for s in self.form.slots.values()
        )

    def includes(self, other: "Plan") -> bool:
        step, part = self.step(), other.step()
        said = [mention for mention in other.slots.values() if mention.reference != "it"]
        is_settled = len(part.slots) == len(said)
        return (
            step.intent == part.intent and is_settled and part.slots.items() <= step.slots.items()
        )

    def respect(self, ban: "Plan") -> None:
        """Narrows the step by what was ruled out, and refuses it if it is also forbidden."""
        if ban.form.intent not in ("", self.form.intent):
            return
        pairs = [
            (name, mention, banned)
            for slot, banned in ban.slots.items()
            for name, mention in self.slots.items()
            if slot == name or (not slot and banned.kind == mention.kind)
        ]
        clashes = []
        for name, mention, banned in pairs:
            left = tuple(option for option in mention.options if option not in banned.options)
            if left and len(ban.slots) == 1:
                self.slots[name] = replace(mention, options=left)
            is_same = not left or banned.reference == "it"
            clashes.append(mention.number == banned.number and is_same)
        if all(clashes) if ban.form.intent else any(clashes):
            raise Refusal(Cause.NEGATED, "the sentence also says not to do this")


class Planner:
    """Takes the parts of one sentence in the order in which they were said."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._history: list[Plan] = []

    def plans(self, part: Clause, is_wanted: bool) -> list[Plan]:
        start, times = len(self._history), 1.0
        for mention in (each for named in part.named for each in named.members()):
            context = [v for plan in self._history for m in plan.slots.values() for v in m.options]
            self._history.append(Plan(_NO_FORM, {"": mention.narrowed(context, self._catalogue)}))
        if part.form:
            filled = dict(part.filled)
            times = filled.pop(TIMES, Mention(number=1)).number or 0
            if not 1 <= times <= MAX_STEPS or times % 1:
                raise Refusal(Cause.OUT_OF_RANGE, f"a step can be done 1 to {MAX_STEPS} times")
            lists = [{name: each} for name, m in filled.items() if m.more for each in m.members()]
            for member in lists or [{}]:
                plan = self._plan(part.form, filled | member)
                if is_wanted:
                    self._check(plan)
                self._history.append(plan)
        return self._history[start:] * int(times)

    def resolve_ahead(self, plan: Plan, earlier: list[Plan]) -> None:
        """In "before you open it, go to the drawer", "it" is named later and done earlier."""
        for name, mention in plan.slots.items():
            if mention.reference == "it":
                plan.slots[name] = self._resolved(mention, name, plan, earlier)

    def _plan(self, form: Form, filled: dict[str, Mention]) -> Plan:
        plan = Plan(form, {name: Mention("", options) for name, options in form.sets.items()})
        for name, mention in (filled | dict.fromkeys(form.refers, _IT)).items():
            plan.slots[name] = self._resolved(mention, name, plan, self._history)
        # Chinese leaves out the "it" of "go to the drawer and open it".
        for slot in form.slots.values():
            if slot.name not in plan.slots and (slot.required or slot.implied) and _IT.fits(slot):
                earlier = [each for each in self._history if _may_supply(each, slot, form)]
                if not (found := self._resolved(_IT, slot.name, plan, earlier)).reference:
                    plan.slots[slot.name] = found
        return plan

    def _check(self, plan: Plan) -> None:
        for name, mention in plan.slots.items():
            if (number := mention.number) is not None:
                measure = self._catalogue.file.measures[plan.form.slots[name].measure]
                if not measure.min <= number <= measure.max:
                    limits = f"{measure.min:g} to {measure.max:g}"
                    raise Refusal(Cause.OUT_OF_RANGE, f"{name} must be {limits}, not {number:g}")
        things = [value for value in plan.step().slots.values() if isinstance(value, str)]
        if len(set(things)) < len(things):
            raise Refusal(Cause.UNKNOWN_OBJECT, "one thing cannot play both parts in a step")

    def _resolved(self, mention: Mention, name: str, plan: Plan, history: list[Plan]) -> Mention:
        if mention.number is not None:
            return mention
        taken = [other.value for slot, other in plan.slots.items() if slot != name]
        values = [value for value in plan.form.slots[name].values if value not in taken]
        is_acted_on = name == next(iter(plan.form.slots)) and len(values) > 1
        is_acted_on = is_acted_on and not mention.is_landmark
        earlier = [
            (position, slot, each)
            for position, before in enumerate([*history, plan])
            for slot, each in before.slots.items()
            if each is not mention and each.options and not (each.is_landmark and is_acted_on)
        ]
        if mention.reference == "it":
            return _antecedent(name, values, earlier)
        options = tuple(v for v in mention.options or values if v in values)
        if not options:
            return mention
        mention, kind_of = replace(mention, options=options), self._catalogue.kind_of
        named = [each for _, _, each in earlier if each.kind in {kind_of[v] for v in options}]
        if not named:
            return mention
        if mention.reference == "other" and (last := named[-1]).value:
            others = tuple(v for v in options if v != last.value and kind_of[v] == last.kind)
            return Mention(last.kind, others) if others else mention
        return mention.narrowed(named[-1].options, self._catalogue)


def _may_supply(earlier: Plan, slot: SlotType, form: Form) -> bool:
    if slot.implied:
        return slot.name in earlier.slots or earlier.form is _NO_FORM
    return earlier.form is not form


def _antecedent(name: str, values: list[str], earlier: list[tuple[int, str, Mention]]) -> Mention:
    """What the latest step named. If an earlier one named something for this slot, both count."""
    fitting = [each for each in earlier if any(option in values for option in each[2].options)]
    if not fitting:
        return _IT
    latest = [mention for position, _, mention in fitting if position == fitting[-1][0]]
    rivals = latest + [mention for _, slot, mention in fitting if slot == name][-1:]
    if all(mention == rivals[0] for mention in rivals) and rivals[0].value is None:
        return rivals[0]
    options = tuple(v for v in values if any(v in mention.options for mention in rivals))
    return Mention(latest[0].kind, options)


def decide(plans: list[Plan], doubt: str) -> Verdict:
    """`doubt` is the reason, if there is one, to ask for a yes first."""
    steps = tuple(plan.step() for plan in plans)
    open_slots = [
        (position, slot, plan.slots.get(slot.name))
        for position, plan in enumerate(plans)
        for slot in plan.form.slots.values()
        if slot.name not in steps[position].slots and _needs_asking(slot, plan, plans[:position])
    ]
    # Dialogue finds a missing required slot by itself, so the question goes to any other.
    hidden = [each for each in open_slots if not each[1].required]
    if len(hidden) + bool(doubt) > 1:
        raise Refusal(Cause.TOO_VAGUE, "more is unclear than one question can settle")
    if doubt:
        return Verdict(Cause.UNSURE, doubt, clarification=Clarification(steps))
    if not open_slots:
        return Verdict(Cause.UNDERSTOOD, "this is near the examples, and no guard objects", steps)
    position, slot, mention = (hidden or open_slots)[0]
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

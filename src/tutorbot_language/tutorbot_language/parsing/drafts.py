"""Joins clauses into a sentence: sequence, negation, self-correction and words left out."""

from typing import NamedTuple

from tutorbot_language.parsing.clauses import Clause
from tutorbot_language.parsing.mention import Mention
from tutorbot_language.parsing.remarks import Remark

CORRECTING = frozenset({"corrections", "denials"})
ASKING = frozenset({"polite", "requests", "request_tags"})
SUBORDINATING = frozenset({"after", "before"})
ADDING = frozenset({"then", "purpose", "also"})
# These promise a clause, so a sentence cannot end on one.
OPENING = frozenset(
    {"openers", "requests", "modals", "negators", "exclusions", "contrast", "but_first"}
    | CORRECTING
    | SUBORDINATING
    | ADDING
)


class Part(NamedTuple):
    """`role` is do, dont, undone (by a correction), excluded or remark; the last two only name."""

    role: str
    clause: Clause | None
    lead: frozenset[str] = frozenset()  # the classes of the words before the clause
    tail: frozenset[str] = frozenset()
    named: tuple[Mention, ...] = ()
    remark: Remark | None = None


class Draft(NamedTuple):
    """A sentence as far as it has been read. Each method gives None if its piece cannot follow."""

    parts: tuple[Part, ...] = ()
    pending: frozenset[str] = frozenset()
    topic: Mention | None = None
    doubtful: bool = False

    @property
    def is_complete(self) -> bool:
        return bool(self.parts) and not self.topic and self.pending.isdisjoint(OPENING)

    def doubted(self, doubtful: bool) -> "Draft":
        return self._replace(doubtful=True) if doubtful else self

    def with_word(self, label: str) -> "Draft | None":
        if label in ("closers", "request_tags", "questions", "only_in_requests"):
            if self.topic and label == "questions":
                return self
            if not self.is_complete or (label == "request_tags" and self.parts[-1].remark):
                return None
            last = self.parts[-1]
            return self._replace(parts=(*self.parts[:-1], last._replace(tail=last.tail | {label})))
        if label == "purpose" and (self.pending or not (self.parts and self.parts[-1].clause)):
            return None
        if self.topic and label in CORRECTING | SUBORDINATING:
            return None
        # "Do not, sorry, open the door" does not lift the ban.
        if label in CORRECTING | ADDING and not self.pending.isdisjoint({"negators", "exclusions"}):
            return None
        if label in self.pending & {"negators", "exclusions"}:
            return None
        return self._replace(pending=self.pending | {label})

    def with_first(self) -> "Draft":
        """ "First" belongs to the clause before it, unless something stands between them."""
        if not self.parts or self.pending or self.topic:
            return self._replace(pending=self.pending | {"first"})
        last = self.parts[-1]
        return self._replace(parts=(*self.parts[:-1], last._replace(tail=last.tail | {"first"})))

    def with_remark(self, remark: Remark) -> "Draft | None":
        if self.topic or self.pending & (SUBORDINATING | {"negators", "exclusions"}):
            return None
        if remark.is_free and self.pending & (CORRECTING | ADDING | {"contrast"}) and self.parts:
            return None
        part = Part("remark", None, named=remark.named, remark=remark)
        kept = self.pending & (CORRECTING | ADDING) if self.parts else frozenset()
        return Draft((*self.parts, part), kept, doubtful=self.doubtful)

    def with_topic(self, mention: Mention) -> "Draft | None":
        """ "The red cube, pick it up", 把门打开."""
        if self.topic or mention.number is not None or "exclusions" in self.pending:
            return None
        return self._replace(topic=mention)

    def with_clause(self, clause: Clause) -> "Draft | None":
        if self.topic:
            if not (with_topic := _with_topic(clause, self.topic)):
                return None
            clause = with_topic
        lead, last = self.pending - {"topics"}, self._last()
        if "exclusions" in lead or (lead & SUBORDINATING and lead & (CORRECTING | {"negators"})):
            return None
        role = "dont" if "negators" in lead else "do"
        draft = self
        if lead & CORRECTING and last and last.role == "do":
            draft, clause = self._corrected(last, clause, role)
            lead = lead | (last.lead - {"pause"})
        elif lead & CORRECTING:
            # "No, open the door" is one comma away from a ban.
            draft = self.doubted(role == "do" and ("denials" in lead or last is not None))
        elif last and last.role == "dont" and role == "do":
            if lead & (ADDING | SUBORDINATING) and "contrast" not in lead:
                return None
            draft = self.doubted(lead.isdisjoint({"pause", "contrast"}))
        elif role == "do" and lead <= {"pause"}:
            # "Don't wave, nod, clap" may be one ban.
            draft = self.doubted(any(part.role == "dont" for part in self.parts))
        parts = (*draft.parts, Part(role, clause, lead))
        return Draft(parts, doubtful=draft.doubtful)

    def with_fragment(self, mentions: tuple[Mention, ...]) -> "Draft | None":
        """Values without a verb: "not the red one", "no, the window", "and then the door"."""
        lead, last = self.pending, self._last()
        if self.topic or lead & (SUBORDINATING | {"negators", "purpose", "but_first"}):
            return None
        if "exclusions" in lead:
            if len(mentions) > 1 or mentions[0].kind is None or lead & CORRECTING:
                return None
            excluded = Part("excluded", None, named=mentions)
            return Draft((*self.parts, excluded), doubtful=self.doubtful)
        if not last or not last.clause or not lead & (CORRECTING | ADDING | {"contrast"}):
            return None
        # After a ban, only "but the blue one" says what to do.
        if (last.role == "dont") != ("contrast" in lead and not lead & (CORRECTING | ADDING)):
            return None
        old = dict(last.clause.filled)
        if not (new := _assigned(last.clause, mentions)):
            return None
        if lead & CORRECTING:
            several = sum(part.role == "do" for part in self.parts) > 1
            # In "pick up X and put it down, no, Y" the first step is wrong too.
            unsure = several and any(name not in old or old[name].reference for name in new)
            draft, lead = self._undone(last).doubted(unsure), lead | last.lead
        else:
            draft = self
            old = {name: each for name, each in old.items() if each.number is None}
        clause = last.clause._replace(filled=tuple((old | new).items()))
        lead = (lead | (last.lead & ASKING)) - {"denials"}
        return Draft((*draft.parts, Part("do", clause, lead)), doubtful=draft.doubtful)

    def _last(self) -> Part | None:
        return next((part for part in reversed(self.parts) if part.role in ("do", "dont")), None)

    def _undone(self, last: Part) -> "Draft":
        parts = (part._replace(role="undone") if part is last else part for part in self.parts)
        return self._replace(parts=tuple(parts))

    def _corrected(self, last: Part, clause: Clause, role: str) -> tuple["Draft", Clause]:
        assert last.clause
        same = last.clause.form.intent == clause.form.intent
        said = {name for name, _ in clause.filled} | set(clause.form.sets)
        kept = [(name, each) for name, each in last.clause.filled if same and name not in said]
        several = sum(part.role == "do" for part in self.parts) > 1
        unsure = (
            (several and not same)
            or any(each.number is not None for _, each in kept)
            or (role == "do" and "unpaused_denial" in self.pending)
        )
        if role == "do":
            clause = clause._replace(filled=(*kept, *clause.filled))
        return self._undone(last).doubted(unsure), clause


def _with_topic(clause: Clause, topic: Mention) -> Clause | None:
    filled = dict(clause.filled)
    for position, slot in enumerate(clause.form.slots.values()):
        is_free = slot.name not in filled or filled[slot.name].reference == "it"
        if is_free and slot.name not in clause.form.sets and topic.fits(slot):
            # Only a pronoun shows that the topic is more than the thing acted on.
            if position and (topic.more or slot.name not in filled):
                return None
            filled.pop(slot.name, None)
            return clause._replace(filled=((slot.name, topic), *filled.items()))
    return None


def _assigned(clause: Clause, mentions: tuple[Mention, ...]) -> dict[str, Mention] | None:
    """The slots of `clause` that the mentions would fill, if that is beyond doubt."""
    old = dict(clause.filled)
    slots = [slot for slot in clause.form.slots.values() if slot.name not in clause.form.sets]
    new: dict[str, Mention] = {}
    for mention in mentions:
        fitting = [slot.name for slot in slots if slot.name not in new and mention.fits(slot)]
        if len(fitting) > 1 and len(mentions) == 1:
            fitting = [name for name in fitting if name in old and old[name].kind == mention.kind]
            fitting = fitting if len(fitting) == 1 else []
        if not fitting or mention.more or mention.reference == "it":
            return None
        new[fitting[0]] = mention
    return new

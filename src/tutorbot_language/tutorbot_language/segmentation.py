"""Divides a sentence into clauses and the words that link them, in the cheapest way."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from tutorbot_language.annotation import AnnotatedSentence
from tutorbot_language.clause import ADDING, CORRECTING, SUBORDINATING, Clause
from tutorbot_language.examples import Examples
from tutorbot_language.lexical.automaton import Span
from tutorbot_language.slots.combinations import UNCLEAR_COST, is_unclear
from tutorbot_language.slots.filling import SKIP_COST, by_example
from tutorbot_language.slots.mention import Mention

BEAM = 24
CLAUSE_COST = 2.0
VALUES_COST = 3.0
TOPIC_COST = 2.5
UNSAID_SLOT_COST = 1.5
# High, so that words are left free only if no example accounts for them.
FREE_COST, FREE_WORD_COST = 25.0, 2.0

_BANNING = frozenset({"negators", "exclusions"})
_TRAILING = ("closers", "request_tags", "questions", "only_in_requests")
# These promise a clause, so a sentence cannot end on one.
_OPENING = {"openers", "requests", "modals", "permissions", "suggestions", "contrast", "but_first"}
_OPENING |= _BANNING | CORRECTING | SUBORDINATING | ADDING

# The forms that are nearest to the words around a position, with their cosines.
Shortlist = Callable[[int], Iterable[tuple[Examples, float]]]


class _Path(NamedTuple):
    cost: float = 0
    clauses: tuple[Clause, ...] = ()
    lead: frozenset[str] = frozenset()  # the classes of the words since the last clause
    topic: Mention | None = None  # "the red cube, pick it up", 把门打开

    @property
    def is_closed(self) -> bool:
        return bool(self.clauses) and not self.topic and self.lead.isdisjoint(_OPENING)

    def led_by(self, *labels: str) -> "_Path":
        return self._replace(lead=self.lead.union(filter(None, labels)))

    def trailed_by(self, label: str) -> "_Path":
        *others, last = self.clauses
        return self._replace(clauses=(*others, last._replace(tail=last.tail | {label})))

    def followed_by(self, clause: Clause) -> "_Path":
        return _Path(self.cost, (*self.clauses, clause._replace(lead=self.lead)))


_Move = tuple[int, _Path, float]


def segment(
    sentence: AnnotatedSentence, shortlist: Shortlist, remarks: list[list[Span[None]]]
) -> tuple[float, tuple[Clause, ...]]:
    """`remarks` are the catalogue's own, by where they start."""
    aligned = cache(lambda at: _aligned(sentence, at, shortlist(at)))
    paths: list[dict[object, _Path]] = [{} for _ in range(len(sentence) + 1)]
    # "Look, a cube" and "Right, turn 90 degrees" do not begin with an instruction.
    asides = [span.end for span in sentence.classes.within(0, 1, "asides")]
    first = max(
        (end for end in asides if end < len(sentence) and sentence.pause_at(end)), default=0
    )
    paths[first][None] = _Path()
    for at, arrived in enumerate(paths[:-1]):
        for path in sorted(arrived.values(), key=lambda each: each.cost)[:BEAM]:
            if "joint" in path.lead and sentence.pause_at(at):
                continue
            path = path.led_by("pause") if path.clauses and sentence.pause_at(at) else path
            for end, new, cost in (
                *_links(sentence, at, path),
                *_examples(path, aligned(at)),
                *_values(sentence, at, path),
                *_others(sentence, at, path, [*remarks[at], *sentence.classes.at(at, "remarks")]),
            ):
                if sentence.tokens[end - 1].asks and new.is_closed:
                    new = new.trailed_by("questions")
                key = new.lead, new.topic, new.clauses and new.clauses[-1].shape
                if key not in paths[end] or path.cost + cost < paths[end][key].cost:
                    paths[end][key] = new._replace(cost=path.cost + cost)
    # After a remark, "once more" is a request and not a filler.
    whole = _Path(math.inf, (Clause(0, len(sentence), "free"),))
    closed = [whole, *(path for path in paths[-1].values() if path.is_closed)]
    best = min(closed, key=lambda p: p.cost + VALUES_COST * (not any(c.form for c in p.clauses)))
    for label in best.lead:
        best = best.trailed_by(label)
    return best.cost, best.clauses


def _aligned(
    sentence: AnnotatedSentence, at: int, shortlist: Iterable[tuple[Examples, float]]
) -> list[tuple[Clause, float]]:
    found = [
        (examples.form.intent, path.clause, path.cost + CLAUSE_COST + (1 - score) / 2)
        for examples, score in shortlist
        for path in by_example(sentence, at, examples)
    ]
    # The same wording under two intents needs a question.
    meanings = Counter(key for _, key in {(i, (c.end, c.core, c.filled)) for i, c, _ in found})
    return [
        (c._replace(is_doubtful=c.is_doubtful or meanings[c.end, c.core, c.filled] > 1), cost)
        for _, c, cost in found
    ]


def _links(sentence: AnnotatedSentence, at: int, path: _Path) -> Iterator[_Move]:
    classes, is_banned = sentence.classes, not path.lead.isdisjoint(_BANNING)
    for word in classes.starting[at]:
        label, cost, paused = word.label, word.cost + SKIP_COST, sentence.pause_at(word.end)
        new = path.led_by("doubt") if word.doubtful else path
        follows = path.is_closed and not path.lead
        if label == "fillers" and classes.has(word, "first"):
            yield word.end, new.trailed_by("first") if follows else new.led_by("first"), cost
        elif label == "fillers" or (paused and label == "interjections" and not follows):
            yield word.end, new, cost
        elif label == "polite":
            yield word.end, new.trailed_by(label) if follows else new.led_by(label), cost
        elif label in _TRAILING and path.is_closed:
            # "Would you" and 好不好 close a request, but not in the middle of a phrase.
            if label != "request_tags" or paused or classes.at(word.end, *_TRAILING, "polite"):
                yield word.end, new.trailed_by(label), cost
        elif label in _OPENING and (follows or label != "purpose"):
            # "Do not, sorry, open the door" does not lift the ban.
            if is_banned and label in CORRECTING | ADDING | _BANNING:
                continue
            is_bare = label == "denials" and not (paused or classes.at(word.end, *CORRECTING))
            unclear = is_unclear(word, sentence, classes)
            # Where a word is of several classes, a correction wins if anything came before.
            cost += (label in CORRECTING) * (-0.1 if path.clauses else 0.1)
            cost += UNCLEAR_COST * (unclear or (is_bare and not path.clauses))
            yield word.end, new.led_by(label, "doubt" * unclear, "bare_denial" * is_bare), cost


def _examples(path: _Path, aligned: list[tuple[Clause, float]]) -> Iterator[_Move]:
    is_unjoined = "joint" in path.lead and path.lead.isdisjoint({"then", "openers"})
    for clause, cost in () if is_unjoined or "exclusions" in path.lead else aligned:
        assert clause.form
        filled, slots = dict(clause.filled), list(clause.form.slots.values())
        if topic := path.topic:
            free = (s for s in slots if s.name not in filled or filled[s.name].reference == "it")
            slot = next((s for s in free if s.name not in clause.form.sets and topic.fits(s)), None)
            # Only a pronoun shows that the topic is more than the thing acted on.
            if not slot or (slot != slots[0] and (topic.more or slot.name not in filled)):
                continue
            filled = {slot.name: topic} | filled | {slot.name: topic}
        cost += SKIP_COST * (bool(path.clauses) and path.lead <= {"openers"})
        cost += UNSAID_SLOT_COST * any(s.implied and s.name not in filled for s in slots)
        yield clause.end, path.followed_by(clause._replace(filled=tuple(filled.items()))), cost


def _values(sentence: AnnotatedSentence, at: int, path: _Path) -> Iterator[_Move]:
    """A value before its verb, or one or two that stand for a clause: "no, to the window"."""
    if path.topic:
        return
    for start in (at, *(word.end for word in sentence.classes.at(at, "topics"))):
        for span in sentence.mentions[start] if "exclusions" not in path.lead else ():
            # Without 把, a pronoun before the verb is its subject: 他放下东西.
            is_subject = span.label.kind is None and span.end - at < 3 and start == at
            # "The door shut" may be a statement.
            may_tell = sentence.tokens[at].text.isascii() and not sentence.pause_at(span.end)
            may_tell = may_tell and sentence.has(at, at + 1, "determiners")
            if span.label.number is None and not is_subject:
                doubt = "doubt" * (span.doubtful or (may_tell and "polite" not in path.lead))
                new = path.led_by("topics" if start > at else "subject", doubt)
                cost = span.cost + (SKIP_COST if start > at else TOPIC_COST)
                yield span.end, new._replace(topic=span.label), cost
    is_linked = path.clauses and path.lead & (CORRECTING | ADDING | {"contrast"})
    is_excluded = "exclusions" in path.lead and path.lead.isdisjoint(CORRECTING)
    if path.lead & (SUBORDINATING | {"negators", "purpose", "but_first"}):
        return
    parts = [(Clause(at, at, "values"), VALUES_COST)] if is_linked or is_excluded else []
    while parts:
        clause, cost = parts.pop()
        if clause.named:
            yield clause.end, path.followed_by(clause), cost
        if clause.end > at and sentence.pause_at(clause.end):
            continue
        for word in sentence.classes.at(clause.end, "links"):
            parts.append((clause._replace(end=word.end), cost + word.cost + SKIP_COST))
        for span in sentence.mentions[clause.end] if len(clause.named) < 2 else ():
            named, unsure = (*clause.named, span.label), clause.is_doubtful or span.doubtful
            longer = clause._replace(end=span.end, named=named, is_doubtful=unsure)
            parts += [(longer, cost + span.cost)] if span.label.reference != "it" else []


def _others(
    sentence: AnnotatedSentence, at: int, path: _Path, remarks: list[Span[object]]
) -> Iterator[_Move]:
    """A listed remark, or free words up to the punctuation or to a word that joins clauses."""
    if path.topic:
        return
    # A remark does not use up "no" or "and then", which are meant for the clause after it.
    kept = path.lead & (CORRECTING | ADDING) if path.clauses else frozenset()
    for span in remarks if path.lead.isdisjoint(SUBORDINATING | _BANNING) else ():
        remark = Clause(at, span.end, "remark", is_doubtful=span.doubtful)
        yield span.end, path.followed_by(remark).led_by(*kept), span.cost + VALUES_COST
    classes, stop = sentence.classes, sentence.phrase(at)[1]
    is_joined = (
        path.clauses and sentence.ends_with(max(at - 2, 0), at, "then") and "then" in path.lead
    )
    if sentence.pause_at(at) or is_joined or (path.is_closed and classes.at(at, "reasons")):
        joints = [end for end in range(at + 1, stop) if classes.at(end, "then", "therefore")]
        for end in (*joints, stop):
            new = path.followed_by(Clause(at, end, "free")).led_by("joint" * (end < stop))
            yield end, new, FREE_COST + FREE_WORD_COST * (end - at)

"""Gives the values in a clause to the slots of one form."""

from collections.abc import Iterator
from typing import NamedTuple

from tutorbot_language.annotation import AnnotatedSentence
from tutorbot_language.catalogue import SlotType
from tutorbot_language.clause import Clause
from tutorbot_language.examples import Examples
from tutorbot_language.lexical.automaton import Span, State
from tutorbot_language.lexical.lexicon import OBJECTIONS
from tutorbot_language.slots.mention import Mention
from tutorbot_language.slots.quantities import TIMES

MAX_COST = 20.0
PAUSE_COST = 1.5
SKIP_COST = 1.0


def by_type(
    sentence: AnnotatedSentence, clause: Clause, examples: Examples
) -> tuple[Clause, list[int], list[str]]:
    """For any wording. Also gives the positions of new words, and the values that fit no slot."""
    form, filled = examples.form, dict[str, Mention]()
    new, unused, is_doubtful = [], [], False
    for piece in sentence.pieces(clause.start, clause.end):
        words = sentence.words(piece.start, piece.end)
        before = examples.word_before(sentence, piece.start)
        fitting = [
            (any(each[:2] == (before, slot.name) for each in examples.neighbours), slot.name, span)
            for slot in form.slots.values()
            for span in sentence.readings(piece)
            if slot.name not in {*filled, *form.sets} and _fits(sentence, span, slot, examples)
        ]
        if fitting:
            is_marked, name, span = max(fitting, key=lambda each: each[0])
            filled[name] = span.label
            is_guess = not is_marked and len({each[1] for each in fitting}) > 1
            is_doubtful = is_doubtful or is_guess or span.cost > SKIP_COST * len(words)
            is_doubtful = is_doubtful or (span.doubtful and not span.inflected)
        elif isinstance(piece.label, Mention) and not examples.words.issuperset(words):
            unused += [" ".join(words)] if piece.label.kind and not piece.doubtful else []
        elif not piece.label:
            spellings = {each.word for each in sentence.spellings[piece.start]}
            new += [piece.start] if spellings.isdisjoint(examples.words) else []
    clause = clause._replace(form=form, filled=tuple(filled.items()), is_doubtful=is_doubtful)
    return clause, new, unused


class _Path(NamedTuple):
    state: State[None]
    clause: Clause
    cost: float
    may_end: bool = True


def by_example(sentence: AnnotatedSentence, start: int, examples: Examples) -> Iterator[_Path]:
    """The stretches from `start` that have an example's words in order, and else harmless ones."""
    first = _Path(examples.automaton.root, Clause(start, start, "example", examples.form), 0, False)
    paths = {start: [first]}
    while paths:
        at = min(paths)
        # Of the paths that differ only in their words, the cheapest comes last and stays.
        ranked = sorted(paths.pop(at), key=lambda path: -path.cost)
        alike = {(p.state, p.clause._replace(core=()), p.may_end): p for p in ranked}
        extras = examples.extras.starting(sentence, at, sentence.mention_ends, plurals=True)
        for path in alike.values():
            if path.may_end and path.state.labels:
                yield path._replace(clause=path.clause._replace(end=at))
            if at == len(sentence):
                continue
            cost = path.cost + PAUSE_COST * (at > start and sentence.pause_at(at))
            steps = (*_own(sentence, at, path, examples), *_harmless(sentence, at, path, extras))
            for end, new in steps:
                if cost + new.cost <= MAX_COST:
                    paths.setdefault(end, []).append(new._replace(cost=cost + new.cost))
            if at > start and sentence.tokens[at].text in examples.articles:
                skipped = path._replace(cost=cost + SKIP_COST / 2, may_end=False)
                paths.setdefault(at + 1, []).append(skipped)


def _own(
    sentence: AnnotatedSentence, at: int, path: _Path, examples: Examples
) -> Iterator[tuple[int, _Path]]:
    """The steps over a word of an example or a value, each with its own cost."""
    state, clause, form = path.state, path.clause, examples.form
    for each in sentence.spellings[at]:
        for new in state.edges.get(each.word, ()) if clause.core or each.leans >= 0 else ():
            said = _with(clause, each.doubtful, "past" if each.inflected else "", each.word)
            yield at + 1, _Path(new, said, each.cost, each.leans < 1)
    for span in sentence.mentions[at]:
        places = [(form.slots[name], new) for name, each in state.holes.items() for new in each]
        places += [(slot, state) for slot in form.slots.values() if slot.anywhere]
        fitting = [(s.name, s.kind, new) for s, new in places if _fits(sentence, span, s, examples)]
        for name, kind, new in [(TIMES, "", state)] if span.label.kind == TIMES else fitting:
            if name not in form.sets and name not in dict(clause.filled):
                said = _with(clause, span.doubtful, word="" if new is state else kind)
                said = said._replace(filled=(*clause.filled, (name, span.label)))
                yield span.end, _Path(new, said, span.cost)


def _harmless(
    sentence: AnnotatedSentence, at: int, path: _Path, extras: list[Span[None]]
) -> Iterator[tuple[int, _Path]]:
    state, clause = path.state, path.clause
    for extra in filter(sentence.classes.allows, extras):
        # 佢 is harmless after a verb; before it, it is the subject.
        objections = sentence.classes.within(at, at + 1, *OBJECTIONS)
        if clause.core or all(each.end != extra.end for each in objections):
            yield extra.end, _Path(state, _with(clause, extra.doubtful), extra.cost + SKIP_COST)
    for word in sentence.classes.at(at, "fillers", "polite", "only_in_requests"):
        if at > clause.start:
            said = _with(clause, word.doubtful, word.label)
            yield word.end, _Path(state, said, word.cost + SKIP_COST, False)
    # Speakers stutter, and Chinese softens a verb by doubling it: 看看, 看一看.
    verb = clause.core[-1:]
    for echo in (verb, ("一", *verb)) if verb and verb == sentence.words(at - 1, at) else ():
        if sentence.words(at, at + len(echo)) == echo:
            yield at + len(echo), _Path(state, clause, SKIP_COST)


def _with(clause: Clause, is_doubtful: bool, label: str = "", word: str = "") -> Clause:
    return clause._replace(
        core=(*clause.core, word) if word else clause.core,
        tail=clause.tail | {label} - {"", "fillers"},
        is_doubtful=clause.is_doubtful or is_doubtful,
    )


def _fits(
    sentence: AnnotatedSentence, span: Span[Mention], slot: SlotType, examples: Examples
) -> bool:
    # A list repeats the step, which only makes sense for the slot that is acted on.
    if span.label.more and slot.name != next(iter(examples.form.slots)):
        return False
    # "Make this right" names no direction, and "my left" is not the robot's.
    is_pointed_at = span.end - span.start == 2 and sentence.classes.at(span.start, "pronouns")
    is_anothers = is_pointed_at or sentence.has(max(span.start - 1, 0), span.end, "possessives")
    return span.label.fits(slot) and (slot.pronouns or not is_anothers)

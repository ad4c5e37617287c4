"""Finds the stretches of a sentence that one form's examples account for, word by word."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tutorbot_language.catalogue import Form, SlotType
from tutorbot_language.parsing.automaton import Automaton, Sentence, Span, State
from tutorbot_language.parsing.grammar import Classes, Grammar
from tutorbot_language.parsing.mention import Mention, Mentions, ends
from tutorbot_language.parsing.quantities import TIMES
from tutorbot_language.patterns import Pattern, runs

MASK = "_"
MAX_CLAUSE_TOKENS = 40
MAX_CLAUSE_COST = 20.0
PAUSE_COST = 1.5
SKIP_COST = 1.0


Filled = tuple[tuple[str, Mention], ...]


@dataclass(frozen=True)
class Scene:
    """A sentence with the word classes and mentions that were found in it."""

    sentence: Sentence
    classes: Classes
    mentions: Mentions

    def skip(self, at: int, labels: tuple[str, ...]) -> int:
        """The position after as many words of these classes as there are."""
        while ends := [span.end for span in self.classes.at(at, *labels)]:
            at = max(ends)
        return at

    def has_after(self, start: int, *labels: str) -> bool:
        return any(any(self.classes.at(at, *labels)) for at in range(start, len(self.sentence)))

    def mention_ends(self, kind: str, position: int) -> list[int]:
        return ends(self.mentions, kind, position)


class Clause(NamedTuple):
    form: Form
    filled: Filled = ()
    core: tuple[str, ...] = ()  # the words to compare with the examples, with values masked
    inflected: bool = False  # "opened", 开了: a request only if something else says so
    polite: bool = False
    doubtful: bool = False


class _Path(NamedTuple):
    state: State[None]
    clause: Clause
    cost: float
    may_end: bool


class ClauseFinder:
    """A clause has an example's words in their order; any other word must be known as harmless."""

    def __init__(self, form: Form, examples: list[Pattern], grammar: Grammar) -> None:
        self.form, self._articles = form, grammar.articles
        self.examples: Automaton[None] = Automaton()
        for pattern in examples:
            self.examples.add(pattern, None, optional=grammar.articles)
        # Chinese verbs combine freely with the complements that their examples show.
        written = " ".join("".join(run) for pattern in examples for run in runs(pattern))
        complements = [c for c in grammar.file.complements if "".join(map(str, c)) in written]
        self.extras = Automaton((pattern, None) for pattern in (*form.extras, *complements))
        self._anywhere = [slot for slot in form.slots.values() if slot.anywhere]

    def find(self, scene: Scene, present: set[str]) -> Iterator[Span[Clause]]:
        """`present` has every spelling in the sentence."""
        if not self.examples.may_match(present):
            return
        extras = self.extras.find(scene.sentence, scene.mention_ends, plurals=True)
        for start in range(len(scene.sentence)):
            paths = {start: [_Path(self.examples.root, Clause(self.form), 0, False)]}
            while paths and (at := min(paths)) <= start + MAX_CLAUSE_TOKENS:
                for path in _cheapest(paths.pop(at)):
                    if path.may_end and path.state.labels:
                        yield Span(start, at, _in_context(path.clause, scene, start, at), path.cost)
                    if at == len(scene.sentence):
                        continue
                    if at > start and scene.sentence.pause_at(at):
                        path = path._replace(cost=path.cost + PAUSE_COST)
                    steps = [*self._words(scene, at, path), *_extras(scene, extras[at], at, path)]
                    if at > start:
                        steps += self._padding(scene, at, path)
                    for end, new in steps:
                        if new.cost <= MAX_CLAUSE_COST:
                            paths.setdefault(end, []).append(new)

    def _words(self, scene: Scene, at: int, path: _Path) -> Iterator[tuple[int, _Path]]:
        state, clause, cost, _ = path
        for each in scene.sentence.spellings[at]:
            for new in state.edges.get(each.word, ()) if clause.core or each.leans >= 0 else ():
                said = clause._replace(
                    core=(*clause.core, each.word),
                    inflected=clause.inflected or each.inflected,
                    doubtful=clause.doubtful or each.doubtful,
                )
                yield at + 1, _Path(new, said, cost + each.cost, each.leans < 1)
        for mention in scene.mentions[at]:
            for new, said in self._fillings(scene, mention, state, clause):
                yield mention.end, _Path(new, said, cost + mention.cost, True)

    def _padding(self, scene: Scene, at: int, path: _Path) -> Iterator[tuple[int, _Path]]:
        """Words that may stand inside a clause, but at neither end of it."""
        state, clause, cost, _ = path
        if scene.sentence.tokens[at].text in self._articles:
            yield at + 1, _Path(state, clause, cost + SKIP_COST / 2, False)
        for word in scene.classes.at(at, "fillers", "polite", "only_in_requests"):
            said = clause._replace(
                polite=clause.polite or word.label == "polite",
                inflected=clause.inflected or word.label == "only_in_requests",
                doubtful=clause.doubtful or word.doubtful,
            )
            yield word.end, _Path(state, said, cost + word.cost + SKIP_COST, False)

    def _fillings(
        self, scene: Scene, span: Span[Mention], state: State[None], clause: Clause
    ) -> Iterator[tuple[State[None], Clause]]:
        places: list[tuple[str, State[None], tuple[str, ...]]] = [
            (name, new, (MASK,))
            for name, following in state.holes.items()
            if self._fits(scene, span, self.form.slots[name])
            for new in following
        ]
        places += [
            (slot.name, state, ()) for slot in self._anywhere if self._fits(scene, span, slot)
        ]
        if span.label.kind == TIMES:
            places.append((TIMES, state, ()))
        for name, new, mask in places:
            if name not in self.form.sets and name not in dict(clause.filled):
                filled, doubtful = (
                    (*clause.filled, (name, span.label)),
                    clause.doubtful or span.doubtful,
                )
                yield (
                    new,
                    clause._replace(filled=filled, core=clause.core + mask, doubtful=doubtful),
                )

    def _fits(self, scene: Scene, span: Span[Mention], slot: SlotType) -> bool:
        # A list repeats the step, which only makes sense for the slot that is acted on.
        if span.label.more and slot.name != next(iter(self.form.slots)):
            return False
        # "Make this right" names no direction.
        is_pointed_at = span.end - span.start == 2 and any(scene.classes.at(span.start, "pronouns"))
        return span.label.fits(slot) and (slot.pronouns or not is_pointed_at)


def _extras(
    scene: Scene, extras: list[Span[None]], at: int, path: _Path
) -> Iterator[tuple[int, _Path]]:
    state, clause, cost, _ = path
    for extra in filter(scene.classes.allows, extras):
        # 佢 is harmless after a verb; before it, it is the subject.
        if not clause.core and any(
            each[:2] == extra[:2] for each in scene.classes.objections(at, extra.end)
        ):
            continue
        said = clause._replace(doubtful=clause.doubtful or extra.doubtful)
        yield extra.end, _Path(state, said, cost + extra.cost + SKIP_COST, True)
    # Speakers stutter, and Chinese softens a verb by doubling it: 看看, 看一看.
    verb = clause.core[-1:]
    if verb and verb == scene.sentence.words(at - 1, at):
        for echo in (verb, ("一", *verb)):
            if scene.sentence.words(at, at + len(echo)) == echo:
                yield at + len(echo), _Path(state, clause, cost + SKIP_COST, True)


def _in_context(clause: Clause, scene: Scene, start: int, end: int) -> Clause:
    # An example may hold its own courtesy: "how about a wave".
    asks = any(word.end < end for word in scene.classes.at(start, "requests"))
    # Or be a question itself: "may I have a latte?".
    is_question = any(scene.classes.raw_at(start, "statement")) and not clause.inflected
    asks = asks or is_question
    # One word that only resembles a command is too little to act on.
    is_lone = len(clause.core) == 1 and not (clause.filled or clause.inflected)
    is_guess = is_lone and clause.core[0] not in scene.sentence.words(start, end)
    idioms = (each for at in range(start + 1) for each in scene.classes.raw_at(at, "idioms"))
    is_idiom = any(each.end >= end for each in idioms)
    return clause._replace(
        polite=clause.polite or asks, doubtful=clause.doubtful or is_guess or is_idiom
    )


def _cheapest(paths: list[_Path]) -> list[_Path]:
    if len(paths) == 1:
        return paths
    best: dict[object, _Path] = {}
    for path in sorted(paths, key=lambda each: each.cost):
        best.setdefault((path.state, path.clause.filled, *path.clause[3:], path.may_end), path)
    return list(best.values())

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
from tutorbot_language.text import has_chinese

MASK = "_"
MAX_CLAUSE_TOKENS = 40
MAX_CLAUSE_COST = 20.0
PAUSE_COST = 1.5
SKIP_COST = 1.0
BORROWED_COST = 1.6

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
        articles = grammar.articles
        self.examples: Automaton[None] = Automaton()
        for pattern in examples:
            self.examples.add(pattern, None, articles)
        # Chinese verbs combine freely with the complements that their examples show.
        written = " ".join("".join(run) for pattern in examples for run in runs(pattern))
        complements = [
            each for each in grammar.file.complements if "".join(map(str, each)) in written
        ]
        self.extras = Automaton((pattern, None) for pattern in (*form.extras, *complements))
        # Words of the form's other examples are harmless too. A lone character is not a word.
        pieces = {
            piece
            for pattern in examples
            for run in runs(pattern)
            for piece in ([run] if has_chinese("".join(run)) else [(word,) for word in run])
            if len("".join(piece)) > 1
        }
        self._borrowed = Automaton((piece, None) for piece in pieces)
        self._verbs = self.examples.root.edges.keys() - articles
        self._anywhere = [slot for slot in form.slots.values() if slot.anywhere]

    def find(self, scene: Scene, present: set[str]) -> Iterator[Span[Clause]]:
        """`present` has every spelling in the sentence."""
        if not self.examples.may_match(present):
            return
        skips = self._skips(scene)
        for start in range(len(scene.sentence)):
            paths = {start: [_Path(self.examples.root, Clause(self.form), 0, False)]}
            while paths and (at := min(paths)) <= start + MAX_CLAUSE_TOKENS:
                for path in _cheapest(paths.pop(at)):
                    if path.may_end and path.state.labels:
                        # An example may hold its own courtesy: "how about a wave".
                        asks = any(w.end < at for w in scene.classes.at(start, "requests"))
                        clause = path.clause._replace(polite=True) if asks else path.clause
                        # One word that only resembles a command is too little to act on.
                        if len(clause.core) == 1 and not (clause.filled or clause.inflected):
                            is_exact = clause.core[0] in scene.sentence.words(start, at)
                            clause = clause._replace(doubtful=clause.doubtful or not is_exact)
                        yield Span(start, at, clause, path.cost)
                    if at > start and scene.sentence.pause_at(at):
                        path = path._replace(cost=path.cost + PAUSE_COST)
                    if at < len(scene.sentence):
                        for end, new in self._steps(scene, skips[at], start, at, path):
                            if new.cost <= MAX_CLAUSE_COST:
                                paths.setdefault(end, []).append(new)

    def _skips(self, scene: Scene) -> list[list[Span[str]]]:
        extras = self.extras.find(scene.sentence, scene.mention_ends, plurals=True)
        borrowed = self._borrowed.find(scene.sentence)
        return [
            [
                Span(span.start, span.end, label, span.cost + cost, span.doubtful)
                for label, cost, spans in (("extra", SKIP_COST, a), ("borrowed", BORROWED_COST, b))
                for span in spans
                if scene.classes.allows(span)
                and (label == "extra" or self._may_borrow(scene, span))
            ]
            for a, b in zip(extras, borrowed, strict=True)
        ]

    def _may_borrow(self, scene: Scene, span: Span[None]) -> bool:
        """Not a noun, which would stand for a thing: "put the table on the cube"."""
        follows_article = not self._articles.isdisjoint(
            scene.sentence.words(span.start - 1, span.start)
        )
        names = any(each.label.options for each in scene.mentions[span.start])
        return not (follows_article or names or scene.classes.objections(span.start, span.end))

    def _steps(
        self, scene: Scene, skips: list[Span[str]], start: int, at: int, path: _Path
    ) -> Iterator[tuple[int, _Path]]:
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
            for end, state_after, said in self._fillings(mention, state, clause):
                yield end, _Path(state_after, said, cost + mention.cost, True)
        echoes = (
            _repeats(scene.sentence, at)
            if clause.core[-1:] == scene.sentence.words(at - 1, at) and at > start
            else ()
        )
        for skip in (*skips, *echoes):
            # Trailing words of another example may well be another request.
            is_extra = skip.label == "extra"
            is_inside = at > start or scene.sentence.tokens[at].text in self._verbs
            if is_extra or (is_inside and not (state.labels or scene.sentence.pause_at(skip.end))):
                said = clause._replace(doubtful=clause.doubtful or skip.doubtful)
                if not is_extra:
                    said = said._replace(core=clause.core + scene.sentence.words(at, skip.end))
                yield skip.end, _Path(state, said, cost + skip.cost, is_extra)
        if at == start:
            return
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
        self, span: Span[Mention], state: State[None], clause: Clause
    ) -> Iterator[tuple[int, State[None], Clause]]:
        taken = {name for name, _ in clause.filled} | set(self.form.sets)
        places: list[tuple[str, State[None], tuple[str, ...]]] = [
            (name, new, (MASK,))
            for name, following in state.holes.items()
            if self._fits(span.label, self.form.slots[name])
            for new in following
        ]
        places += [(s.name, state, ()) for s in self._anywhere if self._fits(span.label, s)]
        if span.label.kind == TIMES:
            places.append((TIMES, state, ()))
        for name, new, mask in places:
            if name not in taken:
                said = clause._replace(
                    filled=(*clause.filled, (name, span.label)),
                    core=clause.core + mask,
                    doubtful=clause.doubtful or span.doubtful,
                )
                yield span.end, new, said

    def _fits(self, mention: Mention, slot: SlotType) -> bool:
        # A list repeats the step, which only makes sense for the slot that is acted on.
        return mention.fits(slot) and (not mention.more or slot.name == next(iter(self.form.slots)))


def _repeats(sentence: Sentence, at: int) -> Iterator[Span[str]]:
    """Chinese softens a verb by doubling it: 看看, 看一看."""
    verb = sentence.tokens[at - 1].text
    for echo in ((verb,), ("一", verb)) if has_chinese(verb) and not sentence.pause_at(at) else ():
        if sentence.words(at, at + len(echo)) == echo:
            yield Span(at, at + len(echo), "extra", SKIP_COST)


def _cheapest(paths: list[_Path]) -> list[_Path]:
    if len(paths) == 1:
        return paths
    best: dict[object, _Path] = {}
    for path in sorted(paths, key=lambda each: each.cost):
        best.setdefault((path.state, path.clause.filled, *path.clause[3:], path.may_end), path)
    return list(best.values())

"""Finds every occurrence of many patterns in a sentence whose words may be misspelt."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from tutorbot_language.patterns import Choice, Hole, Pattern
from tutorbot_language.text import Token

Label = TypeVar("Label", covariant=True)
Other = TypeVar("Other")
Value = TypeVar("Value")


class Spelling(NamedTuple):
    """A word that a token may stand for."""

    word: str
    cost: float = 0
    inflected: bool = False
    doubtful: bool = False
    leans: int = 0  # holds only as one word with the token before (-1) or after (1)
    is_repair: bool = False


class Span(NamedTuple, Generic[Label]):
    start: int
    end: int
    label: Label
    cost: float = 0
    doubtful: bool = False
    inflected: bool = False

    def labelled(self, label: Other) -> "Span[Other]":
        return Span(self.start, self.end, label, self.cost, self.doubtful, self.inflected)


@dataclass(frozen=True, eq=False)
class Sentence:
    tokens: list[Token]
    spellings: list[list[Spelling]]

    def __len__(self) -> int:
        return len(self.tokens)

    def pause_at(self, position: int) -> bool:
        """Whether punctuation, the start or the end stands before the token at `position`."""
        return position in (0, len(self)) or self.tokens[position - 1].pause

    def words(self, start: int, end: int) -> tuple[str, ...]:
        return tuple(token.text for token in self.tokens[start:end])

    def mended(self, position: int) -> str:
        """The word that this one is likeliest to be a slip for, or else itself."""
        repairs = (s.word for s in self.spellings[position] if s.is_repair)
        return next(repairs, self.tokens[position].text)


@dataclass(eq=False, slots=True)
class State(Generic[Value]):
    edges: dict[str, list["State[Value]"]] = field(default_factory=dict)
    holes: dict[str, list["State[Value]"]] = field(default_factory=dict)
    labels: list[Value] = field(default_factory=list)


# Given a placeholder's name and a position, where the things that can fill it end.
Fillers = Callable[[str, int], Iterable[int]]


class Automaton(Generic[Value]):
    """Grows with a pattern's length, not with the number of sentences that it stands for."""

    def __init__(self, labelled: Iterable[tuple[Pattern, Value]] = ()) -> None:
        self.root: State[Value] = State()
        self.words: set[str] = set()
        self.pairs: set[tuple[str, str]] = set()
        for pattern, label in labelled:
            self.add(pattern, label)

    def add(self, pattern: Pattern, label: Value, optional: Collection[str] = ()) -> None:
        """Words in `optional` may be left out, except at the start."""
        for state, _ in self._extend([(self.root, "")], pattern, optional):
            if label not in state.labels:
                state.labels.append(label)

    def _extend(
        self, ends: list[tuple[State[Value], str]], pattern: Pattern, optional: Collection[str]
    ) -> list[tuple[State[Value], str]]:
        for item in pattern:
            if isinstance(item, Choice):
                branches = (self._extend(ends, each, optional) for each in item.alternatives)
                ends = list(dict.fromkeys(end for branch in branches for end in branch))
                continue
            new: State[Value] = State()
            if isinstance(item, Hole):
                for state, _ in ends:
                    state.holes.setdefault(item.name, []).append(new)
                ends = [(new, "")]
                continue
            for spelling in {item, item.replace("'", "")}:
                self.words.add(spelling)
                for state, before in ends:
                    state.edges.setdefault(spelling, []).append(new)
                    self.pairs.add((before, spelling))
            skipped = [end for end in ends if end[0] is not self.root] if item in optional else []
            ends = [(new, item), *skipped]
        return ends

    def may_match(self, words: set[str]) -> bool:
        """A quick test: whether some pattern uses only these words."""
        states, seen = [self.root], set[State[Value]]()
        while states:
            state = states.pop()
            if state.labels:
                return True
            edges = (state.edges[word] for word in state.edges.keys() & words)
            following = {new for each in (*edges, *state.holes.values()) for new in each} - seen
            seen |= following
            states += following
        return False

    def find(
        self, sentence: Sentence, fillers: Fillers | None = None, plurals: bool = False
    ) -> list[list[Span[Value]]]:
        """The occurrences that begin at each position. None of them has punctuation inside."""
        return [self.starting(sentence, at, fillers, plurals) for at in range(len(sentence) + 1)]

    def starting(
        self, sentence: Sentence, at: int, fillers: Fillers | None = None, plurals: bool = False
    ) -> list[Span[Value]]:
        if at == len(sentence) or not (
            self.root.holes or any(each.word in self.root.edges for each in sentence.spellings[at])
        ):
            return []
        return list(dict.fromkeys(self._walk(sentence, at, fillers, plurals)))

    def _walk(
        self, sentence: Sentence, start: int, fillers: Fillers | None, plurals: bool
    ) -> Iterator[Span[Value]]:
        paths = [(start, self.root, 0.0, False, False, True)]
        seen = set(paths)
        while paths:
            at, state, cost, doubt, plural, may_end = paths.pop()
            for label in state.labels if may_end else ():
                yield Span(start, at, label, cost, doubt, plural)
            if at > start and sentence.pause_at(at):
                continue
            is_plural = plurals and sentence.tokens[at].text.endswith("s")
            steps = [
                (
                    at + 1,
                    new,
                    cost + s.cost,
                    doubt or s.doubtful,
                    plural or s.inflected,
                    s.leans < 1,
                )
                for s in sentence.spellings[at]
                for new in state.edges.get(s.word, ())
                if (is_plural or not s.inflected) and at + s.leans >= start
            ]
            if fillers and state.holes:
                steps += [
                    (end, new, cost, doubt, plural, True)
                    for name, following in state.holes.items()
                    for end in fillers(name, at)
                    for new in following
                ]
            for step in steps:
                if step not in seen:
                    seen.add(step)
                    paths.append(step)

"""Finds the words that name values: things, descriptions, pronouns, numbers, and lists of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from tutorbot_language.catalogue import Catalogue, SlotType
from tutorbot_language.parsing.automaton import Automaton, Sentence, Span
from tutorbot_language.parsing.grammar import Classes
from tutorbot_language.parsing.quantities import TIMES, QuantityFinder
from tutorbot_language.parsing.spelling import RESPELLING_COST
from tutorbot_language.patterns import Pattern
from tutorbot_language.schema import Measure
from tutorbot_language.text import has_chinese, tokenise

MAX_LIST = 4
UNCLEAR_COST = 4.0
MAX_DESCRIPTION_TOKENS = 14


@dataclass(frozen=True)
class Mention:
    kind: str | None = None  # a kind or a measure; None for a pronoun
    options: tuple[str, ...] = ()
    number: float | None = None
    reference: str = ""  # "it" or "other"
    lacks_noun: bool = False  # "the blue one" borrows its noun from an earlier mention
    is_landmark: bool = False  # in "my pen is under the red cube, pick it up", "it" is no cube
    unknown: str = ""  # words that stand where a value should
    more: tuple["Mention", ...] = ()  # the rest of a list

    def fits(self, slot: SlotType) -> bool:
        if self.number is not None:
            return bool(slot.measure) and self.kind == slot.measure
        if self.kind is None:
            return not slot.anywhere and (
                bool(self.unknown) or (slot.pronouns and not slot.measure)
            )
        fits = any(option in slot.values for option in self.options)
        return fits and all(each.fits(slot) for each in self.more)


Mentions = list[list[Span[Mention]]]


class MentionFinder:
    def __init__(self, catalogue: Catalogue, times: Measure) -> None:
        self._catalogue, file = catalogue, catalogue.file
        # Such a value is spoken of by its variant's examples: "wave" is a verb, not a thing.
        set_by_variants = {
            v for form in catalogue.forms for each in form.sets.values() for v in each
        }
        names = [
            (pattern, name)
            for name, value in catalogue.values.items()
            if value.words or name not in set_by_variants
            for pattern in [*_literal([name, *value.say.values()]), *value.words]
        ]
        qualities = [
            (pattern, name)
            for name, patterns in (*file.adjectives.items(), *file.nouns.items())
            for pattern in [*_literal([name]), *patterns]
        ]
        self.names, self.qualities = Automaton(names), Automaton(qualities)
        self.patterns = names + qualities
        self.whereabouts = Automaton((pattern, None) for pattern in file.whereabouts)
        self.quantities = QuantityFinder({**file.measures, TIMES: times})

    def find(self, sentence: Sentence, classes: Classes) -> Mentions:
        found: Mentions = [[] for _ in range(len(sentence) + 1)]
        for quantity in self.quantities.find(sentence):
            kind, number = quantity.label
            mention = Mention(kind, number=round(number, 6))
            found[quantity.start].append(Span(*quantity[:2], mention, *quantity[3:]))
        names = self.names.find(sentence, plurals=True)
        qualities = self.qualities.find(sentence, plurals=True)
        # From the right, so that what follows a mention is known when it is built.
        for start in reversed(range(len(sentence))):
            heads = [*self._named(names[start]), *self._described(start, qualities, classes)]
            # "Can you open doors?" is about doors in general.
            found[start] += [
                span._replace(doubtful=span.doubtful or (span.inflected and span.end == start + 1))
                for span in heads
            ]
            found[start] += self._pointed_at(start, classes, found)
            found[start] += list(self._combined(start, sentence, classes, found))
            found[start] = _cheapest(found[start])
        return self._located(sentence, classes, found)

    def _located(self, sentence: Sentence, classes: Classes, found: Mentions) -> Mentions:
        """Adds the mentions that say where the thing is: 桌上的红色方块."""
        places = self.whereabouts.find(sentence, lambda kind, at: ends(found, kind, at))
        if not any(places):
            return found
        for start in reversed(range(len(sentence))):
            pairs: list[tuple[Span[Any], Span[Any], Span[Mention]]]
            pairs = [(a, b, a) for a in found[start] for b in places[a.end]]
            pairs += [(a, b, b) for a in places[start] for b in found[a.end]]
            found[start] += [
                Span(start, last.end, it.label, first.cost + last.cost + 1, it.doubtful)
                for first, last, it in pairs
                if it.label.options
            ]
            found[start] = _cheapest(found[start] + self._pointed_at(start, classes, found))
        return found

    def narrowed(self, mention: Mention, context: Iterable[str]) -> Mention:
        """After "the red cube", "the blue one" is the blue cube."""
        nouns = [self._nouns(value) for value in context]
        same = tuple(option for option in mention.options if self._nouns(option) in nouns)
        return replace(mention, options=same) if mention.lacks_noun and same else mention

    def _nouns(self, value: str) -> set[str]:
        return set(self._catalogue.values[value].qualities) & set(self._catalogue.file.nouns)

    def _named(self, names: list[Span[str]]) -> Iterator[Span[Mention]]:
        for span in names:
            # One name may belong to several values, and then needs a question.
            kind = self._catalogue.kind_of[span.label]
            same = {s.label for s in names if (s.end, s.cost) == (span.end, span.cost)}
            options = tuple(value for value in self._catalogue.members(kind) if value in same)
            yield Span(*span[:2], Mention(kind, options), *span[3:])

    def _described(
        self, start: int, qualities: list[list[Span[str]]], classes: Classes
    ) -> Iterator[Span[Mention]]:
        """Adjectives and nouns in any order, as in "cube red" and 红色的那个方块."""
        nouns = self._catalogue.file.nouns.keys()
        paths = [Span(start, start, frozenset[str]())]
        seen, continued = set(), set()
        found = []
        while paths:
            path = paths.pop()
            if path in seen or path.end - start > MAX_DESCRIPTION_TOKENS:
                continue
            seen.add(path)
            for kind, values in self._catalogue.file.kinds.items() if path.label else ():
                options = tuple(v for v in values if path.label <= set(values[v].qualities))
                if options:
                    lacks_noun = not path.label & nouns
                    found.append(
                        Span(*path[:2], Mention(kind, options, lacks_noun=lacks_noun), *path[3:])
                    )
            for word in qualities[path.end]:
                if word.label not in path.label:
                    cost, doubt = path.cost + word.cost, path.doubtful or word.doubtful
                    label = path.label | {word.label}
                    paths.append(Span(start, word.end, label, cost, doubt, word.inflected))
                    if not word.cost and not path.label & nouns and word.label in nouns:
                        continued.add(path.end)
            for word in classes.at(path.end, "stand_ins"):
                paths.append(path._replace(end=word.end, cost=path.cost + word.cost + 0.1))
        # "The blue cube" is never "the blue" and then "cube".
        return (span for span in found if span.end not in continued)

    @staticmethod
    def _pointed_at(start: int, classes: Classes, found: Mentions) -> list[Span[Mention]]:
        spans = []
        for word in classes.at(start, "pronouns", "determiners", "others"):
            if word.label == "pronouns":
                spans.append(Span(start, word.end, Mention(reference="it"), word.cost + 0.2))
                continue
            following = [s for s in found[word.end] if s.label.number is None]
            if word.label == "others":
                ends = [word.end, *(each.end for each in classes.at(word.end, "stand_ins"))]
                spans += [Span(start, end, Mention(reference="other"), word.cost) for end in ends]
                following = [
                    span._replace(label=replace(span.label, reference="other"))
                    for span in following
                    if len(span.label.options) > 1
                ]
            for span in following:
                if span.label.reference != "it":
                    doubtful = span.doubtful and not (
                        span.inflected and span.cost < RESPELLING_COST
                    )
                    cost = span.cost + word.cost + 0.1
                    spans.append(Span(start, span.end, span.label, cost, doubtful))
        return spans

    def _combined(
        self, start: int, sentence: Sentence, classes: Classes, found: Mentions
    ) -> Iterator[Span[Mention]]:
        """Two mentions of a kind that fill one slot: a list, a correction or an exclusion."""
        for first in found[start]:
            for word in classes.at(first.end, "also", "corrections", "denials", "exclusions"):
                for second in _linked(word, classes, found):
                    mention = self._merged(first.label, word.label, second.label)
                    if mention:
                        doubt = first.doubtful or second.doubtful
                        unclear = is_unclear(word, sentence, classes)
                        cost = first.cost + word.cost + second.cost + 1 + unclear * UNCLEAR_COST
                        yield Span(start, second.end, mention, cost, doubt or unclear)

    def _merged(self, first: Mention, link: str, second: Mention) -> Mention | None:
        if first.kind is None or first.kind != second.kind or first.more or first.reference:
            return None
        second = self.narrowed(second, first.options)
        if second.reference:
            return None
        if link == "also":
            if first.number is not None or len(second.more) + 2 > MAX_LIST:
                return None
            rest = (replace(second, more=()), *second.more)
            return replace(self.narrowed(first, second.options), more=rest)
        if link != "exclusions":
            return second
        first = self.narrowed(first, second.options)
        left = tuple(option for option in first.options if option not in second.options)
        if second.more or not (left or first.number != second.number):
            return None
        return replace(first, options=left)


def ends(mentions: Mentions, kind: str, position: int) -> list[int]:
    """Where the mentions of a kind, or of one value, end."""
    spans = (span for span in mentions[position] if not span.doubtful)
    return [span.end for span in spans if span.label.kind == kind or span.label.options == (kind,)]


def is_unclear(word: Span[str], sentence: Sentence, classes: Classes) -> bool:
    """Only the punctuation tells 不是，蓝色的 ("no, the blue") from 不是蓝色的 ("not the blue")."""
    if word.label == "denials":
        is_last = not any(classes.at(word.end, "denials", "corrections"))
        is_chinese = has_chinese(sentence.tokens[word.start].text)
        return is_chinese and is_last and not sentence.pause_at(word.end)
    if word.label not in ("exclusions", "negators"):
        return False
    may_deny = classes.has(word, "denials")
    return sentence.pause_at(word.end) or (may_deny and not sentence.pause_at(word.start))


def _linked(word: Span[str], classes: Classes, found: Mentions) -> Iterator[Span[Mention]]:
    """The mentions that follow `word`, past hesitations and further words of correction."""
    corrects = word.label in ("corrections", "denials")
    between = ("fillers", "corrections", "denials", "links") if corrects else ("fillers",)
    ends = {word.end}
    for _ in range(3):
        ends |= {span.end for end in ends for span in classes.at(end, *between) if not span.cost}
    return (span for end in sorted(ends) for span in found[end])


def _cheapest(spans: list[Span[Mention]]) -> list[Span[Mention]]:
    best: dict[tuple[int, Mention], Span[Mention]] = {}
    for span in sorted(spans, key=lambda each: (each.doubtful, each.cost)):
        best.setdefault((span.end, span.label), span)
    return list(best.values())


def _literal(names: Iterable[str]) -> list[Pattern]:
    patterns = (tuple(token.text for token in tokenise(name)) for name in names)
    return [pattern for pattern in patterns if pattern]

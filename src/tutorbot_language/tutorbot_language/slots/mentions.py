"""Finds the words that name values: things, descriptions, pronouns and numbers."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from tutorbot_language.catalogue import Catalogue
from tutorbot_language.lexical.automaton import Automaton, Sentence, Span
from tutorbot_language.lexical.lexicon import Classes
from tutorbot_language.lexical.spelling import RESPELLING_COST
from tutorbot_language.patterns import Pattern
from tutorbot_language.schema import Measure
from tutorbot_language.slots.combinations import combined
from tutorbot_language.slots.mention import Mention, Mentions, ends
from tutorbot_language.slots.quantities import TIMES, QuantityFinder
from tutorbot_language.text import tokenise

MAX_DESCRIPTION_TOKENS = 14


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
            if classes.allows(quantity, ("compounds",)):
                found[quantity.start].append(quantity.labelled(mention))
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
            found[start] += list(combined(start, sentence, classes, found, self._catalogue))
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

    def _named(self, names: list[Span[str]]) -> Iterator[Span[Mention]]:
        for span in names:
            # One name may belong to several values, and then needs a question.
            kind = self._catalogue.kind_of[span.label]
            same = {s.label for s in names if (s.end, s.cost) == (span.end, span.cost)}
            options = tuple(value for value in self._catalogue.members(kind) if value in same)
            yield span.labelled(Mention(kind, options))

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
                    found.append(path.labelled(Mention(kind, options, lacks_noun=lacks_noun)))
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
                pronoun = Mention(reference="it", is_landmark=classes.has(word, "place_pronouns"))
                spans.append(Span(start, word.end, pronoun, word.cost + 0.2))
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


def _cheapest(spans: list[Span[Mention]]) -> list[Span[Mention]]:
    best: dict[tuple[int, Mention], Span[Mention]] = {}
    for span in sorted(spans, key=lambda each: (each.doubtful, each.cost)):
        best.setdefault((span.end, span.label), span)
    return list(best.values())


def _literal(names: Iterable[str]) -> list[Pattern]:
    patterns = (tuple(token.text for token in tokenise(name)) for name in names)
    return [pattern for pattern in patterns if pattern]

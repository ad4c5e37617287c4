"""Numbers with their units: "half a metre", "1 m 20 cm", 一米五, "twice"."""

from collections.abc import Iterator, Mapping

from tutorbot_language.lexical.automaton import Automaton, Sentence, Span
from tutorbot_language.schema import Measure
from tutorbot_language.slots.numerals import numbers_at

# The measure of repeats, which any step may have. No catalogue's measure can have this name.
TIMES = ""

_NOT_NUMBERS_ALONE = (("a",), ("an",), ("one",), ("一",), ("half",), ("半",))
_HALVES = (("and", "a", "half"), ("and", "half"), ("半",))

Quantity = tuple[str, float]


class QuantityFinder:
    def __init__(self, measures: Mapping[str, Measure]) -> None:
        self._measures = measures
        self.units, self.amounts = (
            Automaton(
                (pattern, (name, size))
                for name, measure in measures.items()
                for size, patterns in getattr(measure, section).items()
                for pattern in patterns
            )
            for section in ("units", "amounts")
        )

    def find(self, sentence: Sentence) -> Iterator[Span[Quantity]]:
        units = self.units.find(sentence, plurals=True)
        for start, amounts in enumerate(self.amounts.find(sentence)):
            yield from amounts
            # Cantonese says 米半 for one and a half metres.
            for unit in units[start]:
                if sentence.words(unit.end, unit.end + 1) == ("半",):
                    yield Span(start, unit.end + 1, (unit.label[0], 1.5 * unit.label[1]), unit.cost)
            for end, value, cost, is_guess in numbers_at(sentence, start):
                for unit in units[end]:
                    name, size = unit.label
                    whole = Span(start, unit.end, (name, value * size), cost + unit.cost)
                    yield whole._replace(doubtful=unit.doubtful or is_guess)
                    if value.is_integer() and not (unit.doubtful or is_guess):
                        yield from self._remainders(sentence, whole, size, units)
                if not cost and sentence.words(start, end) not in _NOT_NUMBERS_ALONE:
                    yield from self._without_unit(start, end, value)

    def _without_unit(self, start: int, end: int, value: float) -> Iterator[Span[Quantity]]:
        for name, measure in self._measures.items():
            if name != TIMES:
                least = measure.unit_optional_from if measure.units else measure.min
                yield Span(start, end, (name, value), 1, doubtful=least is None or value < least)

    @staticmethod
    def _remainders(
        sentence: Sentence, whole: Span[Quantity], size: float, units: list[list[Span[Quantity]]]
    ) -> Iterator[Span[Quantity]]:
        name, value = whole.label
        if sentence.pause_at(whole.end) or name == TIMES:
            return
        for half in _HALVES:
            if sentence.words(whole.end, whole.end + len(half)) == half:
                yield whole._replace(end=whole.end + len(half), label=(name, value + size / 2))
        start = whole.end + (sentence.tokens[whole.end].text == "and")
        for end, more, cost, is_guess in numbers_at(sentence, start):
            for unit in () if is_guess else units[end]:
                if unit.label[0] == name and more * unit.label[1] < size:
                    total = (name, value + more * unit.label[1])
                    yield Span(whole.start, unit.end, total, whole.cost + cost + unit.cost)
            # 一米五 and 一米二十 give decimals, as does "one metre twenty".
            is_chinese = not sentence.tokens[start - 1].text.isascii()
            if start == whole.end and not cost and more.is_integer() and 0 < more < 100:
                is_tenths = more < 10 and sentence.tokens[start].text != "零"
                decimals = more / 10 if is_tenths else more / 100
                total = (name, value + decimals * size)
                yield Span(whole.start, end, total, whole.cost + 1, more < 10 and not is_chinese)

"""Which words a catalogue uses, and which may follow which."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from tutorbot_language.catalogue import Catalogue, SlotType
from tutorbot_language.lexical.lexicon import language_file
from tutorbot_language.patterns import Choice, Pattern
from tutorbot_language.text import words

EDGE = ""  # comes before a phrase's first word, and after its last
NUMBER = "0"
NUMERALS = frozenset(
    """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty
    ninety hundred half 零 一 二 两 三 四 五 六 七 八 九 十 百 半""".split()  # noqa: SIM905
)

Holes = Mapping[str, list[Pattern]]


class Bigrams:
    def __init__(self, catalogue: Catalogue) -> None:
        self.followers: defaultdict[str, set[str]] = defaultdict(set)
        self._catalogue = catalogue
        file = catalogue.file
        kinds = {kind: self._names(catalogue.members(kind)) for kind in file.kinds}
        for form in catalogue.forms:
            slots = {name: self._fillings(slot) for name, slot in form.slots.items()}
            self._add(form.examples, slots)
            self._add(form.extras, kinds)
            self._add([p for n, s in form.slots.items() if s.anywhere for p in slots[n]], {})
        self._add([tuple(words(text)) for text, _ in catalogue.rows], {})
        self._add([*file.robot_names, *file.fillers, *file.unsupported, *file.remarks], kinds)
        # "Don't", "if" and "no" must never lose to a word of a command.
        for _, value in language_file():
            if isinstance(value, list):
                self._add([pattern for pattern in value if isinstance(pattern, tuple)], {})

    def _add(self, patterns: Iterable[Pattern], holes: Holes) -> None:
        for pattern in patterns:
            for word in self._follow({EDGE}, pattern, holes):
                self.followers[word].add(EDGE)

    def _follow(self, lasts: set[str], pattern: Pattern, holes: Holes) -> set[str]:
        """Notes the pattern's pairs, and gives the words that it can end with."""
        for item in pattern:
            if isinstance(item, str):
                for last in lasts:
                    self.followers[last].add(item)
                lasts = {item}
            else:
                ways = item.alternatives if isinstance(item, Choice) else holes.get(item.name, [])
                lasts = {word for way in ways for word in self._follow(lasts, way, holes)}
        return lasts

    def _fillings(self, slot: SlotType) -> list[Pattern]:
        if not slot.measure:
            return self._names(slot.values)
        measure = self._catalogue.file.measures[slot.measure]
        units = [(NUMBER, *unit) for patterns in measure.units.values() for unit in patterns]
        return units + [amount for patterns in measure.amounts.values() for amount in patterns]

    def _names(self, values: Iterable[str]) -> list[Pattern]:
        file, names = self._catalogue.file, []
        for name in values:
            value = self._catalogue.values[name]
            adjectives = [
                p for quality in value.qualities for p in file.adjectives.get(quality, [])
            ]
            nouns = [p for quality in value.qualities for p in file.nouns.get(quality, [])]
            names += [*value.words, tuple(words(name))]
            names += [(Choice((*adjectives, ())), Choice(tuple(nouns)))] if nouns else []
        articles = Choice((("the",), ("a",), ("an",), ()))
        return [(articles, Choice(tuple(names)))]

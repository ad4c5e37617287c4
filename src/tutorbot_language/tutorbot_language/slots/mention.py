"""Words that name a value, or leave a choice of values."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from tutorbot_language.catalogue import Catalogue, SlotType
from tutorbot_language.lexical.automaton import Span


@dataclass(frozen=True)
class Mention:
    kind: str | None = None  # a kind or a measure; None for a pronoun
    options: tuple[str, ...] = ()
    number: float | None = None
    reference: str = ""  # "it" or "other"
    lacks_noun: bool = False  # "the blue one" borrows its noun from an earlier mention
    is_landmark: bool = False  # only says where: "there", or the cube of "it is under the cube"
    more: tuple["Mention", ...] = ()  # the rest of a list

    @property
    def value(self) -> str | float | None:
        """None while it is not settled."""
        return self.options[0] if len(self.options) == 1 and not self.reference else self.number

    def members(self) -> Iterator["Mention"]:
        yield replace(self, more=())
        yield from self.more

    def narrowed(self, context: Iterable[str], catalogue: Catalogue) -> "Mention":
        """After "the red cube", "the blue one" is the blue cube."""
        nouns = [catalogue.nouns_of(value) for value in context]
        same = tuple(option for option in self.options if catalogue.nouns_of(option) in nouns)
        return replace(self, options=same) if self.lacks_noun and same else self

    def fits(self, slot: SlotType) -> bool:
        if self.number is not None:
            return bool(slot.measure) and self.kind == slot.measure
        if self.kind is None:
            return slot.pronouns and not (slot.anywhere or slot.measure)
        fits = any(option in slot.values for option in self.options)
        return fits and all(each.fits(slot) for each in self.more)


Mentions = list[list[Span[Mention]]]


def ends(mentions: Mentions, kind: str, position: int) -> list[int]:
    """Where the mentions of a kind, or of one value, end."""
    spans = (span for span in mentions[position] if not span.doubtful)
    return [span.end for span in spans if span.label.kind == kind or span.label.options == (kind,)]

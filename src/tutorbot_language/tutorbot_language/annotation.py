"""A sentence with the word classes and the values that were found in it."""

from dataclasses import dataclass

from tutorbot_language.lexical.automaton import Sentence, Span
from tutorbot_language.lexical.lexicon import Classes
from tutorbot_language.slots.mention import Mention, Mentions, ends
from tutorbot_language.text import join

COURTESIES = ("requests", "polite", "request_tags", "fillers")
ASKING = ("polite", "requests", "request_tags")

# A value, or the class of a phrase, which is empty for any other word.
Piece = Span[Mention | str]


@dataclass(frozen=True, eq=False)
class AnnotatedSentence(Sentence):
    text: str
    classes: Classes
    mentions: Mentions

    def said(self, start: int, end: int) -> str:
        return self.text if (start, end) == (0, len(self)) else join(self.words(start, end))

    def has(self, start: int, end: int, *labels: str) -> bool:
        return any(self.classes.within(start, end, *labels))

    def ends_with(self, start: int, end: int, *labels: str) -> bool:
        return any(span.end == end for span in self.classes.within(start, end, *labels))

    def mention_ends(self, kind: str, position: int) -> list[int]:
        return ends(self.mentions, kind, position)

    def phrase(self, at: int) -> tuple[int, int]:
        """The stretch between punctuation that holds this token."""
        start = next(each for each in range(at, -1, -1) if self.pause_at(each))
        return start, next(each for each in range(at + 1, len(self) + 1) if self.pause_at(each))

    def pieces(self, start: int, end: int, labels: tuple[str, ...] = COURTESIES) -> list[Piece]:
        """From the left, the longest value or phrase of these classes, or else one word."""
        pieces: list[Piece] = []
        while start < end:
            choices: list[Piece] = [
                *(span for label in labels for span in self.classes.at(start, label)),
                *(span for span in self.mentions[start] if span.label.kind),
                Span(start, start + 1, ""),
            ]
            fitting = (span for span in choices if span.end <= end)
            pieces.append(max(fitting, key=lambda span: (span.end, -span.cost)))
            start = pieces[-1].end
        return pieces

    def readings(self, piece: Piece) -> list[Span[Mention]]:
        """All that a piece may name: "ninety" is a number of several measures."""
        return [s for s in self.mentions[piece.start] if s.end == piece.end and s.label.kind]

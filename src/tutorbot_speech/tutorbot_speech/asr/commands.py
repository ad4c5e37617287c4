"""What the listener knows of the commands that it may hear."""

from enum import Enum, auto
from functools import lru_cache
from pathlib import Path

from tutorbot_language.grammar import Grammar
from tutorbot_language.text import join, words
from tutorbot_language.understanding import Decision
from tutorbot_speech.asr.bigrams import NUMERALS, Bigrams

LONGEST_SEARCHED = 60


class Shape(Enum):
    STOP = auto()
    COMPLETE = auto()
    EXTENSIBLE = auto()  # "move forward": a command, but a slot could still follow
    OTHER = auto()


class Commands:
    def __init__(self, path: Path | None = None) -> None:
        self._grammar = grammar = Grammar.load(path)
        self.bigrams = Bigrams(grammar.catalogue)
        named = map(join, grammar.annotator.phrases())
        self.phrases = {*named, *self.bigrams.followers, *NUMERALS}
        # The same text is asked about at every frame of a pause.
        self.shape = lru_cache(256)(self._shape)

    def is_meant(self, text: str) -> bool:
        """Whether the text reads as a command, or as one that needs a question."""
        return self._grammar.literally(text).cause.decision is not Decision.REJECT

    def asks_to_stop(self, text: str) -> bool:
        return self._grammar.is_stop(text)

    def stop_word(self, text: str) -> str:
        """The first, wherever in the text it is; empty if there is none."""
        return next(filter(self._grammar.is_bare_stop, words(text)[:LONGEST_SEARCHED]), "")

    def takes_back(self, text: str) -> bool:
        """Whether the text opens with "no", "sorry" or the like."""
        return self._grammar.takes_back(text)

    def _shape(self, text: str) -> Shape:
        grammar = self._grammar
        if grammar.is_bare_stop(text):
            return Shape.STOP
        if grammar.is_stop(text):
            return Shape.COMPLETE
        if not (steps := grammar.literally(text).steps):
            return Shape.OTHER
        last = steps[-1]
        slots = grammar.catalogue.slots.get(last.intent, {}).values()
        is_full = all(slot.name in last.slots or slot.implied for slot in slots)
        return Shape.COMPLETE if is_full else Shape.EXTENSIBLE

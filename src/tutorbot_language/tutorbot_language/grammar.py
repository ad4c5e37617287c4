"""What can be known from a catalogue's words alone, without an encoder."""

from collections.abc import Sequence
from pathlib import Path

from tutorbot_language import wording
from tutorbot_language.annotator import MAX_CHARACTERS, Annotator
from tutorbot_language.answers import AnswerReader
from tutorbot_language.catalogue import Catalogue
from tutorbot_language.detection import detect_language
from tutorbot_language.examples import MAX_READ
from tutorbot_language.reader import Reader
from tutorbot_language.stopping import is_only_stop, shouts_stop
from tutorbot_language.text import has_chinese, join, traditional, words
from tutorbot_language.understanding import STOP, STOPPED, UNLIKE_ANY, Verdict
from tutorbot_runtime.steps import Step


class Grammar:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.annotator = annotator = Annotator(catalogue)
        self._reader = Reader(annotator)
        self._answers = AnswerReader(annotator.lexicon, annotator.mentions.patterns)
        stops = (each for form, each in annotator.examples.items() if form.intent == STOP)
        self._stop_words = {word for each in stops for word in each.automaton.root.edges}
        # With "stop the music" among a few examples, only the encoder can tell "halt the song".
        stop_words = annotator.lexicon.words("stop")
        self._has_other_stops = any(
            not stop_words.isdisjoint(words(text))
            for form, each in annotator.examples.items()
            if form.intent != STOP and not form.is_listed
            for text in each.texts[:MAX_READ]
        )

    @classmethod
    def load(cls, path: Path | None = None) -> "Grammar":
        return cls(Catalogue.load(path))

    def language(self, text: str, own: str = "") -> str:
        """The language to answer in."""
        return detect_language(text[:MAX_CHARACTERS], own, self.annotator.lexicon.file.cantonese)

    def name(self, value: str, language: str) -> str:
        return wording.name(self.catalogue, value, language)

    def describe(self, step: Step, language: str) -> str:
        """Words that can follow "Shall I"."""
        return wording.describe(
            self.catalogue, step, language, self.annotator.lexicon.file.something
        )

    def choose(self, text: str, options: Sequence[str]) -> str | None:
        """The option that a short answer picks, or None if the text is not clearly just that."""
        if not (sentence := self.annotator.annotate(text)):
            return None
        if choice := self._answers.choose(sentence, options):
            return choice
        repaired = self.annotator.repaired(sentence)
        return self._answers.choose(repaired, options) if repaired else None

    def yes_or_no(self, text: str) -> bool | None:
        return (
            self._answers.yes_or_no(sentence)
            if (sentence := self.annotator.annotate(text))
            else None
        )

    def slot_values(self, intent: str, slot: str) -> list[str]:
        slots = self.catalogue.slots.get(intent, {})
        return list(slots[slot].values) if slot in slots else []

    def implied_slots(self, intent: str) -> list[str]:
        return [slot.name for slot in self.catalogue.slots.get(intent, {}).values() if slot.implied]

    def open_slot(self, step: Step) -> tuple[str, list[str]] | None:
        """A required slot that the step lacks, with the values that it may have."""
        for slot in self.catalogue.slots.get(step.intent, {}).values():
            if slot.required and slot.name not in step.slots:
                return slot.name, list(slot.values)
        return None

    def is_bare_stop(self, text: str) -> bool:
        """Whether the text is a stop word, with nothing but courtesies beside it."""
        return bool((sentence := self.annotator.annotate(text)) and is_only_stop(sentence))

    def is_stop(self, text: str) -> bool:
        """Whether the robot must halt at once. It is quick for any text that has no stop word."""
        if not (sentence := self.annotator.annotate(text)):
            return bool((start := self.annotator.annotate(text, clip=True)) and shouts_stop(start))
        has_word = not self._stop_words.isdisjoint(sentence.words(0, len(sentence)))
        if not (has_word or sentence.has(0, len(sentence), "stop")):
            return False
        # "Stop the lesson" and "walk forward and then stop" mean something else.
        verdict = self._reader.read(sentence).verdict
        if verdict.steps:
            return verdict == STOPPED
        return shouts_stop(sentence, may_have_object=not self._has_other_stops)

    def takes_back(self, text: str) -> bool:
        """Whether the text opens with "no", "sorry" or the like."""
        sentence = self.annotator.annotate(text)
        return bool(sentence and sentence.classes.at(0, "corrections", "denials"))

    def literally(self, text: str) -> Verdict:
        """What the text means if it is worded as the examples are."""
        sentence = self.annotator.annotate(text)
        return self._reader.read(sentence).verdict if sentence else UNLIKE_ANY

    def is_complete_command(self, text: str) -> bool:
        return bool(self.literally(text).steps)

    def words(self, language: str) -> list[str]:
        """The catalogue's words in that language: names of values first, then examples' words."""
        phrases = [
            p for p in self.annotator.phrases() if has_chinese("".join(p)) == (language != "en")
        ]
        if language == "en":
            return list(
                dict.fromkeys(word for each in phrases for word in each if word[0].isalpha())
            )
        written = map(join, phrases)
        return list(dict.fromkeys(written if language == "zh" else map(traditional, written)))

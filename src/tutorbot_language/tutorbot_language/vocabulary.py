"""What can be known from a catalogue's words alone, without an encoder."""

from collections.abc import Sequence
from pathlib import Path

from tutorbot_language import wording
from tutorbot_language.catalogue import Catalogue
from tutorbot_language.parsing.answers import AnswerReader
from tutorbot_language.parsing.clauses import Scene
from tutorbot_language.parsing.parser import Parser, Reading
from tutorbot_language.parsing.settling import STOPPED
from tutorbot_language.parsing.stopping import is_only_stop, shouts_stop
from tutorbot_language.text import has_chinese, join, tokenise, traditional
from tutorbot_language.understanding import STOP, Cause
from tutorbot_runtime.steps import Step

MAX_CHARACTERS = 500
MAX_TOKENS = 100


class Vocabulary:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.parser = Parser(catalogue)
        self._answers = AnswerReader(self.parser.grammar, self.parser.mentions.patterns)
        finders = [each for each in self.parser.finders if each.form.intent == STOP]
        self._stop_words = {word for finder in finders for word in finder.examples.root.edges}

    @classmethod
    def load(cls, path: Path | None = None) -> "Vocabulary":
        return cls(Catalogue.load(path))

    def name(self, value: str, language: str) -> str:
        return wording.name(self.catalogue, value, language)

    def describe(self, step: Step, language: str) -> str:
        """Words that can follow "Shall I"."""
        return wording.describe(self.catalogue, step, language, self.parser.grammar.file.something)

    def choose(self, text: str, options: Sequence[str]) -> str | None:
        """The option that a short answer picks, or None if the text is not clearly just that."""
        if not (scene := self.scene(text)):
            return None
        if choice := self._answers.choose(scene, options):
            return choice
        repaired = self.parser.repaired(scene)
        return self._answers.choose(repaired, options) if repaired else None

    def yes_or_no(self, text: str) -> bool | None:
        return self._answers.yes_or_no(scene) if (scene := self.scene(text)) else None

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
        return bool((scene := self.scene(text)) and is_only_stop(scene))

    def is_stop(self, text: str) -> bool:
        """Whether the robot must halt at once. It is quick for any text that has no stop word."""
        if not (scene := self.scene(text)):
            scene = self._scene_of(text[:MAX_CHARACTERS])
            return shouts_stop(scene)
        tokens = scene.sentence.tokens
        has_stop_word = any(token.text in self._stop_words for token in tokens)
        if not has_stop_word and not any(
            any(scene.classes.at(at, "stop")) for at in range(len(tokens))
        ):
            return False
        return self.stops(scene, self.parser.read_as_written(scene))

    def stops(self, scene: Scene, readings: list[Reading]) -> bool:
        if self.catalogue.rows:
            return is_only_stop(scene)
        if any(reading.verdict == STOPPED for reading in readings):
            return True
        # "Stop the lesson" and "walk forward and then stop" mean something else.
        is_understood = any(each.verdict.cause is Cause.UNDERSTOOD for each in readings)
        return not is_understood and shouts_stop(scene)

    def is_complete_command(self, text: str) -> bool:
        if not (scene := self.scene(text)):
            return False
        causes = [reading.verdict.cause for reading in self.parser.read_as_written(scene)]
        return causes in ([Cause.UNDERSTOOD], [Cause.STOP])

    def words(self, language: str) -> list[str]:
        """The catalogue's words in that language: names of values first, then examples' words."""
        phrases = [
            p for p in self.parser.phrases() if has_chinese("".join(p)) == (language != "en")
        ]
        if language == "en":
            return list(
                dict.fromkeys(word for each in phrases for word in each if word[0].isalpha())
            )
        written = map(join, phrases)
        return list(dict.fromkeys(written if language == "zh" else map(traditional, written)))

    def scene(self, text: str) -> Scene | None:
        """None if the text is past the limits of length."""
        if len(text) > MAX_CHARACTERS or len(tokens := tokenise(text)) > MAX_TOKENS:
            return None
        return self.parser.scene(self.parser.speller.as_written(tokens))

    def _scene_of(self, text: str) -> Scene:
        return self.parser.scene(self.parser.speller.as_written(tokenise(text)[:MAX_TOKENS]))

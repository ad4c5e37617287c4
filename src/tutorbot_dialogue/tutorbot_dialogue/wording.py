"""Puts the robot's replies into words, in one language."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutorbot_dialogue.phrasebook import Phrase, Phrasebook
from tutorbot_language.grammar import Grammar
from tutorbot_language.understanding import Clarification
from tutorbot_runtime.steps import Step
from tutorbot_safeguarding.replies import Replies

# Nobody can hold a longer spoken list in mind.
_MOST_OPTIONS = 4


@dataclass(frozen=True)
class Wording:
    phrasebook: Phrasebook
    grammar: Grammar
    safeguarding: Replies
    language: str

    def phrase(self, name: str, **parts: str) -> str:
        return self._fill(getattr(self.phrasebook.dialogue, name), **parts)

    def promise(self, steps: Sequence[Step]) -> str:
        return self.phrase("will", steps=self._describe(steps))

    def question(self, doubt: Clarification) -> str:
        if not doubt.slot:
            return self.phrase("confirm", steps=self._describe(doubt.steps))
        names = [self.grammar.name(option, self.language) for option in doubt.options]
        if len(names) > _MOST_OPTIONS:
            return self.phrase("examples", options=self._either(names[:2]))
        question = self.phrase("choice", options=self._either(names))
        return question[0].upper() + question[1:]

    def rejection(self, cause: str) -> str:
        rejections = self.phrasebook.rejections
        return self._fill(rejections.get(cause, rejections["other"]))

    def failure(self, cause: str, subject: str) -> str:
        failures = self.phrasebook.failures
        name = self.grammar.name(subject, self.language) if subject else self.phrase("it")
        return self._fill(failures.get(cause, failures["other"]), subject=name)

    def _describe(self, steps: Sequence[Step]) -> str:
        return self.phrase("then").join(self.grammar.describe(s, self.language) for s in steps)

    def _either(self, names: list[str]) -> str:
        *others, last = names
        description, _, noun = last.rpartition(" ")
        if " " in description and all(name.endswith(f" {noun}") for name in others):
            last = f"{description} one"
        return self.phrase("comma").join(others) + self.phrase("or_") + last

    def _fill(self, phrase: Phrase, **parts: str) -> str:
        text = phrase.get(self.language, phrase["en"])
        for name, part in parts.items():
            text = text.replace(f"{{{name}}}", part)
        return text

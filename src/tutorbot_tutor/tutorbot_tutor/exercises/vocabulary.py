"""A word and its picture or its meaning."""

from typing import Any

from tutorbot_english.parsing import parse
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.answers import is_among, is_negative, plain, uses
from tutorbot_tutor.exercises.base import Exercise, listed
from tutorbot_tutor.learner import Choice, Planned, Task
from tutorbot_tutor.lesson import Word
from tutorbot_tutor.marking import Mark

_CHOICES = 4
# For a child who cannot read, words are said aloud, each after the number on its button.
_NUMBERS = {"One": "1️⃣", "Two": "2️⃣", "Three": "3️⃣"}


class _OneWord(Exercise):
    wants_word = True

    def mark(self, setting: Setting, task: Task, answer: str) -> Mark:
        pictured = [choice.text for choice in task.choices if choice.picture == answer.strip()]
        if pictured or is_among(answer, task.expected):
            return Mark(is_among(pictured[0] if pictured else answer, task.answers))
        word = task.answers[0]
        if not uses(answer, word) or is_negative(answer) != is_negative(word):
            return Mark(False)
        others = (each.word for each in setting.words if not uses(word, each.word))
        has_rival = any(uses(answer, each) for each in others)
        is_guessing = "or" in plain(answer).split() and not uses(word, "or")
        if is_guessing or (has_rival and not _is_about(answer, word)):
            return Mark(False)
        return Mark(True, setting.check_own(answer) if " " in answer else None)


def _is_about(sentence: str, word: str) -> bool:
    """As "The cat is under the tree" is about the cat alone."""
    subjects = (token for token in parse(sentence).tokens if token.dep_ == "nsubj")
    return any(uses(word, token.text) and not token.conjuncts for token in subjects)


class Point(_OneWord):
    layout = "point"
    spares = ("meaning", "repeat")
    needs_picture = suits_non_readers = is_asked_again = True

    def make(self, setting: Setting, planned: Planned) -> Task | None:
        pictured = [word for word in setting.words if word.picture]
        if len(pictured) < 2 or not setting.has_screen:
            return None
        word, others = _with_others(setting, planned, pictured)
        choices = [Choice(text=setting.spelt(each.word), picture=each.picture) for each in others]
        say = setting.phrase("point", word=setting.spelt(word.word))
        hint = word.chinese(setting.learner.language)
        return _task(
            setting, word, say=say, hint=hint, choices=choices, cue=setting.spelt(word.word)
        )


class Name(_OneWord):
    layout = "name"
    needs_picture = suits_non_readers = True

    def make(self, setting: Setting, planned: Planned) -> Task | None:
        pictured = [word for word in setting.words if word.picture]
        if not pictured or not setting.has_screen:
            return None
        is_by_ear = bool(setting.lesson and setting.lesson.is_for_non_readers and pictured[1:])
        most = len(_NUMBERS) if is_by_ear else _CHOICES
        word, others = _with_others(setting, planned, pictured, most)
        texts = [setting.spelt(each.word) for each in others]
        say, choices = setting.phrase("name"), [Choice(text=text) for text in texts]
        hint = f"{listed(texts)}?" if texts[1:] else word.chinese(setting.learner.language)
        if is_by_ear:
            numbered = list(zip(_NUMBERS, texts, strict=False))
            hint = " ".join(f"{number}: {text}." for number, text in numbered)
            say = setting.phrase("name_by_ear", choices=hint)
            choices = [Choice(text=text, picture=_NUMBERS[number]) for number, text in numbered]
        return _task(setting, word, say=say, hint=hint, picture=word.picture, choices=choices)

    def mark(self, setting: Setting, task: Task, answer: str) -> Mark:
        """A number may be said as well as tapped, unless numbers are what the lesson teaches."""
        if not any(is_among(each.word, list(_NUMBERS)) for each in setting.words):
            for number, choice in zip(_NUMBERS, task.choices, strict=False):
                if choice.picture and is_among(answer, [number, f"number {number}"]):
                    return super().mark(setting, task, choice.text)
        return super().mark(setting, task, answer)


class Meaning(_OneWord):
    layout = "meaning"

    def make(self, setting: Setting, planned: Planned) -> Task | None:
        language = setting.learner.language
        known = [word for word in setting.words if word.chinese(language)]
        if len(known) < 2 or all(word.word != planned.word for word in known):
            return None
        word, others = _with_others(setting, planned, known)
        others = [
            each
            for each in others
            if each is word or each.chinese(language) != word.chinese(language)
        ]
        texts = [setting.spelt(each.word) for each in others]
        say = setting.phrase("meaning", meaning=word.chinese(language), choices=listed(texts))
        hint = setting.phrase("starts_with", sentence=f"{word.word[0].upper()}.")
        return _task(
            setting,
            word,
            say=say,
            hint=hint,
            choices=[Choice(text=text) for text in texts],
            cue=word.chinese(language),
        )


def _with_others(
    setting: Setting, planned: Planned, words: list[Word], most: int = _CHOICES
) -> tuple[Word, list[Word]]:
    word = next((each for each in words if each.word == planned.word), setting.rng.choice(words))
    others = [each for each in words if each is not word]
    shown = [word, *setting.rng.sample(others, min(len(others), most - 1))]
    return word, setting.rng.sample(shown, len(shown))


def _task(setting: Setting, word: Word, **fields: Any) -> Task:
    return Task(answers=[setting.spelt(word.word)], word=word.word, **fields)

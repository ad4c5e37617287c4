"""What a lesson needs a sentence for."""

from dataclasses import dataclass

from tutorbot_tutor.lesson import Lesson, Level, Word


@dataclass(frozen=True)
class Need:
    level: Level
    word: str
    grammar: str = ""
    meaning: str = ""  # the teacher's, in Chinese or English
    taught: tuple[str, ...] = ()  # the lesson's words, which are never too hard

    @classmethod
    def of(cls, lesson: Lesson, word: str, grammar: str) -> "Need":
        listed = next((each for each in lesson.words if each.word == word), None)
        meaning = _meaning(listed) if listed else ""
        return cls(lesson.level, word, grammar, meaning, tuple(e.word for e in lesson.words))


def _meaning(word: Word) -> str:
    return word.definition or word.chinese("zh-Hant")

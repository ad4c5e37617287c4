"""Repeat after me. With no sentence to be had it is the word alone, so it can always be made."""

from tutorbot_generator.names import capitalised, placeholder_for
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.answers import is_among, plain, readings
from tutorbot_tutor.exercises.base import Exercise
from tutorbot_tutor.exercises.statements import statements
from tutorbot_tutor.learner import Planned, Task
from tutorbot_tutor.marking import Mark


class Repeat(Exercise):
    layout = "repeat"
    is_sentence_drill = suits_non_readers = is_asked_again = True
    reveals_answer = False

    def make(self, setting: Setting, planned: Planned) -> Task:
        alone = setting.spelt(planned.word), "phrase"
        if planned.is_new or (setting.lesson and setting.lesson.is_for_non_readers):
            text, source = alone
        else:
            text, source = next(statements(setting, planned.word, setting.grammar), alone)
        word = next((each for each in setting.words if each.word == planned.word), None)
        meaning = word.chinese(setting.learner.language) if word and planned.is_new else ""
        return Task(
            say=setting.phrase("new_word" if meaning else "repeat", sentence=text, meaning=meaning),
            sentence=text,
            cue=meaning,
            picture=word.picture if word and source == "phrase" else "",
            answers=[text],
            hint=", ".join(text.rstrip(".").replace(",", "").split()) + ".",
            word=planned.word,
            source=source,
        )

    def prepare(self, setting: Setting, planned: Planned) -> None:
        if not planned.is_new:
            super().prepare(setting, planned)

    def mark(self, setting: Setting, task: Task, answer: str) -> Mark:
        wanted = plain(task.sentence).split()
        # A person's name may be spelt or heard in many ways.
        words = (word.strip(",.?!") for word in task.sentence.split()[1:])
        names = {word.lower() for word in words if _may_be_a_person(word)}
        names -= {part for each in setting.words for part in plain(each.word).split()}
        is_same = any(
            all(own == word or word in names for own, word in zip(said, wanted, strict=True))
            for said in map(str.split, readings(answer))
            if len(said) == len(wanted)
        )
        return Mark(is_same or is_among(answer, task.answers))


def _may_be_a_person(word: str) -> bool:
    is_other_name = placeholder_for(word) not in (None, "<boy1>", "<girl1>")
    return word.istitle() and word.lower() not in capitalised() and not is_other_name

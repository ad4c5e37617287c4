"""What is asked after a story has been read. The learner may look back at it."""

from typing import Any

from tutorbot_english.parsing import parse
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.answers import has_part, uses
from tutorbot_tutor.conversation.base import follow_up
from tutorbot_tutor.exercises.base import Exercise, listed
from tutorbot_tutor.exercises.talk import Talk
from tutorbot_tutor.learner import Choice, Planned, Task
from tutorbot_tutor.lesson import GAP, Language, Lesson
from tutorbot_tutor.marking import Mark
from tutorbot_tutor.stories.meaning import Verdict, evidence, judged, judged_without_key
from tutorbot_tutor.stories.plan import FOLLOW_UP, paragraphs, sentences

_OTHER_CHOICES = 2


class _AfterReading(Exercise):
    in_lessons = practises_word = False

    def view(self, task: Task, lesson: Lesson | None, language: Language) -> dict[str, Any]:
        return {"passage": paragraphs(lesson.passage) if lesson else []}


class StoryQuestion(_AfterReading):
    """Only the meaning is marked. An error in the English is still corrected."""

    is_open = wants_meaning = True

    def make(self, setting: Setting, planned: Planned) -> Task | None:
        lesson = setting.lesson
        for each in lesson.comprehension if lesson else []:
            if lesson and each.question == planned.text:
                found = evidence(" ".join([each.question, *each.answers[:1]]), lesson.passage)
                hint = setting.phrase("story_says", sentence=found)
                return Task(say=each.question, answers=each.answers, hint=hint, source="bank")
        return None

    def mark(self, setting: Setting, task: Task, answer: str) -> Mark:
        passage = setting.lesson.passage if setting.lesson else ""
        if task.answers:
            verdict = judged(task.say, task.answers, answer)
        else:
            verdict = judged_without_key(task.say, passage, answer) if passage else Verdict.UNSURE
        if verdict is Verdict.WRONG:
            return Mark(False)
        if verdict is Verdict.PARTIAL and not task.tries:
            return Mark(None, advice=setting.phrase("say_more"))
        is_sentence = any(token.dep_ == "nsubj" for token in parse(answer).tokens)
        checked = setting.check_own(answer, task.say) if is_sentence else None
        return Mark(verdict is Verdict.RIGHT or None, checked)


class StoryGap(_AfterReading):
    """For a passage that came without questions: one of its sentences, less a noun."""

    layout = "choose"
    wants_meaning = True

    def make(self, setting: Setting, planned: Planned) -> Task | None:
        text, passage = planned.text, setting.lesson.passage if setting.lesson else ""
        nouns = [noun for each in sentences(passage) for noun in _nouns(each)]
        for noun in reversed(_nouns(text)):
            alike = {e.text for e in nouns if e.tag_ == noun.tag_ and not uses(text, e.text)}
            if len(alike) >= _OTHER_CHOICES:
                words = [noun.text, *setting.rng.sample(sorted(alike), _OTHER_CHOICES)]
                setting.rng.shuffle(words)
                gapped = text[: noun.idx] + GAP + text[noun.idx + len(noun) :]
                return Task(
                    say=setting.phrase("story_gap", sentence=gapped, choices=listed(words)),
                    sentence=gapped,
                    choices=[Choice(text=word) for word in words],
                    answers=[text, noun.text],
                    hint=setting.phrase("look_back"),
                    source="bank",
                )
        return None

    def mark(self, setting: Setting, task: Task, answer: str) -> Mark:
        named = [each.text for each in task.choices if has_part(answer, each.text)]
        return Mark(named == task.answers[1:])


class StoryTalk(_AfterReading, Talk):
    layout = "talk"

    def make(self, setting: Setting, planned: Planned) -> Task | None:
        question, source = planned.text or setting.phrase("about_story"), "bank"
        if planned.text == FOLLOW_UP:
            question, source = follow_up(setting)
        hint = setting.phrase("own_ideas")
        return Task(say=setting.spelt(question), hint=hint, source=source) if question else None


def _nouns(sentence: str) -> list[Any]:
    tokens = parse(sentence).tokens
    return [each for each in tokens if each.pos_ == "NOUN" and each.is_lower and each.is_alpha]

"""Open answers: conversation, a sentence of the learner's own, and the questions of a test."""

from tutorbot_english.parsing import parse
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.answers import has_part, plain, uses
from tutorbot_tutor.conversation.base import follow_up
from tutorbot_tutor.exercises.base import Exercise
from tutorbot_tutor.learner import Planned, Task
from tutorbot_tutor.marking import Mark
from tutorbot_tutor.turn import Response, Turn

# That an answer may share with the task, and be no mere echo of it.
_MOST_WORDS_BY_CHANCE = 4


class Talk(Exercise):
    layout = "talk"
    spares = ()
    practises_word = False
    is_open = is_free = leads_on = True

    def make(self, setting: Setting, planned: Planned) -> Task | None:
        text, source = self._question(setting, planned)
        if not text:
            return None
        hint = setting.lesson.hint.en if setting.lesson and setting.lesson.hint else ""
        if examples := setting.examples:
            hint = setting.phrase("example", sentence=setting.rng.choice(examples))
        return Task(say=setting.spelt(text), hint=hint, point=setting.grammar, source=source)

    def mark(self, setting: Setting, task: Task, answer: str) -> Mark:
        is_curt = len(plain(answer).split()) < 2 and not task.tries
        advice = setting.phrase("whole_sentence") * is_curt
        return Mark(None, setting.check_own(answer, task.say), advice)

    def answer(self, setting: Setting, task: Task, turn: Turn, response: Response) -> bool:
        is_over = super().answer(setting, task, turn, response)
        if is_over and (response.confirmed or turn.text).endswith("?"):
            self._answer_back(setting, response)
        return is_over

    def _answer_back(self, setting: Setting, response: Response) -> None:
        question = "" if response.feedback else setting.session.follow_up
        level = setting.learner.level
        if question and (reply := setting.sentences.reply(level, question, "statement")):
            response.said = [reply.text]
        setting.session.follow_up = ""

    def _question(self, setting: Setting, planned: Planned) -> tuple[str | None, str]:
        session, level = setting.session, setting.learner.level
        listed = setting.lesson.questions if setting.lesson else []
        written = [
            text
            for text in map(setting.spelt, listed)
            if text not in session.used and setting.sentences.allows(text)
        ]
        asked, source = follow_up(setting)
        # The lesson's own question is better than a stock one.
        if asked and (source != "bank" or not written):
            return asked, source
        if written:
            return written[0], "bank"
        for word in (planned.word, *setting.rng.sample(setting.script.topics, 1)):
            text = word and setting.sentences.question(level, word)
            if text and setting.spelt(text) not in session.used:
                return text, "lstm"
        return None, ""


class UseWord(Exercise):
    layout = "use"
    is_open = True

    def make(self, setting: Setting, planned: Planned) -> Task:
        word = next(each for each in setting.words if each.word == planned.word)
        examples = [text for text in setting.examples if uses(text, word.word)]
        example = setting.phrase("example", sentence=examples[0]) if examples else ""
        return Task(
            say=setting.phrase("use", word=setting.spelt(word.word)),
            cue=setting.spelt(word.word),
            picture=word.picture,
            hint=f"{word.chinese(setting.learner.language)} {example}".strip(),
            word=word.word,
        )

    def mark(self, setting: Setting, task: Task, answer: str) -> Mark:
        if not uses(answer, task.word):
            return Mark(False, advice=setting.phrase("use_word", word=setting.spelt(task.word)))
        if len(answer.split()) > _MOST_WORDS_BY_CHANCE and has_part(task.say, answer):
            return Mark(False, advice=setting.phrase("own_sentence"))
        checked = setting.check_own(answer)
        # Without an article, the parser takes "Monkeys love bananas" for three nouns.
        readings = checked.corrected, f"The {checked.corrected.lower()}"
        has_verb = any(t.pos_ in ("VERB", "AUX") for each in readings for t in parse(each).tokens)
        if not (has_verb and len(plain(answer).split()) > len(task.word.split())):
            return Mark(False, advice=setting.phrase("whole_sentence"))
        return Mark(True, checked)


class Question(Exercise):
    in_lessons = False
    is_open = is_free = True

    def make(self, setting: Setting, planned: Planned) -> Task:
        return Task(say=setting.spelt(planned.text))

    def mark(self, setting: Setting, task: Task, answer: str) -> Mark:
        return Mark(None, setting.check(answer, task.say))


class LongQuestion(Question):
    layout = "long"
    is_long = True

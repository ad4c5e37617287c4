"""One reply of a free conversation: a reaction, a recast or an answer, and then one question."""

import re
from collections.abc import Iterable

from tutorbot_english.checking.checker import Checked
from tutorbot_english.language_model import as_read
from tutorbot_english.parsing import parse
from tutorbot_english.words import is_latin
from tutorbot_generator.answers import answer_to
from tutorbot_generator.replies import is_question
from tutorbot_tutor import answers, course, mastery
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.conversation import memory
from tutorbot_tutor.conversation.base import move_reply
from tutorbot_tutor.conversation.follow_ups import reaction_to
from tutorbot_tutor.conversation.moves import move_in
from tutorbot_tutor.conversation.phrases import subject_of, turned
from tutorbot_tutor.conversation.rules import rules
from tutorbot_tutor.conversation.thread import GREETING, Thread
from tutorbot_tutor.learner import Task
from tutorbot_tutor.questions.dictionary import Dictionary

_ASKS_BACK = re.compile(r"(and|what about|how about) (you|yours?\b.*)|you")
_MAY_BE_RETURNED = re.compile(r"(do|can|did|have) you |what is your favorite ")
_WISH = "I want to talk about"


class Reply:
    def __init__(self, setting: Setting, thread: Thread) -> None:
        self._setting, self._thread = setting, thread
        self._question = self._source = ""
        self.said: list[str] = []

    def keep(self, task: Task) -> None:
        self._thread.note(self._question)
        task.say, task.source = self._setting.spelt(self._question), self._source
        task.state["thread"], task.breaks, task.looked_up = self._thread.model_dump(), 0, ""

    def open(self, topic: str) -> None:
        setting, thread = self._setting, self._thread
        thread.begin_again()
        if topic and not is_latin(topic):
            topic = next(iter(Dictionary([], thread.level).english(topic)), "")
        wish = f"{_WISH} {topic}."
        if not topic:
            # Its words are the learner's own of another day, which the gate would find too hard.
            remembered = memory.question_from(setting.learner, setting.now)
            self._question, self._source = remembered * setting.sentences.allows(remembered), "bank"
        elif move := move_in(wish):
            self.turn_from(move)
        elif subject := turned(parse(wish).tokens[len(_WISH.split()) : -1]):
            thread.heard, thread.begun = wish, setting.phrase("topic", topic=subject)
            self._write()
            self._ask_first_of([setting.phrase("topic_question", topic=subject)], "phrase")
        else:
            self.said.append(setting.phrase("about_robot"))
        if not self._question:
            self.change_subject()

    def turn_from(self, move: str) -> None:
        self.said.append(move_reply(self._setting, move))
        self.change_subject(is_learners_choice=rules().moves[move].lets_learner_choose)

    def change_subject(self, is_learners_choice: bool = False) -> None:
        """Toward a lesson whose grammar or words are due, if there is one."""
        setting, learner = self._setting, self._setting.learner
        self._thread.begin_again()
        if not is_learners_choice:
            lessons, _ = course.lessons()
            due = [
                lessons[skills[name].lesson].questions
                for skills in (learner.grammar, learner.words)
                for name in mastery.due(skills, setting.now)
                if skills[name].lesson in lessons
            ]
            openers = rules().openers[self._thread.level]
            for questions in (*due[:1], setting.rng.sample(openers, len(openers))):
                self._ask_first_of(questions, "bank")
        if not self._question:
            self._question, self._source = setting.phrase("your_topic"), "phrase"

    def take_up(self, checked: Checked, recast: str) -> None:
        setting, thread = self._setting, self._thread
        sentences = [as_read(checked.mended(each)) for each in checked.sentences]
        asked = [each for each in sentences if _asks(each)]
        told = [each for each in sentences if each not in asked]
        # Facts are looked up, never generated, so no writer is shown a question.
        thread.heard = " ".join(told) or thread.heard
        thread.begun = self._answer(asked[-1]) if asked else recast or reaction_to(thread.heard)
        if asked and not told and self._may_be_returned(asked[-1]):
            self.said.append(setting.spelt(thread.begun))
            self._question, self._source = setting.phrase("and_you"), "phrase"
            return
        self._write()
        whole = [as_read(checked.mended(each)) for each in checked.sentences if each.is_complete]
        subjects = filter(None, (subject_of(each) for each in reversed(whole) if each in told))
        self._ask_first_of((setting.phrase("more_about", topic=s) for s in subjects), "phrase")
        if not self._question:
            self.change_subject()

    def _answer(self, question: str) -> str:
        is_personal = bool({"you", "your", "yours"} & set(answers.plain(question).split()))
        if _ASKS_BACK.fullmatch(answers.plain(question)):
            question = next(reversed(self._thread.questions), question)
        unknown = self._setting.phrase("about_robot" if is_personal else "not_known")
        return answer_to(question) or unknown

    def _may_be_returned(self, question: str) -> bool:
        return bool(_MAY_BE_RETURNED.match(answers.plain(question)) and answer_to(question)) and (
            self._setting.writers.passes(f"{question.rstrip('?. ')}?", Thread(level="advanced"))
        )

    def _write(self) -> None:
        setting, thread = self._setting, self._thread
        thread.begun = thread.begun or setting.phrase("listening")
        self.said.append(setting.spelt(thread.begun))
        if thread.heard != GREETING:
            self._question, self._source = setting.writers.question(
                thread, setting.has_robot, setting.second_opinion.is_quiet
            )

    def _ask_first_of(self, questions: Iterable[str], source: str) -> None:
        """Unless there is a question already."""
        if not self._question:
            fit = (each for each in questions if self._setting.writers.passes(each, self._thread))
            self._question, self._source = next(fit, ""), source


def _asks(sentence: str) -> bool:
    return is_question(sentence) or bool(_ASKS_BACK.fullmatch(answers.plain(sentence)))

"""Free conversation: the robot reacts, and asks one thing at a time."""

import re
from collections.abc import Iterator

from tutorbot_english.checking.checker import Checked
from tutorbot_english.language_model import as_read
from tutorbot_english.parsing import parse
from tutorbot_english.words import is_latin, sentence_spans
from tutorbot_generator.answers import answer_to
from tutorbot_generator.replies import is_question
from tutorbot_language.questions import TALK, question_in
from tutorbot_tutor import answers, course, mastery
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.conversation import memory
from tutorbot_tutor.conversation.base import Talking, hello, move_reply, nod
from tutorbot_tutor.conversation.moves import FAREWELL, move_in
from tutorbot_tutor.conversation.recasts import subject_of, take_errors, turned
from tutorbot_tutor.conversation.rules import rules
from tutorbot_tutor.conversation.thread import Thread
from tutorbot_tutor.conversation.writers import Written
from tutorbot_tutor.corrections import is_nonsense
from tutorbot_tutor.learner import Planned, Task
from tutorbot_tutor.questions.dictionary import Dictionary
from tutorbot_tutor.turn import Response, Turn

# Of a longer turn, only the end is answered and corrected.
_MOST_SENTENCES, _MOST_CHARACTERS = 4, 400
_BESIDE_A_RECAST_WORDS = 5
_ASKS_BACK = re.compile(r"(and|what about|how about) (you|yours?\b.*)|you")
_MAY_BE_RETURNED = re.compile(r"(do|can|did|have) you |what is your favorite ")


class Conversation(Talking):
    def make(self, setting: Setting, planned: Planned) -> Task:
        if readiness := setting.writers.readiness:
            # It loads while the learner thinks of a first answer.
            readiness.is_ready()
        reply = _Reply(setting, Thread(level=setting.learner.level))
        reply.said.append(hello(setting))
        reply.open(planned.text)
        task = Task(say="")
        reply.keep(task)
        task.state["opening"] = reply.said
        return task

    def ask(self, setting: Setting, task: Task, response: Response, in_full: bool = True) -> None:
        response.said += task.state.pop("opening", [])
        super().ask(setting, task, response, in_full)

    def answer(self, setting: Setting, task: Task, turn: Turn, response: Response) -> bool:
        reply, text = _Reply(setting, Thread.model_validate(task.state["thread"])), turn.text
        wish = question_in(text)
        if wish and wish.kind == TALK:
            reply.open(wish.subject)
        elif answers.is_lost(text):
            reply.said.append(setting.phrase("no_problem"))
            reply.change_subject()
        elif (move := move_in(text)) == FAREWELL:
            return True
        elif move:
            memory.forget(setting.learner, text)
            reply.said.append(move_reply(setting, move))
            reply.change_subject()
        elif not answers.is_english(text):
            return self.ask_again(setting, task, response, "in_english" if text else "pardon")
        elif is_nonsense(checked := setting.check(_end_of(text), task.say)):
            return self.ask_again(setting, task, response, "no_sense")
        else:
            reply.take_up(checked, take_errors(setting, turn, checked, response))
            memory.note(setting.learner, checked.corrected, setting.now)
            nod(setting, response)
        return self._say(setting, task, reply, response)

    def skip(self, setting: Setting, task: Task, response: Response) -> bool:
        reply = _Reply(setting, Thread.model_validate(task.state["thread"]))
        reply.said.append(setting.phrase("skip"))
        reply.change_subject()
        return self._say(setting, task, reply, response)

    def hint(self, setting: Setting, task: Task, response: Response) -> None:
        response.hint = setting.phrase("talk_hint")
        response.said += [response.hint, task.say]

    def _say(self, setting: Setting, task: Task, reply: "_Reply", response: Response) -> bool:
        reply.keep(task)
        response.said += reply.said
        self.ask(setting, task, response)
        return False


class _Reply:
    """One reply in the making: what is `said`, and then a question."""

    def __init__(self, setting: Setting, thread: Thread) -> None:
        self._setting, self._thread = setting, thread
        self._written = Written("", "", "")
        self.said: list[str] = []

    def keep(self, task: Task) -> None:
        written = self._written
        self._thread.note(written.reaction, written.question)
        task.say, task.source = self._setting.spelt(written.question), written.source
        task.state["thread"], task.breaks, task.looked_up = self._thread.model_dump(), 0, ""

    def open(self, topic: str) -> None:
        setting, thread = self._setting, self._thread
        thread.begin_again()
        if topic and not is_latin(topic):
            topic = next(iter(Dictionary([], thread.level).english(topic)), "")
        if not topic:
            remembered = memory.question_from(setting.learner, setting.now)
            self._ask_first_of(iter([remembered]), "phrase")
        elif move := move_in(wish := f"I want to talk about {topic}."):
            self.said.append(move_reply(setting, move))
        elif subject := turned(parse(wish).tokens[5:-1]):
            thread.heard = wish
            self.said.append(setting.phrase("topic", topic=subject))
            self._write(reacts=False)
            self._ask_first_of(iter([setting.phrase("topic_question", topic=subject)]), "phrase")
        else:
            self.said.append(setting.phrase("about_robot"))
        if not self._written.question:
            self.change_subject()

    def change_subject(self) -> None:
        """Toward a lesson whose grammar or words are due, if there is one."""
        setting, learner = self._setting, self._setting.learner
        self._thread.begin_again()
        lessons, _ = course.lessons()
        due = [
            skills[name].lesson
            for skills in (learner.grammar, learner.words)
            for name in mastery.due(skills, setting.now)
        ]
        steered = [lessons[name].questions for name in due[:1] if name in lessons]
        openers = rules().openers[self._thread.level]
        shuffled = setting.rng.sample(openers, len(openers))
        self._written = Written("", "", "")
        self._ask_first_of(iter([*(each for own in steered for each in own), *shuffled]), "bank")
        if not self._written.question:
            self._written = Written("", setting.phrase("your_topic"), "phrase")

    def take_up(self, checked: Checked, recast: str) -> None:
        setting, thread = self._setting, self._thread
        sentences = [as_read(checked.mended(each)) for each in checked.sentences]
        asked = [each for each in sentences if _asks(each)]
        told = [each for each in sentences if each not in asked]
        self.said.append(recast)
        thread.heard = " ".join(told or asked)
        if asked:
            # Facts are looked up, never generated, so no writer answers a question.
            self.said.append(self._answer(asked[-1]))
        if not told and self._may_be_returned(asked[-1]):
            self._written = Written("", setting.phrase("and_you"), "bank")
            return
        self._write(reacts=not asked, beside=recast)
        if not any(self.said):
            self.said.append(setting.phrase("heard"))
        whole = [as_read(checked.mended(each)) for each in checked.sentences if each.is_complete]
        subjects = filter(None, (subject_of(each) for each in reversed(whole) if each in told))
        self._ask_first_of((setting.phrase("more_about", topic=s) for s in subjects), "phrase")
        if not self._written.question:
            self.change_subject()

    def _answer(self, question: str) -> str:
        if _ASKS_BACK.fullmatch(answers.plain(question)):
            question = next(reversed(self._thread.questions), question)
        is_personal = bool({"you", "your"} & set(answers.plain(question).split()))
        known = answer_to(question)
        return self._setting.spelt(
            known or self._setting.phrase("about_robot" if is_personal else "not_known")
        )

    def _may_be_returned(self, question: str) -> bool:
        return bool(_MAY_BE_RETURNED.match(answers.plain(question))) and (
            self._setting.writers.passes(f"{question.rstrip('?. ')}?", Thread(level="advanced"))
        )

    def _write(self, reacts: bool, beside: str = "") -> None:
        setting = self._setting
        found = setting.writers.reply(
            self._thread, setting.has_robot, setting.second_opinion.is_quiet
        )
        is_too_much = beside and len(found.reaction.split()) > _BESIDE_A_RECAST_WORDS
        reaction = found.reaction if reacts and not is_too_much else ""
        self._written = Written(reaction, found.question, found.source)
        self.said.append(setting.spelt(reaction))

    def _ask_first_of(self, questions: Iterator[str], source: str) -> None:
        """Unless there is a question already."""
        if not self._written.question:
            fit = (each for each in questions if self._setting.writers.passes(each, self._thread))
            self._written = Written(self._written.reaction, next(fit, ""), source)


def _asks(sentence: str) -> bool:
    return is_question(sentence) or bool(_ASKS_BACK.fullmatch(answers.plain(sentence)))


def _end_of(text: str) -> str:
    starts = [start for start, _ in sentence_spans(text)][-_MOST_SENTENCES:] or [0]
    return text[next((at for at in starts if len(text) - at <= _MOST_CHARACTERS), starts[-1]) :]

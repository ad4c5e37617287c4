"""One reply of a free conversation: a reaction, a recast or an answer, and then one question."""

import re
from collections.abc import Iterable

from tutorbot_english.checking.checker import Checked
from tutorbot_english.language_model import as_read
from tutorbot_english.parsing import parse
from tutorbot_english.words import is_latin
from tutorbot_generator.replies import is_question
from tutorbot_tutor import answers, course, mastery
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.conversation import memory
from tutorbot_tutor.conversation.about_robot import is_known_of_learner, stance_on
from tutorbot_tutor.conversation.base import NOD, in_turn, move_reply, written_question
from tutorbot_tutor.conversation.gate import is_fit
from tutorbot_tutor.conversation.moves import dwells_on_harm, is_doubtful, move_in
from tutorbot_tutor.conversation.phrases import is_telling, subject_of, turned
from tutorbot_tutor.conversation.reactions import reaction_to
from tutorbot_tutor.conversation.rules import rules
from tutorbot_tutor.conversation.thread import GREETING, Thread
from tutorbot_tutor.learner import Task
from tutorbot_tutor.questions.dictionary import Dictionary

_ASKS_BACK = re.compile(r"(and|what about|how about) (you|yours?\b.*)|you")
_BIDS = re.compile(r"(please )?(tell me|describe)\b")
_WISH = "I want to talk about"
# After more turns running that give nothing to ask about, the subject is changed.
_MOST_IDLE = 1
_OWN = re.compile(r"\b(i|me|my)\b", re.IGNORECASE)


class Reply:
    def __init__(self, setting: Setting, thread: Thread) -> None:
        self._setting, self._thread = setting, thread
        self._question = self._source = ""
        self.said: list[str] = []
        self.gesture = ""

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
            thread.heard = wish
            self._write(setting.phrase("topic", topic=subject))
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

    def ask_another(self) -> None:
        """After "I don't know". The second time running, it is on another subject."""
        thread = self._thread
        thread.idle += 1
        if thread.idle > _MOST_IDLE or thread.heard == GREETING:
            self.said.append(self._setting.phrase("no_problem"))
        else:
            self._write(self._setting.phrase("never_mind"))
        if not self._question:
            self.change_subject()

    def take_up(self, checked: Checked, recast: str) -> None:
        setting, thread = self._setting, self._thread
        sentences = [as_read(checked.mended(each)) for each in checked.sentences]
        asked = [each for each in sentences if _asks(each)]
        told = [each for each in sentences if each not in asked]
        # Facts are looked up, never generated, so no writer is shown a question.
        news = " ".join(told)
        if is_telling(news) and (is_doubtful(news) or (not asked and is_doubtful(checked.text))):
            said = self._answer(asked[-1], may_hand_back=False) if asked else ""
            self.said.append(setting.spelt(said or setting.phrase("listening")))
            self.change_subject()
            return
        # "Yes" tells something if the robot's question is all that there is to go on.
        if news and (is_telling(news) or thread.heard == GREETING):
            thread.hear(news)
        else:
            thread.idle += not asked
        if asked:
            self._write(self._answer(asked[-1], may_hand_back=not told))
        elif thread.idle and answers.is_negative(news):
            self._write(recast or setting.phrase("never_mind"))
        else:
            reaction = self._react(news)
            self._write(recast or reaction)
        whole = [as_read(checked.mended(each)) for each in checked.sentences if each.is_complete]
        subjects = filter(
            None, (subject_of(each) for each in reversed(whole) if each in thread.heard)
        )
        self._ask_first_of((setting.phrase("more_about", topic=s) for s in subjects), "phrase")
        if not self._question:
            self.change_subject()

    def _react(self, news: str) -> str:
        reaction = reaction_to(news)
        self.gesture = reaction.gesture if reaction else NOD
        says = in_turn(self._setting, reaction.says) if reaction else ""
        return says or self._setting.phrase("listening")

    def _answer(self, question: str, may_hand_back: bool) -> str:
        setting, thread, words = self._setting, self._thread, answers.plain(question)
        is_personal = bool({"you", "your", "yours"} & set(words.split()))
        if _ASKS_BACK.fullmatch(words):
            question, may_hand_back = next(reversed(thread.questions), question), False
        if not (stance := stance_on(question)):
            return setting.phrase("about_robot" if is_personal else "not_known")
        so_far = " ".join([thread.learners_words, *thread.questions])
        # To hand a question back is to ask it.
        asked = _OWN.sub(lambda own: "your" if own[0].lower() == "my" else "you", question)
        asked = f"{asked.rstrip('?. ')}?"
        if (
            may_hand_back
            and not is_known_of_learner(question, so_far)
            and is_fit(asked)
            and not is_doubtful(asked)
            and setting.sentences.allows(stance.then)
        ):
            self._question, self._source = stance.then, "phrase"
        return stance.says

    def _write(self, first: str) -> None:
        """`first` is said while the question is being written."""
        setting, thread = self._setting, self._thread
        self.said.append(setting.spelt(first))
        if self._question or thread.heard == GREETING or thread.idle > _MOST_IDLE:
            return
        if setting.say_first and setting.writers.may_be_slow:
            setting.say_first(" ".join(self.said))
        question, source = written_question(setting, thread)
        if dwells_on_harm(question):
            self.change_subject()
        else:
            self._question, self._source = question, source

    def _ask_first_of(self, questions: Iterable[str], source: str) -> None:
        """Unless there is a question already."""
        if not self._question:
            fit = (each for each in questions if self._setting.writers.passes(each, self._thread))
            self._question, self._source = next(fit, ""), source


def _asks(sentence: str) -> bool:
    words = answers.plain(sentence)
    return is_question(sentence) or bool(_ASKS_BACK.fullmatch(words) or _BIDS.match(words))

"""What free conversation and role-play have in common."""

import re

from tutorbot_runtime.steps import Step
from tutorbot_tutor.activities.base import Activity, Setting
from tutorbot_tutor.answers import may_be_said
from tutorbot_tutor.conversation.memory import GUEST
from tutorbot_tutor.conversation.moves import PRIVATE, dwells_on_harm, is_doubtful, move_in
from tutorbot_tutor.conversation.rules import rules
from tutorbot_tutor.conversation.thread import GREETING, Thread
from tutorbot_tutor.learner import Task
from tutorbot_tutor.turn import Response

NOD, WAVE = "nod", "wave"
# A nod at every turn would look like a toy's.
_NODS = 0.6


class Talking(Activity):
    in_lessons = False

    def ask_again(self, setting: Setting, task: Task, response: Response, why: str) -> bool:
        response.said.append(setting.phrase(why))
        self.ask(setting, task, response)
        return False


def hello(setting: Setting) -> str:
    """By the learner's English name, if they have one."""
    words = re.findall(r"(?<!\S)[A-Za-z][A-Za-z'-]*(?!\S)", setting.learner.name)
    named = setting.phrase("hello_name", learner=" ".join(words))
    return named if words and words != [GUEST] and may_be_said(named) else setting.phrase("hello")


def move_reply(setting: Setting, move: str) -> str:
    return in_turn(setting, rules().moves[move].says)


def in_turn(setting: Setting, wordings: list[str]) -> str:
    return wordings[setting.learner.turns % len(wordings)]


def written_question(setting: Setting, thread: Thread) -> tuple[str, str]:
    """With its source. Both are empty if no writer has one that passes the gate."""
    return setting.writers.question(thread, setting.has_robot, setting.second_opinion.is_quiet)


def follow_up(setting: Setting) -> tuple[str, str]:
    """A lesson's question on the answer that has just been given, with its source."""
    session = setting.session
    if not (heard := session.follow_up) or move_in(heard) or is_doubtful(heard):
        return "", ""
    thread = Thread(level=setting.learner.level, heard=heard)
    thread.exchanges = [(GREETING, question) for question, _ in session.answered[-1:]]
    thread.questions = [each for each in session.used if each.endswith("?")]
    question, source = written_question(setting, thread)
    return ("", "") if dwells_on_harm(question) else (question, source)


def withhold(move: str, response: Response) -> None:
    """An address or a telephone number is kept from the transcript too."""
    if move == PRIVATE:
        response.confirmed = "(private details, not kept)"


def gesture(setting: Setting, response: Response, name: str = NOD) -> None:
    is_free = setting.has_robot and not setting.session.is_still
    if is_free and name and (name != NOD or setting.rng.random() < _NODS):
        response.steps = [Step("gesture", {"name": name})]

"""What free conversation and role-play have in common."""

import re

from tutorbot_runtime.steps import Step
from tutorbot_tutor.activities.base import Activity, Setting
from tutorbot_tutor.answers import may_be_said
from tutorbot_tutor.conversation.memory import GUEST
from tutorbot_tutor.conversation.moves import PRIVATE
from tutorbot_tutor.conversation.rules import rules
from tutorbot_tutor.learner import Task
from tutorbot_tutor.turn import Response

_NOD = Step("gesture", {"name": "nod"})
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
    wordings = rules().moves[move].says
    return wordings[setting.learner.turns % len(wordings)]


def withhold(move: str, response: Response) -> None:
    """An address or a telephone number is kept from the transcript too."""
    if move == PRIVATE:
        response.confirmed = "(private details, not kept)"


def nod(setting: Setting, response: Response) -> None:
    if setting.has_robot and not setting.session.is_still and setting.rng.random() < _NODS:
        response.steps = [_NOD]

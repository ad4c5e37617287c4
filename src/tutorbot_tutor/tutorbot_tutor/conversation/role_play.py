"""One goal of a role-play. The robot's lines are the teacher's: no writer plays a part."""

from tutorbot_english.meaning import embed
from tutorbot_tutor import answers
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.conversation.base import Talking, gesture, hello, move_reply, withhold
from tutorbot_tutor.conversation.moves import FAREWELL, move_in
from tutorbot_tutor.conversation.recasts import checked_turn, take_errors
from tutorbot_tutor.learner import Planned, Task
from tutorbot_tutor.lesson import Goal, Level
from tutorbot_tutor.questions import wordnet
from tutorbot_tutor.turn import Response, Turn

_TRIES = 3
_FEWEST_WORDS: dict[Level, int] = {"beginner": 1, "intermediate": 3, "advanced": 5}
# The cosine from which a turn says what the example does, in other words.
_PARAPHRASE = 0.75
_ANY = "any "


class RolePlay(Talking):
    expects_questions = True

    def make(self, setting: Setting, planned: Planned) -> Task | None:
        goals = setting.lesson.goals if setting.lesson else []
        # The teacher may have edited the file meanwhile.
        if not (found := goals[int(planned.text) :][:1]):
            return None
        goal, spelt = found[0], setting.spelt
        return Task(
            say=spelt(goal.say),
            cue=spelt(goal.goal),
            answers=[spelt(goal.example)],
            hint=setting.phrase("you_could_say", sentence=spelt(goal.example)),
            state=goal.model_dump(),
            source="bank",
        )

    def introduction(self, setting: Setting) -> str:
        if setting.session.done or not setting.lesson:
            return ""
        scene = setting.spelt(setting.lesson.scene)
        return f"{hello(setting)} {setting.phrase('pretend', scene=scene)}"

    def ask(self, setting: Setting, task: Task, response: Response, in_full: bool = True) -> None:
        super().ask(setting, task, response, in_full)
        response.said.append(f"({task.cue})")

    def answer(self, setting: Setting, task: Task, turn: Turn, response: Response) -> bool:
        text = turn.text
        move = "" if answers.is_among(text, task.answers) else move_in(text, is_role_play=True)
        if move and move != FAREWELL:
            withhold(move, response)
            response.said.append(move_reply(setting, move))
            self.ask(setting, task, response)
            return False
        if not (answers.is_english(text) or answers.is_lost(text)):
            return self.ask_again(setting, task, response, "in_english" if text else "pardon")
        checked, goal = checked_turn(setting, text, task.say), Goal.model_validate(task.state)
        is_met = any(meets(each, goal, setting.level) for each in (text, checked.corrected))
        if move == FAREWELL and not is_met:
            setting.session.done = len(setting.session.plan) - 1
            return True
        recast = take_errors(setting, turn, checked, response)
        if is_met:
            response.said.append(recast)
            gesture(setting, response)
            return self._settle(setting, response, is_met=True)
        task.tries += 1
        setting.session.setbacks += 1
        if task.tries >= _TRIES:
            return self.skip(setting, task, response)
        if task.tries > 1 or answers.is_lost(text):
            self.hint(setting, task, response)
        else:
            is_short = len(text.split()) < _FEWEST_WORDS[setting.level]
            advice = setting.phrase("whole_sentence" if is_short else "goal_again")
            response.said += [recast, advice, task.cue]
        return False

    def skip(self, setting: Setting, task: Task, response: Response) -> bool:
        response.said += [task.hint, setting.phrase("skip")]
        return self._settle(setting, response, is_met=False)

    def _settle(self, setting: Setting, response: Response, is_met: bool) -> bool:
        session, response.is_right = setting.session, is_met
        session.marked, session.right = session.marked + 1, session.right + is_met
        session.setbacks = 0
        if setting.lesson and session.done + 1 == len(session.plan):
            response.said.append(setting.spelt(setting.lesson.ending))
        return True


def meets(text: str, goal: Goal, level: Level) -> bool:
    is_copied = len(text.split()) > 2 and answers.has_part(f"{goal.say} {goal.goal}", text)
    if answers.is_among(text, [goal.example]):
        return True
    if is_copied or answers.is_lost(text) or len(text.split()) < _FEWEST_WORDS[level]:
        return False
    has_all = all(any(_has(text, each) for each in either) for either in goal.needs)
    return has_all or float(embed(text) @ embed(goal.example)) > _PARAPHRASE


def _has(text: str, need: str) -> bool:
    if not need.startswith(_ANY):
        return answers.has_part(text, need) if " " in need else answers.uses(text, need)
    kind, words = answers.plain(need.removeprefix(_ANY)), answers.headwords(text)
    if kind == "number":
        return any(word[0].isdecimal() for word in words)
    return any(wordnet.is_a(word, kind) for word in words)

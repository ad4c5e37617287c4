"""Lessons with the body: the learner instructs the robot, or describes what it does."""

import re
from collections.abc import Sequence

from tutorbot_english.lexicon import lemmas, tags
from tutorbot_runtime.steps import Step
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.answers import headwords, is_among, is_english, is_negative, plain
from tutorbot_tutor.exercises.base import Exercise, first_half
from tutorbot_tutor.exercises.tenses import TENSES, has_tense
from tutorbot_tutor.learner import Planned, Task
from tutorbot_tutor.marking import CERTAIN, Mark, Marking
from tutorbot_tutor.script import Action, Script
from tutorbot_tutor.turn import Response, Turn

# Other tenses that answer the same question.
_AS_GOOD = {"past_simple": ("past_continuous", "present_perfect"), "future_will": ("going_to",)}
# As in "You took a bow".
_LIGHT_VERBS = ("take", "give", "make", "do")
_ON = {"on", "onto", "upon", "top", "above", "over", "stack", "tower"}
_UNDER = {"under", "below", "beneath", "underneath"}


class _WithBody(Exercise):
    uses_body = True

    def take(self, setting: Setting, task: Task, turn: Turn, response: Response) -> bool:
        motion = _action(setting, task).motion
        if turn.action == "performed":
            # The motion of the task before may have come first.
            if task.is_performing and list(turn.steps[-len(motion) :]) == motion:
                task.is_performing = False
                response.said.append(task.say)
            return False
        if turn.action == "instructed":
            return self.instructed(setting, task, turn, response)
        if task.is_performing:
            if turn.action == "skip" or not turn.has_robot:
                return self._drop(setting, response)
            self.ask(setting, task, response, in_full=turn.action == "repeat")
            return False
        if self.takes_instruction and not turn.has_robot and turn.action != "skip":
            return self._drop(setting, response)
        return super().take(setting, task, turn, response)

    def instructed(self, setting: Setting, task: Task, turn: Turn, response: Response) -> bool:
        """The robot has done as the learner said."""
        return False

    def _drop(self, setting: Setting, response: Response) -> bool:
        """It is not the learner's fault, so nothing is marked."""
        response.said.append(setting.phrase("skip"))
        return True


class Instruct(_WithBody):
    layout = "instruct"
    takes_instruction = True

    def make(self, setting: Setting, planned: Planned) -> Task | None:
        if (index := _fresh_action(setting)) is None:
            return None
        action = setting.script.actions[index]
        order = f"Please {_to_robot(action.phrase)}."
        if setting.level == "beginner":
            say = setting.phrase("instruct_simply", sentence=action.phrase)
        else:
            say = setting.phrase("instruct", sentence=action.clue)
        hint = setting.phrase("example", sentence=order)
        return Task(
            say=say,
            picture=action.picture,
            answers=[order],
            hint=hint,
            point="imperative",
            action=index,
        )

    def mark(self, setting: Setting, task: Task, answer: str) -> Mark:
        """Only what the robot could not take for an instruction comes here."""
        return Mark(False)

    def instructed(self, setting: Setting, task: Task, turn: Turn, response: Response) -> bool:
        marking, is_certain = Marking(self, setting, task, response), turn.confidence >= CERTAIN
        if not is_english(turn.text):
            return marking.answer(turn.text, turn.confidence)
        if _is_asked_for(_action(setting, task), turn.steps):
            checked = None if is_among(turn.text, task.answers) else setting.check(turn.text)
            if checked and checked.grammar_edits and not is_certain:
                # The error may be the recogniser's, so it gets neither praise nor a correction.
                return marking.settle(Mark(None))
            return marking.settle(Mark(True, checked))
        if not is_certain:
            self.ask(setting, task, response)
            return False
        return marking.settle(Mark(False, advice=f"{setting.phrase('other_order')} {task.say}"))


def _is_asked_for(action: Action, steps: Sequence[Step]) -> bool:
    """Whether the steps end in the action. Driving there or picking up first is fine."""
    done = steps[-len(action.motion) :]
    return len(done) == len(action.motion) and all(
        step.intent == wanted.intent and wanted.slots.items() <= step.slots.items()
        for step, wanted in zip(done, action.motion, strict=True)
    )


class _Describe(_WithBody):
    point: str
    waits_for_motion = False

    def make(self, setting: Setting, planned: Planned) -> Task | None:
        if (index := _fresh_action(setting)) is None:
            return None
        return self.task(setting.script, planned.kind, index, setting.learner.turns)

    def task(self, script: Script, kind: str, index: int, turn: int = 0) -> Task:
        action = script.actions[index]
        verb, *rest = action.phrase.split()
        model = told(action, self.point)
        return Task(
            say=script.phrase(kind, turn, sentence=action.clue),
            answers=[model],
            hint=script.phrase("use_verb", turn, word=verb)
            + f" {script.phrase('starts_with', turn, sentence=first_half(model))}" * bool(rest),
            point=self.point,
            action=index,
            is_performing=self.waits_for_motion,
        )

    def mark(self, setting: Setting, task: Task, answer: str) -> Mark:
        action = _action(setting, task)
        sentence = _with_subject(answer, action)
        if is_among(sentence, task.answers):
            return Mark(True)
        if not _is_true(sentence, action):
            return Mark(False)
        words = plain(sentence).split()
        # The robot asks as "I", so the learner must answer with "you".
        if (words[0] == "i" and {"you", "robot"}.isdisjoint(words)) or (
            "my" in words and "my" in action.phrase.split()
        ):
            return Mark(False, advice=setting.phrase("say_you"))
        points = (self.point, *_AS_GOOD.get(self.point, ()))
        if not any(
            has_tense(sentence, [*action.needs[0], *_LIGHT_VERBS], point) for point in points
        ):
            tense = TENSES[self.point].name
            return Mark(False, advice=setting.phrase("use_tense", tense=tense))
        return Mark(True, setting.check_own(sentence, task.say))


class Doing(_Describe):
    layout, point = "doing", "present_continuous"

    def ask(self, setting: Setting, task: Task, response: Response, in_full: bool = True) -> None:
        if in_full and setting.has_robot:
            response.steps += _action(setting, task).motion
        super().ask(setting, task, response, in_full)


class Did(Doing):
    layout, point = "did", "past_simple"
    waits_for_motion = True


class Will(_Describe):
    layout, point = "will", "future_will"

    def answer(self, setting: Setting, task: Task, turn: Turn, response: Response) -> bool:
        is_over = super().answer(setting, task, turn, response)
        if is_over and turn.has_robot:
            response.steps += _action(setting, task).motion
        return is_over


def told(action: Action, point: str = "past_simple") -> str:
    """As a learner would say it to the robot."""
    verb, *rest = _to_robot(action.phrase).split()
    return " ".join(["You", TENSES[point].of(verb, 2), *rest]) + "."


def _action(setting: Setting, task: Task) -> Action:
    return setting.script.actions[task.action or 0]


def _with_subject(answer: str, action: Action) -> str:
    """The sentence that a short answer, such as "Clapping", stands for."""
    first = plain(answer).partition(" ")[0]
    if lemmas(first).isdisjoint([*action.needs[0], "will"]) or plain(answer).startswith("will you"):
        return answer
    return f"You {'are ' * ('VBG' in tags(first))}{answer[0].lower()}{answer[1:]}"


def _is_true(sentence: str, action: Action) -> bool:
    said, words = headwords(sentence), plain(sentence).split()
    # Where an action names several things, as "red" and "blue", their order is its meaning.
    named = [
        next((at for at, word in enumerate(words) if word in any_of), -1)
        for any_of in action.needs[1:]
    ]
    is_stacked = "on" not in action.phrase.split() or bool((_ON | _UNDER) & said)
    # A question at the end, as in "didn't you?", denies nothing.
    is_denied = is_negative(re.sub(r",[^,]*\?$", "", sentence)) or {"away", "or"} & said
    return (
        all(said.intersection(any_of) for any_of in action.needs)
        and named == sorted(named, reverse=bool(_UNDER & said))
        and is_stacked
        and not is_denied
    )


def _to_robot(phrase: str) -> str:
    return phrase.replace(" my ", " your ")


def _fresh_action(setting: Setting) -> int | None:
    actions = setting.script.actions
    fresh = [at for at, action in enumerate(actions) if action.phrase not in setting.session.used]
    if not (fresh and setting.has_robot):
        return None
    index = setting.rng.choice(fresh)
    setting.session.used.append(actions[index].phrase)
    return index

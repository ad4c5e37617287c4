"""Lessons with the body: the learner instructs the robot, or describes what it does."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tutorbot_english.lexicon import lemmas, tags
from tutorbot_runtime.steps import Step
from tutorbot_tutor.answers import headwords, is_among, is_negative, plain
from tutorbot_tutor.exercises.base import Mark, Setting, first_half
from tutorbot_tutor.exercises.tenses import TENSES, has_tense
from tutorbot_tutor.learner import Planned, Task
from tutorbot_tutor.script import Action, Script

# Other tenses that answer the same question.
_AS_GOOD = {"past_simple": ("past_continuous", "present_perfect"), "future_will": ("going_to",)}
# As in "You took a bow".
_LIGHT_VERBS = ("take", "give", "make", "do")
_ON = {"on", "onto", "upon", "top", "above", "over", "stack", "tower"}
_UNDER = {"under", "below", "beneath", "underneath"}


class Instruct:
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


def is_asked_for(action: Action, steps: Sequence[Step]) -> bool:
    """Whether the steps end in the action. Driving there or picking up first is fine."""
    done = steps[-len(action.motion) :]
    return len(done) == len(action.motion) and all(
        step.intent == wanted.intent and wanted.slots.items() <= step.slots.items()
        for step, wanted in zip(done, action.motion, strict=True)
    )


@dataclass(frozen=True)
class Describe:
    point: str

    def make(self, setting: Setting, planned: Planned) -> Task | None:
        if (index := _fresh_action(setting)) is None:
            return None
        return self.task(setting.script, planned.kind, index, setting.learner.turns)

    def task(self, script: Script, kind: str, index: int, turn: int = 0) -> Task:
        action = script.actions[index]
        verb, *rest = _to_robot(action.phrase).split()
        model = " ".join(["You", TENSES[self.point].of(verb, 2), *rest]) + "."
        return Task(
            say=script.phrase(kind, turn, sentence=action.clue),
            answers=[model],
            hint=script.phrase("use_verb", turn, word=verb)
            + f" {script.phrase('starts_with', turn, sentence=first_half(model))}" * bool(rest),
            point=self.point,
            action=index,
            is_performing=kind == "did",
        )

    def mark(self, setting: Setting, task: Task, answer: str) -> Mark:
        action = setting.script.actions[task.action or 0]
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

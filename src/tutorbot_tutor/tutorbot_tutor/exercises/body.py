"""Lessons with the body: the learner instructs the robot, or describes what it does."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutorbot_english.lexicon import inflected, tags
from tutorbot_english.parsing import parse
from tutorbot_runtime.steps import Step
from tutorbot_tutor.answers import headwords, is_among, is_negative, plain
from tutorbot_tutor.exercises.base import Mark, Setting, beginning
from tutorbot_tutor.learner import Planned, Task
from tutorbot_tutor.script import Action

_FORMS = {
    "past_simple": ("", "VBD"),
    "present_continuous": ("are", "VBG"),
    "future_will": ("will", "VB"),
}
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
        action = setting.script.actions[index]
        helper, form = _FORMS[self.point]
        verb, *rest = _to_robot(action.phrase).split()
        model = " ".join(filter(None, ["You", helper, inflected(verb, form) or verb, *rest])) + "."
        return Task(
            say=setting.phrase(planned.kind, sentence=action.clue),
            answers=[model],
            hint=setting.phrase("use_verb", word=verb)
            + f" {beginning(setting, model)}" * bool(rest),
            point=self.point,
            action=index,
            is_performing=planned.kind == "did",
        )

    def mark(self, setting: Setting, task: Task, answer: str) -> Mark:
        if is_among(answer, task.answers):
            return Mark(True)
        action = setting.script.actions[task.action or 0]
        checked, said = setting.check(answer), headwords(answer)
        words = plain(checked.corrected).split()
        # Where an action names several things, as "red" and "blue", their order is its meaning.
        named = [
            next((at for at, word in enumerate(words) if word in any_of), -1)
            for any_of in action.needs[1:]
        ]
        if _UNDER & said:
            named.reverse()
        is_true = all(said.intersection(any_of) for any_of in action.needs) and named == sorted(
            named
        )
        is_stacked = "on" not in action.phrase.split() or bool((_ON | _UNDER) & said)
        if not (is_true and is_stacked) or is_negative(answer) or "away" in said:
            return Mark(False)
        # The robot asks as "I", so the learner must answer with "you".
        is_echoed = words[0] == "i" and {"you", "robot"}.isdisjoint(said)
        is_echoed |= "my" in said and "your" in plain(task.answers[0]).split()
        if is_echoed or not self._has_tense(checked.corrected):
            return Mark(False, advice=task.hint)
        return Mark(True, checked)

    def _has_tense(self, text: str) -> bool:
        words, tokens = plain(text).split(), parse(text).tokens
        if self.point == "future_will":
            return "will" in words or any(
                words[at : at + 2] == ["going", "to"] for at in range(len(words))
            )
        if self.point == "present_continuous":
            return not {"is", "are"}.isdisjoint(words) and any(
                word.endswith("ing") for word in words
            )
        # "You are waved" has a past form, and no past tense.
        if any(token.dep_ == "auxpass" and token.head.dep_ == "ROOT" for token in tokens):
            return not {"was", "were"}.isdisjoint(words) and words[0] != "you"
        is_perfect = not {"have", "has"}.isdisjoint(words)
        pasts = (token.lower_ for token in tokens if token.tag_ in ("VBD", "VBN"))
        return any(is_perfect or "VBD" in tags(word) for word in pasts) or (
            "put" in words and "will" not in words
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

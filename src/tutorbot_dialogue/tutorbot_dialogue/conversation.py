"""Decides, for one seat, whether a sentence is a command, an answer or a reply to a question."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutorbot_dialogue.mentions import Mentions
from tutorbot_dialogue.wording import Wording
from tutorbot_language.questions import question_in
from tutorbot_language.understanding import STOP, Cause, Clarification, Decision, Verdict
from tutorbot_runtime.steps import Step

ANSWER = "answer"
CONCERN = "concern"
CORRECTION = "correction"
LESSON = "lesson"
REPEAT = Step(LESSON, {"action": "repeat"})

# A "yes" that comes later than this was probably meant for somebody else.
_QUESTION_S = 30.0


@dataclass(frozen=True)
class Sentence:
    text: str
    verdict: Verdict
    is_clear: bool = True
    confidence: float = 1.0


@dataclass(frozen=True)
class Plan:
    """What is to be said, performed and asked of the tutor."""

    decision: str
    say: str = ""
    steps: tuple[Step, ...] = ()
    # Set when the turn goes on in another language than the one heard.
    wording: Wording | None = None

    @property
    def motion(self) -> list[Step]:
        return motion_of(self.steps)

    @property
    def lesson_actions(self) -> list[str]:
        if self.decision == ANSWER:
            return [ANSWER]
        return lesson_controls([step for step in self.steps if step.intent == LESSON])


@dataclass(frozen=True)
class _Question:
    doubt: Clarification
    wording: Wording
    asked: float
    repeated: bool = False


class Conversation:
    def __init__(self) -> None:
        self.awaiting_answer = False
        self.awaiting_instruction = False
        self._question: _Question | None = None
        self._mentions = Mentions()

    def forget_question_before(self, when: float) -> None:
        if self._question and self._question.asked < when:
            self._question = None

    def hear(self, heard: Sentence, wording: Wording, now: float) -> Plan:
        question, self._question = self._question, None
        verdict = heard.verdict
        if verdict.cause is Cause.STOP:
            return Plan(Decision.EXECUTE, wording.phrase("ok"), verdict.steps)
        if _is_for_the_tutor(heard):
            return Plan(ANSWER)
        is_order = self.awaiting_instruction and bool(
            question or verdict.clarification or motion_of(verdict.steps)
        )
        if self.awaiting_answer and not is_order and is_lesson_answer(verdict):
            return Plan(ANSWER)
        if question and now - question.asked < _QUESTION_S:
            plan = self._take_reply(heard, question, now)
            if plan:
                # A short answer says little about its language, so the question's stays.
                return replace(plan, wording=question.wording)
        if verdict.clarification:
            return self._clarify(verdict.clarification, wording, now)
        if verdict.steps:
            return self._proceed(verdict.steps, wording, now)
        return Plan(Decision.REJECT, wording.rejection(verdict.cause))

    def _take_reply(self, heard: Sentence, question: _Question, now: float) -> Plan | None:
        """None if the speaker has moved on to something else."""
        doubt, wording = question.doubt, question.wording
        choice = wording.grammar.choose(heard.text, doubt.options) if doubt.slot else None
        agreed = wording.grammar.yes_or_no(heard.text)
        if heard.is_clear and choice:
            return self._proceed(_settled(doubt, choice), wording, now, doubt.options)
        if heard.is_clear and agreed and not doubt.slot:
            return self._proceed(doubt.steps, wording, now)
        if heard.verdict.steps == (REPEAT,):
            self._question = replace(question, asked=now)
            return Plan(Decision.CLARIFY, wording.question(doubt))
        if agreed is False:
            return Plan(Decision.REJECT, wording.phrase("dropped"))
        is_attempt = choice or agreed or heard.verdict.cause in (Cause.UNKNOWN_COMMAND, Cause.EMPTY)
        if not is_attempt:
            return None
        if question.repeated:
            return Plan(Decision.REJECT, wording.rejection(Cause.UNKNOWN_COMMAND))
        self._question = replace(question, asked=now, repeated=True)
        return Plan(Decision.CLARIFY, f"{wording.phrase('pardon')} {wording.question(doubt)}")

    def _clarify(self, doubt: Clarification, wording: Wording, now: float) -> Plan:
        meant = self._mentions.resolve(doubt, wording.grammar, now)
        if meant:
            return self._proceed(_settled(doubt, meant), wording, now)
        return self._ask(doubt, wording, now)

    def _ask(self, doubt: Clarification, wording: Wording, now: float) -> Plan:
        if doubt.slot and not doubt.options:
            return Plan(Decision.CLARIFY, wording.phrase("say_more"))
        if len(doubt.options) == 1:
            doubt = Clarification(_settled(doubt, doubt.options[0]))
        self._question = _Question(doubt, wording, now)
        return Plan(Decision.CLARIFY, wording.question(doubt))

    def _proceed(
        self, steps: tuple[Step, ...], wording: Wording, now: float, offered: Sequence[str] = ()
    ) -> Plan:
        for index, step in enumerate(steps):
            if missing := wording.grammar.open_slot(step):
                slot, options = missing
                return self._ask(Clarification(steps, index, slot, tuple(options)), wording, now)
        steps = tuple(self._mentions.note(step, wording.grammar, now, offered) for step in steps)
        plan = Plan(Decision.EXECUTE, steps=steps)
        return replace(plan, say=wording.promise(plan.motion)) if plan.motion else plan


def _is_for_the_tutor(heard: Sentence) -> bool:
    """A question about English is, even outside a lesson. A catalogue's own intent comes first."""
    asked = None if motion_of(heard.verdict.steps) else question_in(heard.text)
    return bool(asked and asked.stands_alone)


def is_lesson_answer(verdict: Verdict) -> bool:
    return not (lesson_controls(verdict.steps) or verdict.cause in (Cause.EMPTY, Cause.STOP))


def lesson_controls(steps: Sequence[Step]) -> list[str]:
    """None unless that is all that the steps are."""
    controls = [str(step.slots.get("action", "start")) for step in steps if step.intent == LESSON]
    return controls if len(controls) == len(steps) else []


def motion_of(steps: Sequence[Step]) -> list[Step]:
    return [step for step in steps if step.intent not in (LESSON, STOP)]


def _settled(doubt: Clarification, value: str) -> tuple[Step, ...]:
    steps = list(doubt.steps)
    step = steps[doubt.step]
    steps[doubt.step] = Step(step.intent, {**step.slots, doubt.slot: value})
    return tuple(steps)

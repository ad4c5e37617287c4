"""Decides what an answer gets: praise, one correction, another try, or a question back."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tutorbot_english.checking.checker import Checked
from tutorbot_english.language_model import as_read
from tutorbot_english.parsing import parse
from tutorbot_english.structures import structures
from tutorbot_tutor import answers, levels, mastery
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.attempts import attempts
from tutorbot_tutor.corrections import feedback_on, first_to_explain, is_nonsense, right_english
from tutorbot_tutor.learner import Feedback, Task
from tutorbot_tutor.open_answers import note_open_answer
from tutorbot_tutor.turn import Response

if TYPE_CHECKING:
    from tutorbot_tutor.exercises.base import Exercise

# Below the first, what was heard is confirmed before it counts against anyone; below the second
# it is not worth repeating.
CERTAIN, WORTH_CONFIRMING = 0.95, 0.05
_LONGEST_ECHO_WORDS = 25
_TRIES = 2
_ABOUT_SELF = re.compile(r"\b(i (am|feel|so|very|too)|im)\b")


@dataclass(frozen=True)
class Mark:
    """`is_right`: it does the task; None if that is open. `checked`: if its English counts too."""

    is_right: bool | None
    checked: Checked | None = None
    advice: str = ""


class Marking:
    """Each method says whether the task is over."""

    def __init__(
        self, exercise: "Exercise", setting: Setting, task: Task, response: Response
    ) -> None:
        self._exercise, self._setting, self._now = exercise, setting, setting.now
        self._task, self._response = task, response
        self._session, self._learner = setting.session, setting.learner
        self._is_lesson = setting.session.kind == "lesson"

    def answer(self, text: str, confidence: float) -> bool:
        task = self._task
        heard, task.unconfirmed = task.unconfirmed, ""
        if heard and (agreed := answers.agrees(text, heard)) is not None:
            if not agreed:
                return self._ask_again("pardon")
            text, confidence = heard, 1.0
            self._response.confirmed = heard
        if not self._is_expected(text):
            if not text.strip():
                return self._ask_again("pardon")
            if answers.is_lost(text):
                return self.give_up() if task.hints or not self._is_lesson else self.hint()
            if not answers.is_english(text):
                return self._ask_again("in_english")
            if answers.is_rude(text) and not self._exercise.is_long:
                phrase = "chin_up" if _ABOUT_SELF.search(answers.plain(text)) else "be_kind"
                return self._ask_again(phrase if confidence >= CERTAIN else "pardon")
        attempt, mark = self._best_attempt(text)
        if _is_faulted(mark) and confidence < CERTAIN:
            return self._doubt(text, confidence, mark)
        if mark.is_right is False and self._is_small_talk(attempt):
            return self._small_talk(text)
        return self.settle(mark)

    def settle(self, mark: Mark) -> bool:
        task, checked = self._task, mark.checked
        if checked and is_nonsense(checked) and not mark.advice:
            return self._nonsense(mark, checked.text)
        if mark.is_right is None and mark.advice and self._is_lesson:
            task.tries += 1
            self._response.said.append(mark.advice)
            return False
        correction = first_to_explain(feedback_on(checked)) if checked else None
        is_vouched = not checked or checked.is_complete
        # Where only a word was asked for, the sentence round it costs nothing.
        is_right = mark.is_right
        if is_right and not (self._exercise.wants_word or self._exercise.wants_meaning):
            is_right = False if correction else is_vouched or None
        if is_right is not None and not task.tries:
            self._note(is_right)
        if checked and self._exercise.is_open:
            self._note_open(checked, bool(correction))
        if not self._is_lesson:
            self._say("next")
        elif mark.is_right is False:
            return self._wrong(mark.advice)
        else:
            self._respond(is_right, correction, is_vouched)
        self._session.setbacks = 0
        return True

    def hint(self) -> bool:
        task, lesson = self._task, self._setting.lesson
        # A test gives no hint, so its answer still counts.
        task.hints += self._is_lesson
        self._session.setbacks += 1
        general = lesson.hint if lesson and task.point == lesson.grammar else None
        language = self._learner.language
        if not self._is_lesson:
            hint = ""
        elif general and (task.hints > 1 or not task.hint):
            hint = general.en if language == "en" and task.hints < 3 else general.chinese(language)
        else:
            hint = task.hint
        self._response.hint = (
            f"{hint} {general.chinese(language)}"
            if general and language != "en" and hint == task.hint
            else hint
        )
        self._response.said.append(hint or task.say)
        return False

    def give_up(self) -> bool:
        exercise = self._exercise
        if not self._task.tries and (exercise.wants_meaning or not exercise.is_open):
            self._note(False)
        self._session.setbacks += 1
        self._reveal("skip")
        return True

    def _best_attempt(self, text: str) -> tuple[str, Mark]:
        exercise, task, marked = self._exercise, self._task, []
        is_whole = exercise.is_free or self._is_expected(text)
        for attempt in [text] if is_whole else attempts(exercise, task, text):
            mark = exercise.mark(self._setting, task, attempt)
            if not _is_faulted(mark):
                return attempt, mark
            marked.append((attempt, mark))
        return max(marked, key=lambda each: bool(each[1].is_right))

    def _respond(
        self, is_right: bool | None, correction: Feedback | None, is_vouched: bool
    ) -> None:
        task = self._task
        if is_right:
            self._response.feedback = Feedback(verdict="right")
            if is_vouched and not correction:
                self._say("right")
            else:
                phrase = "right_idea" if self._exercise.wants_meaning else "right_word"
                self._say(phrase, word=task.answers[0])
        if correction:
            self._session.corrections.append(correction)
            self._correct(correction)
        elif is_right is None and task.answers:
            self._say("my_answer", sentence=_as_sentence(task.answers[0]))
        elif is_right is None:
            self._say("heard")

    def _nonsense(self, mark: Mark, text: str) -> bool:
        task = self._task
        if mark.is_right is not None and not task.tries:
            self._note(False)
        if self._is_lesson:
            return self._wrong(self._setting.phrase("no_sense"))
        if self._exercise.is_open:
            self._session.keep(task.say, text)
        self._say("next")
        return True

    def _is_expected(self, text: str) -> bool:
        task = self._task
        pictures = [choice.picture for choice in task.choices if choice.picture]
        return text.strip() in pictures or answers.is_among(text, task.expected)

    def _is_small_talk(self, text: str) -> bool:
        """A sentence of the learner's own is no attempt at a set exercise."""
        task, said = self._task, answers.plain(text).split()
        expected = answers.plain(" ".join(task.answers)).split()
        shared = sum(word in expected for word in said)
        return (
            bool(task.answers)
            and task.action is None
            and not self._exercise.wants_meaning
            and len(said) >= 4
            and 3 * shared < len(said) + 1
            and not (self._exercise.wants_word and self._offers_a_word(text))
        )

    def _offers_a_word(self, text: str) -> bool:
        words = self._setting.words
        return answers.is_naming(text) or any(answers.uses(text, each.word) for each in words)

    def _small_talk(self, text: str) -> bool:
        checked = self._setting.check_own(text)
        note_open_answer(self._learner, checked)
        if not self._is_lesson:
            self._say("next")
            return True
        if correction := first_to_explain(feedback_on(checked)):
            self._correct(correction)
        self._task.hints += 1
        if self._task.hints > 1:
            self._reveal("skip")
            return True
        return self._ask_again("back_to_task")

    def _doubt(self, text: str, confidence: float, mark: Mark) -> bool:
        task = self._task
        is_short = len(text.split()) <= _LONGEST_ECHO_WORDS
        # Only answers with errors come here, so leaving one out would flatter the result.
        must_count = self._exercise.is_open and not self._is_lesson
        if is_short and confidence >= WORTH_CONFIRMING and answers.may_be_said(text):
            task.unconfirmed = text
            self._say("confirm", sentence=_as_sentence(text))
        elif (must_count or not is_short) and self._setting.has_screen:
            task.unconfirmed = text
            self._say("confirm_on_screen")
        elif must_count:
            # It can be neither said back nor shown, so a second hearing stands for a "yes".
            if task.tries:
                return self.settle(mark)
            task.tries += 1
            self._say("pardon")
        elif self._exercise.is_open:
            # Conversation goes on, and the answer counts neither way.
            self._session.follow_up = right_english(mark.checked) if mark.checked else ""
            self._say("heard")
            return True
        else:
            self._say("pardon")
        return False

    def _wrong(self, advice: str) -> bool:
        self._task.tries += 1
        self._session.setbacks += 1
        self._response.feedback = Feedback(verdict="wrong")
        if self._task.tries >= _TRIES:
            self._reveal("skip")
            return True
        if advice:
            self._response.said.append(advice)
        else:
            self._say("again")
            self._response.said.append(
                self._task.say if self._exercise.is_asked_again else self._task.hint
            )
        return False

    def _reveal(self, otherwise: str) -> None:
        if self._task.answers and self._is_lesson and self._exercise.reveals_answer:
            answer = self._task.answers[0]
            self._response.feedback = Feedback(verdict="wrong", right=answer)
            self._say("reveal", sentence=_as_sentence(answer))
        else:
            self._say(otherwise)

    def _correct(self, correction: Feedback) -> None:
        self._response.feedback = correction
        self._response.said.append(
            explained(self._setting, correction, "correction") or correction.reason
        )

    def _note(self, is_right: bool) -> None:
        """Only a first try is evidence."""
        task, learner, session = self._task, self._learner, self._session
        if not self._exercise.is_scored:
            return
        self._response.is_right = is_right
        if is_right or not self._exercise.is_graded:
            session.marked, session.right = session.marked + 1, session.right + is_right
        if task.word and (is_right or self._exercise.wants_word):
            mastery.note(learner.words, task.word, task.lesson, is_right, self._now)
        if task.point and not (is_right and task.hints) and (task.lesson or not is_right):
            self._note_point(is_right)
        if task.level and not task.hints:
            levels.note_item(learner, task.level, is_right, self._exercise.is_graded)

    def _note_open(self, checked: Checked, has_error: bool) -> None:
        task, session = self._task, self._session
        session.keep(task.say, checked.text)
        session.follow_up = right_english(checked) if self._exercise.leads_on else ""
        if task.tries and not self._exercise.is_free:
            return
        note_open_answer(self._learner, checked)
        is_known = has_error or checked.is_complete
        if is_known and task.point and task.point in structures(parse(checked.corrected)):
            self._note_point(not has_error)

    def _note_point(self, is_right: bool) -> None:
        task = self._task
        # A task with the body has its own point, which its lesson cannot review.
        source = task.lesson if task.point == self._setting.grammar else ""
        mastery.note(self._learner.grammar, task.point, source, is_right, self._now)

    def _ask_again(self, phrase: str) -> bool:
        self._say(phrase)
        self._response.said.append(self._task.say)
        return False

    def _say(self, phrase: str, **parts: object) -> None:
        self._response.said.append(self._setting.phrase(phrase, **parts))


def explained(setting: Setting, correction: Feedback, phrase: str) -> str:
    """What the robot says of a correction. Nothing, if the words are unfit to be said."""
    quote, reason = correction.sentence, correction.reason
    if not answers.may_be_said(quote):
        return ""
    if correction.quoted == "sentence":
        return setting.phrase(phrase, sentence=_as_sentence(quote), reason=reason)
    return setting.phrase(f"{phrase}_in_part", words=quote.strip(), reason=reason)


def _is_faulted(mark: Mark) -> bool:
    checked = mark.checked
    return mark.is_right is False or bool(
        checked and (checked.grammar_edits or is_nonsense(checked))
    )


def _as_sentence(text: str) -> str:
    text = as_read(text)
    return text if text.endswith((".", "?", "!")) else f"{text}."

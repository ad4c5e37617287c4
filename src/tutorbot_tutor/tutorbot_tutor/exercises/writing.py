"""A piece of writing: it is handed in, shown with its errors, mended, and handed in again."""

from typing import Any

from tutorbot_tutor import answers
from tutorbot_tutor.activities.base import Activity, Setting
from tutorbot_tutor.corrections import feedback_on
from tutorbot_tutor.drafts import PIECES, Piece, in_pieces
from tutorbot_tutor.learner import Planned, Task
from tutorbot_tutor.lesson import Language, Lesson
from tutorbot_tutor.marking import CERTAIN
from tutorbot_tutor.open_answers import note_open_answer
from tutorbot_tutor.records.store import Draft
from tutorbot_tutor.turn import Response, Turn

_FEWEST_WORDS = 5
_MOST_SAID = 10


class Write(Activity):
    """Its state has the first draft's `pieces`, and the `text` that goes back into the box."""

    layout = "write"
    in_lessons = False
    is_open = is_long = True

    def make(self, setting: Setting, planned: Planned) -> Task:
        return Task(say=setting.spelt(planned.text))

    def view(self, task: Task, lesson: Lesson | None, language: Language) -> dict[str, Any]:
        # The learner is to find the right words, unless they ask.
        hidden = set() if task.hints else {"right"}
        pieces = [each.model_dump(exclude=hidden) for each in _first_draft(task)]
        return {"text": task.state.get("text", ""), "pieces": pieces}

    def answer(self, setting: Setting, task: Task, turn: Turn, response: Response) -> bool:
        first = _first_draft(task)
        if answers.is_lost(turn.text):
            self.hint(setting, task, response)
            return False
        if problem := _problem(turn, first, task):
            response.said.append(setting.phrase(problem))
            if not first and problem != "type_it":
                task.state["text"] = turn.text
            return False
        checked = setting.check(turn.text, task.say)
        pieces = in_pieces(checked, setting.phrase("unclear_sentence"))
        stored = PIECES.dump_json(pieces).decode()
        response.draft = Draft(setting.now, task.lesson, task.say, 1 + bool(first), stored)
        errors, corrections = _errors(pieces), feedback_on(checked, with_spelling=True)
        if not first:
            response.unsaid_errors = corrections
            note_open_answer(setting.learner, checked)
        if errors and not first:
            task.state = {"text": turn.text, "pieces": PIECES.dump_python(pieces)}
            task.tries = task.hints = 0
            response.said.append(setting.phrase("mend", things=_things(errors)))
            response.said += [] if setting.has_screen else _in_words(setting, errors)
            return False
        setting.session.corrections += corrections
        verdict = "written_with_errors" if errors else "mended" if first else "written"
        is_vouched = errors or checked.is_complete
        phrase = verdict if is_vouched else "handed_in"
        response.said.append(setting.phrase(phrase, things=_things(errors)))
        return True

    def hint(self, setting: Setting, task: Task, response: Response) -> None:
        task.hints += 1
        if errors := _errors(_first_draft(task)):
            said = [setting.phrase("mends_shown")]
            response.said += said if setting.has_screen else _in_words(setting, errors, True)
        else:
            response.hint = setting.phrase("start_writing")
            response.said.append(response.hint)


def _problem(turn: Turn, first: list[Piece], task: Task) -> str:
    """The phrase that says why it cannot be handed in."""
    if turn.confidence < CERTAIN:
        # The errors might be the recogniser's.
        return "type_it"
    if not answers.is_english(turn.text):
        return "in_english"
    if len(turn.text.split()) < _FEWEST_WORDS:
        return "write_more"
    # The learner may be right and the checker wrong, so the same text is refused only once.
    if first and turn.text == task.state["text"] and not task.tries:
        task.tries += 1
        return "unchanged"
    return ""


def _first_draft(task: Task) -> list[Piece]:
    return PIECES.validate_python(task.state.get("pieces", []))


def _errors(pieces: list[Piece]) -> list[Piece]:
    return [each for each in pieces if each.reason]


def _things(errors: list[Piece]) -> str:
    return f"{len(errors)} thing{'s' * (len(errors) != 1)}"


def _in_words(setting: Setting, errors: list[Piece], with_right: bool = False) -> list[str]:
    said = []
    for each in errors[:_MOST_SAID]:
        words, right = each.text.strip(), (each.right or "").strip() * with_right
        if answers.may_be_said(f"{words} {right}"):
            said += [setting.phrase("look_at" if words else "is_missing", words=words), each.reason]
            said += [setting.phrase("try_this", words=right)] * bool(right)
    return said

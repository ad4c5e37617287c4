"""A piece of writing, cut into pieces so that each error shows in its place."""

from contextlib import suppress
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from tutorbot_english.checking.checker import Checked
from tutorbot_tutor.records.store import Store


class Piece(BaseModel):
    text: str  # empty where something is missing
    reason: str = ""  # only an error has one
    right: str | None = None  # None if the checker is not sure of it


PIECES = TypeAdapter(list[Piece])


def in_pieces(checked: Checked, senseless: str) -> list[Piece]:
    """`senseless` is the reason for a sentence that cannot be mended."""
    errors: list[tuple[int, int, str, str | None]] = []
    for sentence in checked.sentences:
        if sentence.is_senseless:
            errors.append((sentence.start, sentence.end, senseless, None))
            continue
        for edit in checked.edits_in(sentence):
            is_sure = sentence.is_complete or edit.neighbours is not None
            right = edit.replacement if is_sure else None
            errors.append((edit.start, edit.end, edit.explanation, right))
    pieces, done = [], 0
    for start, end, reason, right in errors:
        start = max(start, done)
        pieces.append(Piece(text=checked.text[done:start]))
        pieces.append(Piece(text=checked.text[start:end], reason=reason, right=right))
        done = max(start, end)
    pieces.append(Piece(text=checked.text[done:]))
    return [each for each in pieces if each.text or each.reason]


def writings(store: Store, learner_id: str, lesson: str | None = None) -> list[dict[str, Any]]:
    """Each with its drafts, the latest first."""
    found: list[dict[str, Any]] = []
    for draft in store.drafts(learner_id):
        if lesson not in (None, draft.lesson):
            continue
        writing = next((each for each in found if each["lesson"] == draft.lesson), None)
        if draft.number == 1 or not writing:
            found.insert(0, writing := {"lesson": draft.lesson, "asked": draft.asked, "drafts": []})
        # One damaged draft must not hide a pupil's record.
        with suppress(ValidationError):
            pieces = PIECES.dump_python(PIECES.validate_json(draft.pieces))
            writing["drafts"].append({"at": draft.at, "number": draft.number, "pieces": pieces})
    return found

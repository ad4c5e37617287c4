"""A lesson as the fields of the teacher's form. What the form does not show is kept."""

from typing import Any

import yaml
from pydantic import ValidationError

from tutorbot_runtime.errors import UserError
from tutorbot_tutor import course, word_lists
from tutorbot_tutor.lesson import Lesson


def fields_of(name: str) -> dict[str, Any]:
    return course.lesson(name).model_dump(by_alias=True, exclude_defaults=True)


def save(name: str, fields: dict[str, Any], offer: bool) -> str:
    """Without a name it is a new draft. Gives the name."""
    before: dict[str, Any] = fields_of(name) if name else {"draft": True}
    try:
        lesson = Lesson.model_validate(before | fields | ({"draft": False} if offer else {}))
    except ValidationError as error:
        first = error.errors()[0]
        place = [f"row {part + 1}" if isinstance(part, int) else part for part in first["loc"][:3]]
        problem = first["msg"].removeprefix("Value error, ")
        is_blank = first["type"] in ("missing", "string_too_short", "string_pattern_mismatch")
        said = [", ".join(place), "it needs some English" if is_blank else problem]
        message = ": ".join(filter(None, said))
        raise UserError(f"{message[0].upper()}{message[1:]}.") from error
    stored = lesson.model_dump(by_alias=True, exclude_defaults=True)
    if name and before["title"]["en"] == lesson.title.en:
        stored["title"] = before["title"] | stored["title"]
    name = name or word_lists.free_name(lesson.title.en)
    course.save(name, yaml.safe_dump(stored, allow_unicode=True, sort_keys=False, width=100))
    return name

"""Reads what can be read of a damaged row, so that it costs nobody else their record."""

import json
from contextlib import suppress
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from tutorbot_tutor.learner import Learner


def salvaged(row: Any) -> Learner:
    """The fields of its state that are whole. The row's other columns say who it is."""
    known: dict[str, Any] = {"name": str(row.name) or row.id}
    with suppress(ValueError, TypeError):
        class_name, _, number = json.loads(row.identity)
        known |= {"class_name": class_name.upper(), "number": number}
    stored: dict[str, Any] = {}
    with suppress(ValueError, TypeError):
        stored |= from_json(row.state, allow_partial=True)
    whole = {"name": row.id}
    for name, value in (*known.items(), *stored.items()):
        with suppress(ValidationError):
            Learner.model_validate(whole | {name: value})
            whole[name] = value
    return Learner.model_validate(whole | {"id": row.id, "key": row.key})

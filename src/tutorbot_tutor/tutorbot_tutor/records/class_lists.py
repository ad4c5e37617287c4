"""Imports a class list. Importing it again adds only those who are new."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from pydantic import ValidationError

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.tables import aliases, read_table
from tutorbot_tutor import levels
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.lesson import LEVELS
from tutorbot_tutor.records.store import Store, Unknown, folded, spellings

MAX_LEARNERS = 5000

_OTHER_NAMES = aliases(
    {
        "name": "pupil, student, learner, full name, student name, english name, "
        "姓名, 學生姓名, 学生姓名, 英文姓名",
        "class": "form, 班別, 班级, 班級, 班别",
        "number": "no, no., class no, class no., class number, student number, "
        "學號, 学号, 班號, 班号",
        "level": "程度",
    }
)
_LEVELS = {
    name: level
    for level, names in zip(
        LEVELS, ("a1 a2 初級 初级", "b1 中級 中级", "b2 c1 c2 高級 高级"), strict=True
    )
    for name in [level, *names.split()]
}
_TOTALS = ("total", "totals", "合計", "合计", "總數", "总数")
_LANGUAGES = {
    "": "en",
    "english": "en",
    "en": "en",
    "traditional": "zh-Hant",
    "zh-hant": "zh-Hant",
    "simplified": "zh",
    "zh": "zh",
}


def import_class(store: Store, file: Path, class_name: str = "") -> tuple[int, int]:
    """How many were added, and how many were there already."""
    optional = ("class", "number", "level", "language", "spelling")
    listed: dict[tuple[str, ...], Learner] = {}
    for line, row in read_table(file, ["name"], optional, _OTHER_NAMES):
        if row["name"].lower().rstrip(":：") in _TOTALS:
            continue
        try:
            if not row["name"]:
                raise UserError("the name is missing")
            learner = _learner(row, class_name)
            if (key := (*_class_and_name(learner), _number(learner))) in listed:
                raise UserError(
                    f"{learner.name} is listed twice: add a number column to tell them apart"
                )
            if len(listed) == MAX_LEARNERS:
                raise UserError(f"more than the limit of {MAX_LEARNERS} learners")
        except UserError as error:
            raise UserError(f"{file}, line {line}: {error}") from error
        listed[key] = learner
    if not listed:
        raise UserError(f"{file} has no learners below its header")
    added = _merge(store, listed.values())
    return added, len(listed) - added


def find_or_add(store: Store, name: str, class_name: str | None = None, level: str = "") -> Learner:
    try:
        return store.named(name, class_name)
    except Unknown:
        # The id of someone who has been deleted is no new learner's name.
        if re.fullmatch("[0-9a-f]{16}", name):
            raise
        store.add([learner := new_learner(name, level, class_name=class_name or "")])
        return learner


def new_learner(name: str, level: str = "", **details: str) -> Learner:
    try:
        learner = Learner.model_validate({"name": " ".join(name.split()), **details})
    except ValidationError as error:
        first = error.errors()[0]
        raise UserError(f"{first['loc'][0]}: {first['msg']}") from error
    if level:
        if level.lower() not in _LEVELS:
            raise UserError(f"the level {level[:20]!r} is not one of {', '.join(LEVELS)}")
        levels.set_level(learner, _LEVELS[level.lower()])
    return learner


def _merge(store: Store, listed: Iterable[Learner]) -> int:
    """Numbers change, so they serve only to tell which of several namesakes is new."""
    stored = _namesakes(store.everyone())
    new: list[Learner] = []
    renumbered: dict[str, str] = {}
    for name, rows in _namesakes(listed).items():
        known = stored[name]
        numbers = set(map(_number, known))
        rows.sort(key=lambda row: _number(row) not in numbers)
        new += rows[len(known) :]
        if len(rows) == len(known) == 1 and rows[0].number and _number(rows[0]) not in numbers:
            renumbered[known[0].id] = rows[0].number
    store.add(new)
    for learner_id, number in renumbered.items():
        store.edit(learner_id, partial(_renumber, number))
    return len(new)


def _namesakes(learners: Iterable[Learner]) -> defaultdict[tuple[str, str], list[Learner]]:
    found = defaultdict(list)
    for learner in learners:
        found[_class_and_name(learner)].append(learner)
    return found


def _class_and_name(learner: Learner) -> tuple[str, str]:
    return folded(learner.class_name), spellings(learner.name)[0]


def _number(learner: Learner) -> str:
    """A spreadsheet drops leading zeros."""
    return re.sub(r"^0+(?=\d)", "", folded(learner.number))


def _renumber(number: str, learner: Learner) -> None:
    learner.number = number


def _learner(row: dict[str, str], class_name: str) -> Learner:
    language = row["language"].lower()
    if language not in _LANGUAGES:
        raise UserError(f"the language {language[:20]!r} is not english, traditional or simplified")
    return new_learner(
        row["name"],
        row["level"],
        class_name=row["class"] or class_name,
        number=re.sub(r"\.0+$", "", row["number"]),
        language=_LANGUAGES[language],
        spelling=row["spelling"].lower() or "british",
    )

"""Writes results as a table in which whatever a learner typed stays text."""

import csv
import io
import re
from datetime import datetime
from pathlib import Path

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.saving import write_private
from tutorbot_tutor import mastery, planning
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.records.reports import pre_and_post
from tutorbot_tutor.records.store import Store

Row = list[str | float | None]

_RESULTS = ["class", "number", "name", "level", "group", "lessons", "turns", "pre", "pre source"]
_RESULTS += ["post", "post source", "words mastered", "grammar mastered", "study level"]
_TURNS: Row = [
    "class",
    "number",
    "name",
    "time",
    "lesson",
    "asked",
    "answer",
    "right",
    "error",
    "corrected",
    "second try",
]
_YES_OR_NO = {True: "yes", False: "no", None: ""}


def export(store: Store, file: Path, class_name: str | None = None) -> None:
    if (kind := file.suffix.lower()[1:]) not in ("csv", "xlsx"):
        raise UserError(f"{file}: results are written as .csv or .xlsx")
    write_private(file, exported(store, kind, class_name))


def exported(store: Store, kind: str, class_name: str | None = None) -> bytes:
    """CSV has the results; XLSX has every answer too, on a second sheet."""
    learners = store.everyone(class_name)
    rows = (result(store, learner) for learner in learners)
    results: list[Row] = [[*_RESULTS], *([row[name] for name in _RESULTS] for row in rows)]
    if kind == "xlsx":
        turns = [_TURNS, *(row for learner in learners for row in _answers(store, learner))]
        return _workbook({"Results": results, "Answers": turns})
    csv.writer(text := io.StringIO()).writerows(map(_defused, row) for row in results)
    # Excel takes a file without the mark for another encoding.
    return text.getvalue().encode("utf-8-sig")


def result(store: Store, learner: Learner) -> dict[str, str | float | None]:
    """A learner's row. The study reads the same one."""
    row: dict[str, str | float | None] = {
        "class": learner.class_name,
        "number": learner.number,
        "name": learner.name,
        "level": learner.level if learner.is_placed else "",
        "group": learner.group,
        "lessons": planning.lessons_finished(learner),
        "turns": learner.turns,
        "words mastered": ", ".join(mastery.mastered(learner.words)),
        "grammar mastered": ", ".join(mastery.mastered(learner.grammar)),
        "study level": learner.study_level,
    }
    for when, band in zip(("pre", "post"), pre_and_post(store.bands(learner.id)), strict=True):
        row[when], row[f"{when} source"] = (band.band, band.source) if band else (None, None)
    return row


def _answers(store: Store, learner: Learner) -> list[Row]:
    return [
        [
            learner.class_name,
            learner.number,
            learner.name,
            f"{datetime.fromtimestamp(turn.at):%Y-%m-%d %H:%M:%S}",
            turn.lesson,
            turn.asked,
            turn.answer,
            _YES_OR_NO[turn.is_right],
            turn.error,
            turn.corrected,
            _YES_OR_NO[turn.is_right_on_retry],
        ]
        for turn in store.transcript(learner.id)
        if turn.answer
    ]


def _defused(cell: str | float | None) -> str | float | None:
    return f"'{cell}" if isinstance(cell, str) and re.match(r"\s*[=+@＝＋＠－-]", cell) else cell


def _workbook(sheets: dict[str, list[Row]]) -> bytes:
    from xlsxwriter import Workbook

    # In memory, since a temporary file could outlive a killed export.
    with Workbook(content := io.BytesIO(), {"in_memory": True}) as workbook:
        for title, rows in sheets.items():
            sheet = workbook.add_worksheet(title)
            sheet.freeze_panes(1, 0)
            for at, row in enumerate(rows):
                for column, value in enumerate(row):
                    if isinstance(value, int | float):
                        sheet.write_number(at, column, value)
                    elif value:
                        sheet.write_string(at, column, value)
    return content.getvalue()

"""Writes results as a table in which whatever a learner typed stays text."""

import csv
import io
import re
from datetime import datetime
from pathlib import Path

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.saving import replacing
from tutorbot_tutor import mastery, planning
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.records.reports import pre_and_post
from tutorbot_tutor.records.store import Store

Row = list[str | float | None]

_RESULTS: Row = [
    "class",
    "number",
    "name",
    "level",
    "group",
    "lessons",
    "turns",
    "pre",
    "pre source",
]
_RESULTS += ["post", "post source", "words mastered", "grammar mastered"]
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
]


def export(store: Store, file: Path, class_name: str | None = None) -> None:
    """CSV has the results; XLSX has every answer too, on a second sheet."""
    learners = store.everyone(class_name)
    results = [_RESULTS, *(_result(store, learner) for learner in learners)]
    if file.suffix.lower() == ".csv":
        # Excel takes a file without the mark for another encoding.
        with replacing(file) as draft, draft.open("w", encoding="utf-8-sig", newline="") as out:
            csv.writer(out).writerows([_defused(cell) for cell in row] for row in results)
    elif file.suffix.lower() == ".xlsx":
        turns = [_TURNS, *(row for learner in learners for row in _answers(store, learner))]
        with replacing(file) as draft:
            draft.write_bytes(_workbook({"Results": results, "Answers": turns}))
    else:
        raise UserError(f"{file}: results are written as .csv or .xlsx")


def _result(store: Store, learner: Learner) -> Row:
    row: Row = [learner.class_name, learner.number, learner.name, learner.level, learner.group]
    row += [planning.lessons_finished(learner), learner.turns]
    for band in pre_and_post(store.bands(learner.id)):
        row += [band.band, band.source] if band else [None, None]
    return row + [", ".join(mastery.mastered(each)) for each in (learner.words, learner.grammar)]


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
            {True: "yes", False: "no", None: ""}[turn.is_right],
            turn.error,
            turn.corrected,
        ]
        for turn in store.transcript(learner.id)
        if turn.answer
    ]


def _defused(cell: str | float | None) -> str | float | None:
    return f"'{cell}" if isinstance(cell, str) and re.match(r"\s*[=+@＝＋＠－-]", cell) else cell


def _workbook(sheets: dict[str, list[Row]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

    workbook = Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        sheet.freeze_panes = "A2"
        for row in rows:
            cells = []
            for value in row:
                is_text = isinstance(value, str)
                cell = WriteOnlyCell(
                    sheet, ILLEGAL_CHARACTERS_RE.sub(" ", str(value)) if is_text else value
                )
                cell.data_type = "s" if is_text else "n"
                cells.append(cell)
            sheet.append(cells)
    # When its own write fails, openpyxl prints tracebacks as it is collected.
    workbook.save(content := io.BytesIO())
    return content.getvalue()

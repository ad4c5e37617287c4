"""Reads a spreadsheet in a process of its own, whose memory is limited.

The reader fills the whole rectangle between a sheet's cells, and aborts if it cannot.
"""

import io
import json
import resource
import subprocess
import sys
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.text_files import read_bytes

_MEMORY_BYTES = 300_000_000
_UNREADABLE = 2

Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Sheet:
    name: str
    is_hidden: bool
    rows: list[Row]


def read_sheets(path: Path) -> list[Sheet]:
    """With the rows that are not empty. A cell that is merged downward is in each of its rows."""
    command = [sys.executable, "-P", "-m", __name__]
    reader = subprocess.run(command, input=read_bytes(path), capture_output=True, check=False)
    if reader.returncode == _UNREADABLE:
        raise UserError(
            f"cannot read {path} ({reader.stdout.decode()}): save it again, unprotected"
        )
    if reader.returncode:
        raise UserError(
            f"{path} is too large to read, or has a cell far from the others: "
            "copy the table alone into a new workbook"
        )
    return [Sheet(*sheet) for sheet in json.loads(reader.stdout)]


def _as_typed(cell: object) -> str:
    is_whole = isinstance(cell, float) and cell.is_integer()
    return f"{cell:.0f}" if is_whole else unicodedata.normalize("NFC", str(cell))


def _main() -> int:
    import python_calamine as calamine

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # A limit that is lower already cannot be raised.
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_BYTES, _MEMORY_BYTES))
    sheets = []
    try:
        workbook = calamine.CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
        for about in workbook.sheets_metadata:
            sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=True)
            top, left = sheet.start or (0, 0)
            rows = {
                at: cells
                for at, row in enumerate(sheet.to_python(), top)
                if any(cells := list(map(_as_typed, row)))
            }
            with suppress(calamine.MergedCellsNotSupported):
                for (first, column), (last, _) in sheet.merged_cell_ranges:
                    if first in rows and 0 <= column - left < sheet.width:
                        for at in filter(rows.__contains__, range(first + 1, last + 1)):
                            rows[at][column - left] = rows[first][column - left]
            is_hidden = about.visible != calamine.SheetVisibleEnum.Visible
            sheets.append((about.name, is_hidden, [(at + 1, row) for at, row in rows.items()]))
    except calamine.CalamineError as error:
        print(error, end="")
        return _UNREADABLE
    json.dump(sheets, sys.stdout)
    return 0


if __name__ == "__main__":
    sys.exit(_main())

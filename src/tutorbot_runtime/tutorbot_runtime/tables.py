"""Reads tables as people save them: text with any usual separator, or a spreadsheet."""

import csv
import io
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.text_files import check_size, read_text

SHEET_SUFFIXES = (".xlsx", ".ods")
TABLE_SUFFIXES = (".tsv", ".csv", ".txt", *SHEET_SUFFIXES)
HEADER_WITHIN_ROWS = 20

Row = tuple[int, list[str]]
Record = tuple[int, dict[str, str]]


def read_table(
    path: Path,
    required: Collection[str],
    optional: Collection[str] = (),
    other_names: Mapping[str, str] | None = None,
) -> Iterator[Record]:
    """Each row's line and cells. Titles above the header and empty rows are passed over."""
    for rows in readings(path):
        for _, (line, cells) in zip(range(HEADER_WITHIN_ROWS), rows, strict=False):
            typed = [" ".join(cell.lower().split()) for cell in cells]
            header = [(other_names or {}).get(name, name) for name in typed]
            if all(name in header for name in required):
                wanted = [name for name in header if name in (*required, *optional)]
                if len(set(wanted)) < len(wanted):
                    raise UserError(f"{path}, line {line}: two columns have the same name")
                return _records(path, header, typed, rows, [*required, *optional])
    columns = f"column{'s' * (len(required) > 1)} {' and '.join(required)}"
    raise UserError(f"{path}, line 1: the table needs a header with the {columns}")


def aliases(others: Mapping[str, str]) -> dict[str, str]:
    """`other_names` from each column's list of them, which has commas between."""
    return {other: name for name, listed in others.items() for other in listed.split(", ")}


def readings(path: Path) -> Iterator[Iterator[Row]]:
    """Each sheet, or the text as each separator splits it: the right one gives the header."""
    if path.suffix.lower() in SHEET_SUFFIXES:
        yield from _sheets(path)
        return
    text = read_text(path)
    yield (
        (number, [unquoted(cell) for cell in line.split("\t")])
        for number, line in enumerate(text.split("\n"), 1)
    )
    for separator in ",;|":
        yield _quoted_rows(path, text, separator)


def _records(
    path: Path, header: list[str], typed: list[str], rows: Iterable[Row], names: list[str]
) -> Iterator[Record]:
    for line, cells in rows:
        cells = [" ".join(cell.split()) for cell in cells] + [""] * (len(header) - len(cells))
        is_fence = cells[0].startswith("```") and not any(cells[1:])
        if not any(cells) or is_fence or [cell.lower() for cell in cells] == typed:
            continue
        if any(cells[len(header) :]):
            problem = "more cells than the header: put quotes around text that holds the separator"
            raise UserError(f"{path}, line {line}: {problem}")
        named = dict(zip(header, cells, strict=False))
        yield line, {name: named.get(name, "") for name in names}


def unquoted(cell: str) -> str:
    # Between tabs a lone quote is only text, but spreadsheets still quote some whole cells.
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
    return cell[1:-1].replace('""', '"') if is_quoted else cell


def _quoted_rows(path: Path, text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"{path}, line {line}: {error}") from error


def _sheets(path: Path) -> Iterator[Iterator[Row]]:
    from python_calamine import CalamineError, CalamineWorkbook

    check_size(path)
    try:
        workbook = CalamineWorkbook.from_path(path)
        for name in workbook.sheet_names:
            rows = workbook.get_sheet_by_name(name, load_merged_cells=False).to_python(
                skip_empty_area=False
            )
            yield ((number, list(map(_as_typed, row))) for number, row in enumerate(rows, 1))
    except (CalamineError, OSError) as error:
        raise UserError(f"cannot read {path} ({error}): save it again, unprotected") from error


def _as_typed(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)

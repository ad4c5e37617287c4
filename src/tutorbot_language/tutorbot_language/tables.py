"""Reads examples from a table with the columns `text` and `label`."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.text_files import MAX_BYTES, read_text

TABLE_SUFFIXES = (".tsv", ".csv", ".txt", ".xlsx", ".ods")
MAX_ROWS = 100_000
MAX_CELL_CHARACTERS = 2000
HEADER_WITHIN_ROWS = 20

_Row = tuple[int, list[str]]


def read_examples(path: Path) -> list[tuple[str, str]]:
    """Each row's text and label. Titles above the header and empty rows are passed over."""
    for rows in _sheets(path) if path.suffix.lower() in (".xlsx", ".ods") else _splittings(path):
        for _, (line, cells) in zip(range(HEADER_WITHIN_ROWS), rows, strict=False):
            header = [cell.strip().lower() for cell in cells]
            if "text" in header and "label" in header:
                if header.count("text") + header.count("label") > 2:
                    raise UserError(f"{path}, line {line}: two columns have the same name")
                return _examples(path, header, rows)
    raise UserError(f"{path}, line 1: the table needs a header with the columns text and label")


def label_words(label: str) -> str:
    """A label such as card_arrival or OpenDoor as words, or nothing if it is only a code."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[_./-]", " ", label)
    return "" if re.search(r"\d", words) or len(words) < 2 else words.lower()


def _examples(path: Path, header: list[str], rows: Iterable[_Row]) -> list[tuple[str, str]]:
    examples: list[tuple[str, str]] = []
    for line, cells in rows:
        cells = [" ".join(cell.split()) for cell in cells] + [""] * (len(header) - len(cells))
        text, label = cells[header.index("text")], cells[header.index("label")]
        if not any(cells) or [cell.lower() for cell in cells] == header:
            continue
        if any(cells[len(header) :]):
            problem = "more cells than the header: put quotes around text that holds the separator"
        elif not text or not label:
            problem = f"the {'label' if text else 'text'} is missing"
        elif len(text) > MAX_CELL_CHARACTERS:
            problem = f"the text is longer than the limit of {MAX_CELL_CHARACTERS} characters"
        elif len(examples) == MAX_ROWS:
            problem = f"more than the limit of {MAX_ROWS} examples"
        else:
            examples.append((text, label))
            continue
        raise UserError(f"{path}, line {line}: {problem}")
    if not examples:
        raise UserError(f"{path} has no examples below its header")
    return examples


def _splittings(path: Path) -> Iterator[Iterator[_Row]]:
    """The file as each separator splits it: the right one is the one that gives the header."""
    text = read_text(path)
    yield (
        (number, [_unquoted(cell) for cell in line.split("\t")])
        for number, line in enumerate(text.split("\n"), 1)
    )
    for separator in ",;|":
        yield _quoted_rows(path, text, separator)


def _unquoted(cell: str) -> str:
    # Between tabs a lone quote is only text, but spreadsheets still quote some whole cells.
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
    return cell[1:-1].replace('""', '"') if is_quoted else cell


def _quoted_rows(path: Path, text: str, separator: str) -> Iterator[_Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"{path}, line {line}: {error}") from error


def _sheets(path: Path) -> Iterator[Iterator[_Row]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path} is larger than the limit of {MAX_BYTES / 1e6:g} MB")
        workbook = CalamineWorkbook.from_path(path)
        for name in workbook.sheet_names:
            rows = workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
            yield ((number, list(map(_as_typed, row))) for number, row in enumerate(rows, 1))
    except (CalamineError, OSError) as error:
        raise UserError(f"cannot read {path}: {error}") from error


def _as_typed(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)

"""Reads tables as people save them: text with any usual separator, or a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.text_files import read_text
from tutorbot_runtime.workbooks import Row, read_sheets

SHEET_SUFFIXES = (".xlsx", ".xls", ".ods")
TABLE_SUFFIXES = (".tsv", ".csv", ".txt", *SHEET_SUFFIXES)
HEADER_WITHIN_ROWS = 20

Record = tuple[int, dict[str, str]]


@dataclass(frozen=True)
class Columns:
    headers: Sequence[Collection[str]]  # a table has all the columns of one of these
    optional: Collection[str] = ()
    other_names: Mapping[str, str] | None = None

    @property
    def names(self) -> list[str]:
        return [name for group in (*self.headers, self.optional) for name in group]

    def named(self, cells: Iterable[str]) -> list[str]:
        """The column that each cell heads, or "". A heading may be in two languages at once."""
        others = {name: name for name in self.names} | dict(self.other_names or {})
        known = {_bare(other): name for other, name in others.items()}

        def column(heading: str) -> str:
            english, chinese = re.sub("[^ -~]", "", heading), re.sub("[ -~]", "", heading)
            return known.get(heading) or (known.get(chinese, "") if english in known else "")

        return [column(_bare(cell)) for cell in cells]


@dataclass(frozen=True)
class Table:
    sheet: str  # empty for a text file
    records: Iterator[Record]


def read_table(
    path: Path,
    required: Collection[str],
    optional: Collection[str] = (),
    other_names: Mapping[str, str] | None = None,
) -> Iterator[Record]:
    """Each row's line and cells, of the first table."""
    return read_tables(path, Columns([required], optional, other_names))[0][0].records


def read_tables(path: Path, columns: Columns) -> tuple[list[Table], dict[str, str]]:
    """The file's table, or each sheet's; and why any other sheet was not read."""
    tables, unread = [], {}
    required = columns.headers[0]
    header = f"header with the column{'s' * (len(required) > 1)} {' and '.join(required)}"
    if path.suffix.lower() in SHEET_SUFFIXES:
        for sheet in (each for each in read_sheets(path) if each.rows):
            if sheet.is_hidden:
                unread[sheet.name] = "it is hidden"
            elif records := below_header(f"{path}, sheet {sheet.name}", sheet.rows, columns):
                tables.append(Table(sheet.name, records))
            else:
                unread[sheet.name] = f"it has no {header}"
    else:
        found = (below_header(str(path), rows, columns) for rows in readings(path))
        tables = [Table("", records) for records in islice(filter(None, found), 1)]
    if not tables:
        raise UserError(f"{path}, line 1: the table needs a {header}")
    return tables, unread


def aliases(others: Mapping[str, str]) -> dict[str, str]:
    """`other_names` from each column's list of them, which has commas between."""
    return {other: name for name, listed in others.items() for other in listed.split(", ")}


def as_label(cell: str) -> str:
    """Without the capitals, wide letters and full stop that a phone or a Chinese keyboard adds."""
    return unicodedata.normalize("NFKC", cell).casefold().rstrip(".。")


def readings(path: Path) -> Iterator[Iterable[Row]]:
    """Each sheet, or the text as each separator splits it: the right one gives the header."""
    if path.suffix.lower() in SHEET_SUFFIXES:
        yield from (sheet.rows for sheet in read_sheets(path))
        return
    text = read_text(path, any_encoding=True)
    yield (
        (number, [unquoted(cell) for cell in line.split("\t")])
        for number, line in enumerate(text.split("\n"), 1)
    )
    for separator in ",;|":
        yield _quoted_rows(path, text, separator)


def below_header(source: str, rows: Iterable[Row], columns: Columns) -> Iterator[Record] | None:
    """None if there is no header. Titles above it and empty rows are passed over."""
    rows = iter(rows)
    for line, cells in islice(rows, HEADER_WITHIN_ROWS):
        header = columns.named(cells)
        if any(all(name in header for name in each) for each in columns.headers):
            wanted = [name for name in header if name in columns.names]
            if len(set(wanted)) < len(wanted):
                raise UserError(f"{source}, line {line}: two columns have the same name")
            return _records(source, header, cells, rows, columns.names)
    return None


def _records(
    source: str, header: list[str], typed: list[str], rows: Iterable[Row], names: list[str]
) -> Iterator[Record]:
    headings = {name: cell for name, cell in zip(header, typed, strict=True) if name in names}
    for line, cells in rows:
        cells = [" ".join(cell.split()) for cell in cells] + [""] * (len(header) - len(cells))
        named = dict(zip(header, cells, strict=False))
        is_fence = cells[0].startswith("```") and not any(cells[1:])
        is_header = all(_bare(named[name]) == _bare(cell) for name, cell in headings.items())
        if not any(cells) or is_fence or is_header:
            continue
        if any(cells[len(header) :]):
            problem = "more cells than the header: put quotes around text that holds the separator"
            raise UserError(f"{source}, line {line}: {problem}")
        yield line, {name: named.get(name, "") for name in names}


def _bare(heading: str) -> str:
    # Separators stay, or a line that is split in the wrong way could pass for one heading.
    return re.sub(r"[^\w#,;|]|_", "", as_label(heading))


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

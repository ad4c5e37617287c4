"""Reads the lists that limit a model's vocabulary: bare words, or tables with CEFR levels."""

from collections.abc import Sequence
from pathlib import Path

from tutorbot_english.lexicon import CEFR_LEVELS, word_level
from tutorbot_runtime.tables import HEADER_WITHIN_ROWS, readings


def read_headwords(word_lists: Sequence[Path]) -> dict[str, int | None]:
    """Each with the easiest CEFR level that its rows give, or else its usual level."""
    given: dict[str, list[int]] = {}
    for rows in map(_rows, word_lists):
        first, column = _where_words_begin(rows)
        for row in (row for row in rows[first:] if len(row) > column and row[column]):
            levels = [number for number, name in enumerate(CEFR_LEVELS, 1) if name.lower() in row]
            for word in row[column].split("/"):
                given.setdefault(word.strip(), []).extend(levels)
    return {word: min(levels) if levels else word_level(word) for word, levels in given.items()}


def _where_words_begin(rows: list[list[str]]) -> tuple[int, int]:
    """The row and column, past any titles and the header."""
    for number, row in enumerate(rows[:HEADER_WITHIN_ROWS]):
        # Further down, "word" may be one of the words, alone or with its level.
        is_header = not number or (len(row) > 1 and not {*map(str.upper, row)} & {*CEFR_LEVELS})
        if is_header and (names := [name for name in ("headword", "word") if name in row]):
            return number + 1, row.index(names[0])
    return 0, 0


def _rows(path: Path) -> list[list[str]]:
    """A list may have no header to go by, so the right separator is the one in most rows."""
    tables = (
        [[cell.strip().lower() for cell in cells] for _, cells in rows] for rows in readings(path)
    )
    return max(tables, key=lambda rows: sum(len(row) > 1 for row in rows), default=[])

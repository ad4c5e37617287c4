"""Reads the lists that limit a model's vocabulary: bare words, or tables with CEFR levels."""

from collections.abc import Sequence
from pathlib import Path

from tutorbot_english.lexicon import CEFR_LEVELS, word_level
from tutorbot_runtime.tables import readings


def read_headwords(word_lists: Sequence[Path]) -> dict[str, int | None]:
    """Each with the easiest CEFR level that its rows give, or else its usual level."""
    given: dict[str, list[int]] = {}
    for rows in map(_rows, word_lists):
        header = rows[0] if rows else []
        column = next((header.index(name) for name in ("word", "headword") if name in header), 0)
        for row in (row for row in rows if len(row) > column and row[column]):
            levels = [number for number, name in enumerate(CEFR_LEVELS, 1) if name.lower() in row]
            for word in row[column].split("/"):
                given.setdefault(word.strip(), []).extend(levels)
    return {word: min(levels) if levels else word_level(word) for word, levels in given.items()}


def _rows(path: Path) -> list[list[str]]:
    """A list may have no header to go by, so the right separator is the one in most rows."""
    tables = (
        [[cell.strip().lower() for cell in cells] for _, cells in rows] for rows in readings(path)
    )
    return max(tables, key=lambda rows: sum(len(row) > 1 for row in rows), default=[])

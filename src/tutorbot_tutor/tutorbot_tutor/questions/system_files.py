"""Dictionaries that the system's packages install. They are searched in place, not loaded."""

import logging
import mmap
from functools import cache
from pathlib import Path


@cache
def mapped(file: Path, package: str) -> mmap.mmap | bytes:
    """Empty if it is missing: the lesson goes on, and the robot knows fewer words."""
    try:
        with file.open("rb") as opened:
            return mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ)
    except (OSError, ValueError):
        logging.getLogger(__name__).warning("cannot read %s: apt install %s", file, package)
        return b""


def lines_from(content: mmap.mmap | bytes, beginning: str) -> list[str]:
    """The lines that begin so, other than the file's first."""
    key, found, at = f"\n{beginning}".encode(), [], 0
    while (start := content.find(key, at)) >= 0:
        found.append(line_at(content, at := start + 1))
    return found


def line_at(content: mmap.mmap | bytes, start: int) -> str:
    return content[start : content.find(b"\n", start)].decode().strip()

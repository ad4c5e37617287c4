"""Reads the text files that users save."""

import io
import unicodedata
from pathlib import Path

from tutorbot_runtime.errors import UserError

MAX_BYTES = 20_000_000
DOCUMENT_SUFFIXES = (".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf", ".wps")
_SHEET_SUFFIXES = (".numbers", ".ods", ".xls", ".xlsx")
# What Excel and Notepad write in English and Chinese. Among more, a short list is often mistaken.
_ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "gb18030",
    "big5hkscs",
    "cp1252",
)


def read_text(path: Path, max_bytes: int = MAX_BYTES, *, any_encoding: bool = False) -> str:
    """A UTF-8 file's text, with no byte order mark, Unix line ends and composed accents."""
    check_text_file(path, max_bytes)
    content = read_bytes(path, max_bytes)
    encoding = _encoding_of(content) if any_encoding else None
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding or "utf-8-sig").read()
    except UnicodeError as error:
        raise UserError(f"{path} is not UTF-8 text: save it again as UTF-8") from error
    return unicodedata.normalize("NFC", text)


def read_bytes(path: Path, max_bytes: int = MAX_BYTES) -> bytes:
    check_size(path, max_bytes)
    try:
        return path.read_bytes()
    except OSError as error:
        raise _unreadable(path, error) from error


def check_text_file(path: Path, max_bytes: int) -> None:
    """Refuses what can be refused without reading it."""
    if path.suffix.lower() in DOCUMENT_SUFFIXES:
        raise UserError(f"{path} is a formatted document: save its text as plain UTF-8 (.txt)")
    if path.suffix.lower() in _SHEET_SUFFIXES:
        raise UserError(f"{path} is a spreadsheet that cannot be read here: save it as CSV UTF-8")
    check_size(path, max_bytes)


def check_size(path: Path, max_bytes: int = MAX_BYTES) -> None:
    try:
        if path.stat().st_size > max_bytes:
            raise UserError(f"{path} is larger than the limit of {max_bytes / 1e6:g} MB")
    except OSError as error:
        raise _unreadable(path, error) from error


def _encoding_of(content: bytes) -> str | None:
    import chardet

    return chardet.detect(
        content, max_bytes=MAX_BYTES, compat_names=False, include_encodings=_ENCODINGS
    )["encoding"]


def _unreadable(path: Path, error: OSError) -> UserError:
    return UserError(f"cannot read {path}: {error.strerror}")

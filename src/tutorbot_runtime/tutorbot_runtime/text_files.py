"""Reads the text files that users save."""

from pathlib import Path

from tutorbot_runtime.errors import UserError

MAX_BYTES = 20_000_000


def read_text(path: Path, max_bytes: int = MAX_BYTES) -> str:
    """A UTF-8 file's text, without its byte order mark and with Unix line ends."""
    try:
        if path.stat().st_size > max_bytes:
            raise UserError(f"{path} is larger than the limit of {max_bytes / 1e6:g} MB")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise UserError(f"{path} is not UTF-8 text: save it again as UTF-8") from error

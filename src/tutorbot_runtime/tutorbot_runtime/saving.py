"""Writes a file so that a failure leaves its earlier version alone."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tutorbot_runtime.errors import UserError, cause_and_cure


@contextmanager
def replacing(file: Path, folder_mode: int = 0) -> Iterator[Path]:
    """A draft of the same name, which takes the file's place once it is whole.

    With a `folder_mode`, a missing folder is made.
    """
    try:
        if folder_mode:
            file.parent.mkdir(folder_mode, parents=True, exist_ok=True)
        if file.exists() and not file.is_file():
            # A pipe or a device has no earlier version.
            yield file
            return
        target = file.resolve()
        with _drafts_folder(target.parent) as folder:
            yield (draft := folder / file.name)
            with draft.open("rb") as written:
                # Or a power cut could leave an empty file in its place.
                os.fsync(written)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise _unwritable(file, error) from error


def write_private(file: Path, content: bytes) -> None:
    """For pupils' data: only its owner can read it, and a killed writer leaves nothing hidden."""
    try:
        if file.exists() and not file.is_file():
            file.write_bytes(content)
            return
        target = file.resolve()
        draft = target.with_name(f"{target.name}.unfinished")
        draft.unlink(missing_ok=True)
        try:
            with open(draft, "xb", opener=partial(os.open, mode=0o600)) as written:
                written.write(content)
                written.flush()
                os.fsync(written)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise _unwritable(file, error) from error


@contextmanager
def _drafts_folder(parent: Path) -> Iterator[Path]:
    """A temporary folder that messages leave out, since users never see it."""
    with TemporaryDirectory(dir=parent, prefix=".") as folder:
        try:
            yield Path(folder)
        except UserError as error:
            raise UserError(str(error).replace(f"{folder}/", "")) from error


def _unwritable(file: Path, error: OSError) -> UserError:
    return UserError(f"cannot write {file}: {cause_and_cure(error)}")

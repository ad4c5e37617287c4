"""Writes a file so that a failure leaves its earlier version alone."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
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
        with drafts_folder(target.parent) as folder:
            yield (draft := folder / file.name)
            with draft.open("rb") as written:
                # Or a power cut could leave an empty file in its place.
                os.fsync(written)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise UserError(f"cannot write {file}: {cause_and_cure(error)}") from error


@contextmanager
def drafts_folder(parent: Path | None = None) -> Iterator[Path]:
    """A temporary folder that messages leave out, since users never see it."""
    with TemporaryDirectory(dir=parent, prefix=".") as folder:
        try:
            yield Path(folder)
        except UserError as error:
            raise UserError(str(error).replace(f"{folder}/", "")) from error

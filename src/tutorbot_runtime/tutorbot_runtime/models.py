"""Pretrained models: downloaded once, then read from the cache without the network."""

import hashlib
import json
import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tutorbot_runtime.errors import UserError, cause_and_cure
from tutorbot_runtime.paths import cache_dir

_SIZES, _CHECKSUMS = ".sizes", ".checksums"


def cached_model(name: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills on first use, and again if a file is lost or damaged."""
    folder = cache_dir() / "models" / name
    if _is_whole(folder):
        return folder
    from filelock import FileLock

    state = "damaged" if folder.exists() else "missing"
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not _is_whole(folder):
                _make_whole(folder, make)
    except OSError as error:
        raise UserError(
            f"the model {name} is {state}, and cannot be written to {folder.parent}, which "
            f"XDG_CACHE_HOME can move: {cause_and_cure(error)}"
        ) from error
    except UserError as error:
        raise UserError(f"the model {name} is {state}: {error}") from error
    return folder


def _make_whole(folder: Path, make: Callable[[Path], None]) -> None:
    partial = Path(f"{folder}.partial")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir()
    try:
        make(partial)
        files = [file for file in partial.rglob("*") if file.is_file()]
        for record, measure in ((_SIZES, os.path.getsize), (_CHECKSUMS, _checksum)):
            measures = {str(file.relative_to(partial)): measure(file) for file in files}
            (partial / record).write_text(json.dumps(measures))
        shutil.rmtree(folder, ignore_errors=True)
        partial.rename(folder)
    finally:
        # Half a model must not keep a disk full.
        shutil.rmtree(partial, ignore_errors=True)


def _is_whole(folder: Path) -> bool:
    try:
        sizes = json.loads((folder / _SIZES).read_bytes())
        is_complete = all((folder / name).stat().st_size == size for name, size in sizes.items())
        return is_complete and _is_unchanged(folder)
    except (OSError, ValueError):
        return False


def _is_unchanged(folder: Path) -> bool:
    """Reads only files written since the last check: reading all would slow every start."""
    record = folder / _CHECKSUMS
    checksums, checked_ns = json.loads(record.read_bytes()), record.stat().st_mtime_ns
    written = [name for name in checksums if (folder / name).stat().st_mtime_ns >= checked_ns]
    if any(_checksum(folder / name) != checksums[name] for name in written):
        return False
    if written:
        with suppress(OSError):
            record.touch()
    return True


def _checksum(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha1").hexdigest()


def download(repo: str, files: list[str], folder: Path) -> None:
    """Copies files of a Hugging Face repository into `folder`, showing sizes and progress."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    for file in files:
        try:
            size = get_hf_file_metadata(hf_hub_url(repo, file)).size or 0
            print(f"Downloading {repo}/{file} ({size / 1e6:.2f} MB)", file=sys.stderr)
            hf_hub_download(repo, file, local_dir=folder)
        except Exception as error:
            raise UserError(
                f"cannot download {repo}/{file} ({type(error).__name__}): "
                "check the network and the free disk space"
            ) from error

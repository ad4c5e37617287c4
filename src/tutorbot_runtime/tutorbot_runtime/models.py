"""Pretrained models: downloaded once, then read from the cache without the network."""

import hashlib
import json
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from tutorbot_runtime.errors import UserError, cause_and_cure
from tutorbot_runtime.paths import cache_dir

_CONTENTS = ".contents"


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


def is_cached(name: str) -> bool:
    return _is_whole(cache_dir() / "models" / name)


def fetched_bytes(name: str) -> int:
    """So far, of a model that some process is making."""
    files = (cache_dir() / "models" / f"{name}.partial").rglob("*")
    with suppress(OSError):
        return sum(each.stat().st_size for each in files)
    return 0


def _make_whole(folder: Path, make: Callable[[Path], None]) -> None:
    partial = Path(f"{folder}.partial")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir()
    try:
        make(partial)
        contents = {
            str(file.relative_to(partial)): (file.stat().st_size, _checksum(file))
            for file in partial.rglob("*")
            if file.is_file()
        }
        (partial / _CONTENTS).write_text(json.dumps(contents))
        shutil.rmtree(folder, ignore_errors=True)
        partial.rename(folder)
    finally:
        # Half a model must not keep a disk full.
        shutil.rmtree(partial, ignore_errors=True)


def _is_whole(folder: Path) -> bool:
    """Reads only files written since the last check: reading all would slow every start."""
    record, was_read = folder / _CONTENTS, False
    try:
        checked_ns = record.stat().st_mtime_ns
        for name, (size, checksum) in json.loads(record.read_bytes()).items():
            status = (folder / name).stat()
            is_recent = status.st_mtime_ns >= checked_ns
            if status.st_size != size or (is_recent and _checksum(folder / name) != checksum):
                return False
            was_read |= is_recent
    except (OSError, ValueError):
        return False
    if was_read:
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

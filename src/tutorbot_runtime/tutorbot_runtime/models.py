"""Pretrained models: downloaded once, then read from the cache without the network."""

import json
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import cache_dir

_SIZES = ".sizes"


def cached_model(name: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills on first use, and again if a file is lost or cut short."""
    folder = cache_dir() / "models" / name
    if _is_whole(folder):
        return folder
    from filelock import FileLock

    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not _is_whole(folder):
            partial = Path(f"{folder}.partial")
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            make(partial)
            files = filter(Path.is_file, partial.rglob("*"))
            sizes = {str(file.relative_to(partial)): file.stat().st_size for file in files}
            (partial / _SIZES).write_text(json.dumps(sizes))
            shutil.rmtree(folder, ignore_errors=True)
            partial.rename(folder)
    return folder


def _is_whole(folder: Path) -> bool:
    try:
        sizes = json.loads((folder / _SIZES).read_bytes())
        return all((folder / name).stat().st_size == size for name, size in sizes.items())
    except (OSError, ValueError):
        return False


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

"""Pretrained models: downloaded once, then read from the cache without the network."""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import cache_dir


def cached_model(name: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills on first use. It appears whole or not at all."""
    folder = cache_dir() / "models" / name
    if folder.is_dir():
        return folder
    from filelock import FileLock

    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.is_dir():
            partial = Path(f"{folder}.partial")
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            make(partial)
            partial.rename(folder)
    return folder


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

"""Fetches a Whisper model once, and keeps only its int8 conversion."""

import hashlib
import re
import shutil
import sys
from pathlib import Path

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.models import cached_model, download

DEFAULT_MODEL = "small"
FORMAT = 1
_KEPT = ["config.json", "tokenizer.json"]
_WEIGHTS = "model.safetensors"


def model_folder(name: str) -> Path:
    """`name` is one of OpenAI's, such as base.en, or a folder as Hugging Face lays them out."""
    if (source := Path(name).expanduser().absolute()).is_dir() and "/" in name:
        if not all((source / file).is_file() for file in [*_KEPT, _WEIGHTS]):
            raise UserError(f"{source} needs {', '.join(_KEPT)} and {_WEIGHTS}")
        version = f"{source}{(source / _WEIGHTS).stat().st_mtime_ns}"
        key = hashlib.sha256(version.encode()).hexdigest()[:12]
        return cached_model(f"whisper-{key}-{FORMAT}", lambda into: _convert(source, into))
    if not re.fullmatch(r"(tiny|base|small|medium)(\.en)?", name):
        raise UserError(f"'{name}' is neither a folder nor one of tiny, base, small and medium")
    return cached_model(f"whisper-{name}-{FORMAT}", lambda into: _fetch(name, into))


def _fetch(name: str, folder: Path) -> None:
    source = folder / "published"
    download(f"openai/whisper-{name}", [*_KEPT, _WEIGHTS], source)
    _convert(source, folder)
    shutil.rmtree(source)


def _convert(source: Path, folder: Path) -> None:
    from tutorbot_speech.asr.whisper.conversion import convert

    print("Converting Whisper to int8", file=sys.stderr)
    convert(source, folder)
    for file in _KEPT:
        shutil.copy(source / file, folder)

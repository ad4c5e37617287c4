"""Keeps what was learnt from a catalogue's examples for the next start."""

import hashlib
import inspect
import pickle
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

import numpy as np

from tutorbot_language.encoders import ENCODERS, make_encoder
from tutorbot_language.ranking.index import Example, Index
from tutorbot_runtime.paths import cache_dir

KEPT_FILES = 12


def cached_index(
    examples: Sequence[Example], names: list[str], encoder: str, chinese: bool
) -> Index:
    key = hashlib.sha256(repr((encoder, chinese, np.__version__, examples, names)).encode())
    for pattern in ("encoders/*.py", "ranking/*.py", "text.py"):
        for file in sorted(Path(__file__).parents[1].glob(pattern)):
            key.update(file.read_bytes())
    key.update(Path(inspect.getfile(ENCODERS.load(encoder))).read_bytes())
    path = cache_dir() / "indexes" / f"{key.hexdigest()[:24]}.pickle"
    # A missing, damaged or unwritable file only costs the time to learn again.
    with suppress(Exception), path.open("rb") as file_in:
        index: Index = pickle.load(file_in)
        with suppress(OSError):
            path.touch()
        return index
    index = Index(examples, names, make_encoder(encoder, for_examples=True, chinese=chinese))
    # A plug-in's encoder may hold something that cannot be pickled.
    with suppress(OSError, pickle.PicklingError, TypeError, AttributeError):
        _save(index, path)
    return index


def _save(index: Index, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent, delete=False) as file:
        pickle.dump(index, file, protocol=5)
    Path(file.name).replace(path)
    for old in sorted(path.parent.iterdir(), key=lambda each: -each.stat().st_mtime)[KEPT_FILES:]:
        old.unlink()

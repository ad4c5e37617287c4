"""A trained model's file: a zip of its graph, vocabulary, phrases and record of training."""

import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tutorbot_generator.levels import LEVELS, level_named
from tutorbot_generator.phrases import Phrases
from tutorbot_generator.vocabulary import Entry, Vocabulary
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import home_dir
from tutorbot_runtime.saving import replacing

SHIPPED = Path(__file__).with_name("models")
_MEMBERS = ("network.onnx", "vocabulary.json", "phrases.bloom", "training.json")


@dataclass(frozen=True)
class Model:
    path: Path
    graph: bytes
    vocabulary: Vocabulary
    phrases: Phrases
    training: dict[str, Any]

    @classmethod
    def load(cls, path: Path) -> "Model":
        with reading(path) as archive:
            graph, entries, bits, training = map(archive.read, _MEMBERS)
            vocabulary = Vocabulary(
                {
                    token: Entry(tuple(tags), tuple(lemmas), *numbers)
                    for token, (tags, lemmas, *numbers) in json.loads(entries).items()
                }
            )
            return cls(path, graph, vocabulary, Phrases(vocabulary, bits), json.loads(training))

    def save(self) -> None:
        contents: tuple[bytes | str, ...] = (
            self.graph,
            json.dumps(self.vocabulary.entries),
            self.phrases.filter.to_bytes(),
            json.dumps(self.training),
        )
        with (
            replacing(self.path) as draft,
            zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive,
        ):
            for name, content in zip(_MEMBERS, contents, strict=True):
                archive.writestr(name, content)


@contextmanager
def reading(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except FileNotFoundError as error:
        raise UserError(f"there is no model file {path}") from error
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, EOFError) as error:
        raise damaged(path) from error


def damaged(path: Path) -> UserError:
    return UserError(f"the model file {path} is damaged: restore it, or train it again")


def own_model_path(level: str) -> Path:
    """Where the user's model goes. It takes the place of the shipped one."""
    return home_dir() / "models" / f"{level}.zip"


def _existing(level: str) -> Path | None:
    return next(filter(Path.exists, (own_model_path(level), SHIPPED / f"{level}.zip")), None)


def model_path(level: str) -> Path:
    if path := _existing(level_named(level).name):
        return path
    raise UserError(
        f"there is no {level} model yet: train one with "
        f"./tutorbot train --level {level} --corpus FOLDER"
    )


def available_levels() -> list[str]:
    return [level for level in LEVELS if _existing(level)]

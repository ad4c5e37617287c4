"""The lessons on offer: the defaults and plug-ins', with the teacher's own laid over them."""

import re
from functools import lru_cache
from pathlib import Path

from tutorbot_runtime.errors import UserError, cause_and_cure
from tutorbot_runtime.layered_config import default_files
from tutorbot_runtime.paths import home_dir
from tutorbot_runtime.saving import replacing
from tutorbot_runtime.text_files import read_bytes, read_text
from tutorbot_runtime.yaml_files import load_yaml
from tutorbot_tutor.lesson import LEVELS, SPECIAL, Lesson

MAX_CHARACTERS = 200_000
MAX_BYTES = 1_000_000


def files() -> dict[str, Path]:
    folders = [*default_files("lessons"), _own_folder()]
    return {name: file for folder in folders for name, file in _files_in(folder).items()}


def lesson(name: str) -> Lesson:
    file = _file(name)
    return _load(file, _changed_ns(file))


def lessons() -> tuple[dict[str, Lesson], dict[str, str]]:
    """Those that load, in the course's order, and what is wrong with each of the others."""
    # Only the teacher's own are edited while Tutorbot runs.
    edits = tuple(map(_changed_ns, _files_in(_own_folder()).values()))
    good, broken = _load_all(tuple(files().items()), edits)
    return dict(good), dict(broken)


def source(name: str) -> str:
    return read_text(_file(name), MAX_BYTES)


def name_for(title: str) -> str:
    """A title may have any punctuation, which a file's name and an address may not."""
    _check_name(name := " ".join(re.sub(r"[^\w -]", " ", title).split()).lstrip("- "))
    return name


def is_own(name: str) -> bool:
    return name in _files_in(_own_folder())


def is_built_in(name: str) -> bool:
    return any(name in _files_in(folder) for folder in default_files("lessons"))


def save(name: str, text: str, offer: bool = False) -> None:
    """Checks the text, and then makes it the teacher's own version of the lesson."""
    _check_name(name)
    text = re.sub(r"(?m)^draft *:.*\n?", "", text) if offer else text
    if len(text) > MAX_CHARACTERS:
        raise UserError(f"a lesson is limited to {MAX_CHARACTERS:,} characters")
    _own_folder().mkdir(parents=True, exist_ok=True)
    with replacing(_file(name) if is_own(name) else _own_folder() / f"{name}.yaml") as draft:
        draft.write_text(text, encoding="utf-8")
        if _read(draft).draft and offer:
            raise UserError("to offer this lesson, take `draft` out of it")
    # A folder's time may be too coarse to show the change.
    _listed.cache_clear()


def delete(name: str) -> None:
    """The teacher's own version. A built-in lesson of that name then comes back."""
    file = _file(name)
    if not is_own(name):
        raise UserError(f"{name} is built in, and cannot be deleted")
    try:
        file.unlink()
    except OSError as error:
        raise UserError(f"cannot delete {file}: {cause_and_cure(error)}") from error
    _listed.cache_clear()


def own_files() -> dict[str, bytes]:
    """The teacher's own lessons, whether they load or not, by their files' names."""
    return {file.name: read_bytes(file) for file in _files_in(_own_folder()).values()}


def put_back(own: dict[str, bytes]) -> list[str]:
    """Of `own_files`, those that are missing. Gives the lessons that are here but differ."""
    differing = []
    for name, content in own.items():
        file = _own_folder() / Path(name).name
        if here := _files_in(_own_folder()).get(file.stem):
            differing += [file.stem] * (read_bytes(here) != content)
        else:
            with replacing(file, folder_mode=0o777) as draft:
                draft.write_bytes(content)
    _listed.cache_clear()
    return differing


def _check_name(name: str) -> None:
    if not re.fullmatch(r"\w[\w -]{0,59}", name):
        raise UserError("a lesson's name is up to 60 letters, digits, spaces and hyphens")


def _own_folder() -> Path:
    return home_dir() / "config/lessons"


def _file(name: str) -> Path:
    if not (file := files().get(name)):
        raise UserError(f"no lesson is called {name[:60]!r}")
    return file


def _files_in(folder: Path) -> dict[str, Path]:
    return _listed(folder, _changed_ns(folder))


def _changed_ns(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


@lru_cache(64)
def _listed(folder: Path, _version: int) -> dict[str, Path]:
    return {file.stem: file for file in sorted(folder.glob("[!.]*.y*ml"))}


@lru_cache(1)
def _load_all(
    named: tuple[tuple[str, Path], ...], _edits: tuple[int, ...]
) -> tuple[dict[str, Lesson], dict[str, str]]:
    good, broken = {}, {}
    for name, file in named:
        try:
            good[name] = _load(file, _changed_ns(file))
        except UserError as error:
            broken[name] = str(error)
    order = sorted(
        good, key=lambda name: (good[name].kind != "lesson", LEVELS.index(good[name].level))
    )
    return {name: good[name] for name in order}, broken


@lru_cache(1024)
def _load(file: Path, _version: int) -> Lesson:
    return _read(file)


def _read(file: Path) -> Lesson:
    if file.stem in SPECIAL:
        raise UserError(f"{file.stem} is the name of a built-in test: choose another")
    return load_yaml(file, Lesson, MAX_BYTES)

"""What a dialogue node leaves for the one that replaces it. It holds nobody's words."""

import os
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from tutorbot_runtime.errors import cause_and_cure
from tutorbot_runtime.paths import home_dir


class OpenTurn(BaseModel):
    seat: str
    id: str
    language: str
    is_moving: bool


class Notes(BaseModel):
    launcher: str = ""
    robot_seat: str = ""
    is_assigned: bool = False
    turns: list[OpenTurn] = []
    subscribers: int = 0  # of `outcome`


class Journal:
    """Notes count only under the launcher that they were made under: another run starts afresh."""

    def __init__(self, namespace: str) -> None:
        name = f"{os.environ.get('ROS_DOMAIN_ID') or 0}{namespace.replace('/', '-')}.json"
        self._file = home_dir() / "dialogue" / name
        self.notes = Notes(launcher=_launcher())
        self.problem = ""
        with suppress(OSError, ValidationError):
            left = Notes.model_validate_json(self._file.read_bytes())
            self.notes = left if left.launcher == self.notes.launcher else self.notes

    def note(self, **changes: object) -> None:
        if (notes := self.notes.model_copy(update=changes)) == self.notes:
            return
        self.notes, draft = notes, self._file.with_suffix(".unfinished")
        # No sync, which would delay each turn: they need not outlive the machine's run.
        try:
            self._file.parent.mkdir(0o700, parents=True, exist_ok=True)
            draft.write_text(notes.model_dump_json())
            draft.replace(self._file)
            self.problem = ""
        except OSError as error:
            self.problem = f"cannot write {self._file}: {cause_and_cure(error)}"


def _launcher() -> str:
    """The parent's id and start time, since ids are used again."""
    parent, started = os.getppid(), ""
    with suppress(OSError):
        started = Path(f"/proc/{parent}/stat").read_text().rpartition(")")[2].split()[19]
    return f"{parent} {started}"

"""Follows a file that users edit while the robot runs."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from tutorbot_runtime.errors import UserError

T = TypeVar("T")


class Reloading(Generic[T]):
    """`value` is what the last good version of the file gave; `error` what is wrong with it now."""

    def __init__(self, locate: Callable[[], Path], load: Callable[[Path], T]) -> None:
        self._locate, self._load = locate, load
        self._version = self._current_version()
        self.value = load(self._version[0])
        self.error = ""

    def refresh(self) -> bool:
        """Loads the file again if it has changed, and says whether it had."""
        version = self._current_version()
        if version == self._version:
            return False
        self._version = version
        try:
            self.value, self.error = self._load(version[0]), ""
        except UserError as error:
            self.error = str(error)
        return True

    def _current_version(self) -> tuple[Path, int, int]:
        path = self._locate()
        try:
            status = path.stat()
        except OSError:
            return path, 0, 0
        return path, status.st_mtime_ns, status.st_size

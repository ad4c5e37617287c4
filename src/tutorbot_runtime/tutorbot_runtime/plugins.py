"""Finds the parts that any installed package can add, Tutorbot's own included, by entry points."""

from functools import cache
from importlib.metadata import EntryPoint, EntryPoints, entry_points
from typing import Generic, TypeVar

from tutorbot_runtime.errors import UserError

T = TypeVar("T")


class Plugins(Generic[T]):
    """One group of entry points. Each is imported only when it is asked for."""

    def __init__(self, group: str, noun: str) -> None:
        self._group, self._noun = group, noun
        self._loaded: dict[str, T] = {}

    @property
    def names(self) -> list[str]:
        return sorted({entry.name for entry in _entries(self._group)})

    def load(self, name: str) -> T:
        if name not in self._loaded:
            entry = self._entry(name)
            try:
                self._loaded[name] = entry.load()
            except UserError:
                raise
            except Exception as error:
                raise UserError(
                    f"the {self._noun} '{name}' cannot be loaded from {entry.value}: {error!r}"
                ) from error
        return self._loaded[name]

    def _entry(self, name: str) -> EntryPoint:
        found = {entry.value: entry for entry in _entries(self._group) if entry.name == name}
        if not found:
            raise UserError(
                f"no {self._noun} is called '{name[:60]}': choose from {', '.join(self.names)}"
            )
        if len(found) > 1:
            raise UserError(
                f"the {self._noun} '{name}' is both {' and '.join(sorted(found))}: "
                "rename or uninstall one"
            )
        return next(iter(found.values()))


@cache
def _entries(group: str) -> EntryPoints:
    return entry_points(group=group)

"""Reads and writes learners, their turns and their bands."""

import json
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, fields, replace
from functools import cache
from typing import Annotated, Any, TypeVar

import sqlalchemy as sa
from pydantic import Field, TypeAdapter, ValidationError

from tutorbot_runtime.errors import UserError
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.records.database import Database
from tutorbot_tutor.records.merging import merged
from tutorbot_tutor.records.names import folded, is_in, is_same, label_of
from tutorbot_tutor.records.salvage import salvaged
from tutorbot_tutor.records.tables import bands, concerns, drafts, learners, turns, vetoes

T = TypeVar("T")

_ATTEMPTS = 20
_BUSY = "this learner's record is being changed elsewhere: try again"
# How long another robot's veto may go unseen.
_VETOES_KEPT_S = 5.0

LATEST_TIME = 2**33
Time = Annotated[float, Field(ge=0, lt=LATEST_TIME)]


@dataclass(frozen=True)
class Entry:
    at: Time
    lesson: str
    asked: str
    action: str
    answer: str
    reply: str
    is_right: bool | None
    # A line for each error: its type, and what is right.
    error: str
    corrected: str
    is_right_on_retry: bool | None = None


@dataclass(frozen=True)
class Band:
    at: Time
    occasion: str  # pre, post or practice
    lesson: str
    source: str  # estimate or examiner
    band: Annotated[float, Field(ge=0, le=9)]
    score: float


@dataclass(frozen=True)
class Concern:
    at: float
    kind: str  # empty for words that only followed a concern
    words: str
    asked: str
    is_spoken: bool
    is_at_robot: bool


@dataclass(frozen=True)
class Draft:
    at: Time
    lesson: str
    asked: str
    number: int  # 1 for a first draft
    pieces: str  # the text with its errors in place, as JSON


Row = Entry | Band | Concern | Draft
_TABLES = {Entry: turns, Band: bands, Concern: concerns, Draft: drafts}


@dataclass(frozen=True)
class Errors:
    """Those of one type, with the latest."""

    type: str
    count: int
    turn: int
    answer: str
    corrected: str


class Unknown(UserError):
    pass


class Store:
    def __init__(self, url: str = "") -> None:
        self.database = Database(url)
        # By learner's id: what could not be read.
        self._damage: dict[str, str] = {}
        self._vetoes: list[str] = []
        self._vetoes_until = 0.0
        self._vetoes_lock = threading.Lock()

    def add(self, new: Sequence[Learner]) -> None:
        """All of them, or none."""
        with self._writing_learners() as connection:
            for learner in new:
                connection.execute(
                    learners.insert().values(id=learner.id, version=0, **_columns(learner))
                )

    def learner(self, learner_id: str) -> Learner:
        return self._versioned(learner_id)[0]

    def everyone(self, class_name: str | None = None) -> list[Learner]:
        found = [each for each in self._matching(sa.true()) if is_in(class_name, each.class_name)]
        return sorted(found, key=place_in_list)

    def versions(self) -> dict[str, int]:
        """By learner's id. Each change to a learner, such as a turn, gives a new version."""
        return {row[0]: row[1] for row in self._rows(sa.select(learners.c.id, learners.c.version))}

    def with_ids(self, learner_ids: Sequence[str]) -> list[Learner]:
        return self._matching(learners.c.id.in_(learner_ids))

    def with_key(self, key: str) -> Learner | None:
        return next(iter(self._matching(learners.c.key == key)), None)

    def named(self, name: str, class_name: str | None = None) -> Learner:
        """By id, by name, or else by one of a pupil's two names."""
        found = self._matching((learners.c.id == name) | (learners.c.name == folded(name)))
        found = [each for each in found if is_in(class_name, each.class_name)]
        if not found:
            rows = self._rows(sa.select(learners.c.id, learners.c.name))
            found = self.with_ids([row.id for row in rows if is_same(str(row.name), name)])
            found = [each for each in found if is_in(class_name, each.class_name)]
        if not found:
            raise Unknown(f"no learner is called {name[:80]!r}")
        if found[1:]:
            options = ", ".join(f"{each.id} for {label_of(each)}" for each in found)
            raise UserError(f"several learners are called {name!r}: give the class, or {options}")
        return found[0]

    def damage(self) -> list[str]:
        """What has been left out of all that was read so far, since it is damaged."""
        damage = dict(self._damage)
        return [
            f"The record of {label_of(each)} is damaged: {damage[each.id]} could not be read."
            for each in (self.with_ids(list(damage)) if damage else ())
        ]

    def change(self, learner_id: str, work: Callable[[Learner], tuple[T, Sequence[Row]]]) -> T:
        """Commits what `work` does to the learner together with the rows that it gives.

        No lock is held while it works; if another robot got in first, it works again.
        """
        for _ in range(_ATTEMPTS):
            learner, version = self._versioned(learner_id)
            result, rows = work(learner)
            with self._writing_learners() as connection:
                if connection.execute(_update(learner, version)).rowcount:
                    for row in rows:
                        values = {"learner": learner_id, **asdict(row)}
                        connection.execute(_TABLES[type(row)].insert(), values)
                    return result
        raise UserError(_BUSY)

    def edit(self, learner_id: str, edit: Callable[[Learner], None]) -> None:
        def work(learner: Learner) -> tuple[None, tuple[()]]:
            edit(learner)
            return None, ()

        self.change(learner_id, work)

    def delete(self, learner_id: str) -> None:
        with self.database.transaction() as connection:
            connection.execute(learners.delete().where(learners.c.id == learner_id))
        self.database.erase_traces()

    def merge(self, kept_id: str, other_id: str) -> None:
        """The other's turns, bands, concerns and progress join the kept record."""
        if kept_id == other_id:
            raise UserError("a learner cannot be merged with themselves")
        (kept, version), (other, other_version) = map(self._versioned, (kept_id, other_id))
        with self._writing_learners() as connection:
            for table in _TABLES.values():
                connection.execute(
                    table.update().where(table.c.learner == other_id).values(learner=kept_id)
                )
            removal = learners.delete().where(_is_at(other_id, other_version))
            for statement in (removal, _update(merged(kept, other), version)):
                if not connection.execute(statement).rowcount:
                    raise UserError(_BUSY)

    def transcript(self, learner_id: str, most: int | None = None) -> list[Entry]:
        """The latest turns, oldest first."""
        query = _select(turns, Entry, learner_id).order_by(turns.c.id.desc()).limit(most)
        return self._whole(Entry, query, learner_id, "a turn")[::-1]

    def bands(self, learner_id: str) -> list[Band]:
        query = _select(bands, Band, learner_id).order_by(bands.c.id)
        return self._whole(Band, query, learner_id, "a band")

    def drafts(self, learner_id: str) -> list[Draft]:
        query = _select(drafts, Draft, learner_id).order_by(drafts.c.id)
        return self._whole(Draft, query, learner_id, "a draft")

    def remove_band(self, learner_id: str, band: Band) -> None:
        is_band = [bands.c[name] == value for name, value in asdict(band).items()]
        with self.database.transaction() as connection:
            connection.execute(bands.delete().where(bands.c.learner == learner_id, *is_band))

    def last_band(self, learner_id: str, lesson: str) -> float | None:
        return next(
            (each.band for each in reversed(self.bands(learner_id)) if each.lesson == lesson), None
        )

    def errors(self, learner_id: str, after_turn: int = 0) -> list[Errors]:
        is_wanted = (turns.c.learner == learner_id) & (turns.c.id > after_turn)
        counts = (
            sa.select(sa.func.count().label("count"), sa.func.max(turns.c.id).label("last"))
            .where(is_wanted & (turns.c.error != ""))
            .group_by(turns.c.error)
            .subquery()
        )
        query = sa.select(
            turns.c.error, counts.c.count, turns.c.id, turns.c.answer, turns.c.corrected
        ).join(counts, counts.c.last == turns.c.id)
        return [
            replace(found, type=kind, corrected=corrected)
            for found in self._whole(Errors, query, learner_id, "a turn")
            for kind, corrected in errors_in(found.type, found.corrected)
        ]

    def vetoed(self) -> list[str]:
        with self._vetoes_lock:
            if time.monotonic() >= self._vetoes_until:
                self._vetoes = [row[0] for row in self._rows(vetoes.select())]
                self._vetoes_until = time.monotonic() + _VETOES_KEPT_S
            return list(self._vetoes)

    def set_vetoed(self, sentence: str, is_vetoed: bool) -> None:
        with self.database.transaction() as connection:
            connection.execute(vetoes.delete().where(vetoes.c.sentence == sentence))
            if is_vetoed:
                connection.execute(vetoes.insert().values(sentence=sentence))
        with self._vetoes_lock:
            self._vetoes_until = 0.0

    @contextmanager
    def _writing_learners(self) -> Iterator[sa.Connection]:
        try:
            with self.database.transaction() as connection:
                yield connection
        except sa.exc.IntegrityError as error:
            raise UserError("there is already a learner of that name in that class") from error

    def _versioned(self, learner_id: str) -> tuple[Learner, int]:
        for row in self._rows(learners.select().where(learners.c.id == learner_id)):
            return self._read(row), row.version
        raise Unknown("there is no such learner")

    def _matching(self, condition: Any) -> list[Learner]:
        return list(map(self._read, self._rows(learners.select().where(condition))))

    def _read(self, row: Any) -> Learner:
        try:
            learner = Learner.model_validate_json(row.state)
            if learner.id == row.id:
                return learner
        except ValidationError:
            pass
        self._damage[row.id] = "some of their progress"
        return salvaged(row)

    def _whole(self, kind: Any, query: Any, learner_id: str, what: str) -> list[Any]:
        found, names = [], [field.name for field in fields(kind)]
        for row in self._rows(query):
            try:
                found.append(_adapter(kind).validate_python(dict(zip(names, row, strict=True))))
            except ValidationError:
                self._damage.setdefault(learner_id, what)
        return found

    def _rows(self, query: Any) -> Sequence[Any]:
        with self.database.transaction() as connection:
            return connection.execute(query).all()


def errors_in(error: str, corrected: str) -> list[tuple[str, str]]:
    """Of an entry, each with what is right."""
    types = error.splitlines()
    return list(zip(types, corrected.split("\n", len(types) - 1), strict=False))


def place_in_list(learner: Learner) -> tuple[str, str, str]:
    return folded(learner.class_name), folded(learner.number).zfill(9), folded(learner.name)


def identity(learner: Learner) -> str:
    """Two pupils of one class may share a name if their numbers differ."""
    return json.dumps([folded(part) for part in (learner.class_name, learner.name, learner.number)])


def _columns(learner: Learner) -> dict[str, str]:
    state = learner.model_dump_json()
    return {
        "key": learner.key,
        "identity": identity(learner),
        "name": folded(learner.name),
        "state": state,
    }


def _is_at(learner_id: str, version: int) -> Any:
    return (learners.c.id == learner_id) & (learners.c.version == version)


def _update(learner: Learner, version: int) -> Any:
    """It changes no row if somebody else got in first."""
    update = learners.update().where(_is_at(learner.id, version))
    return update.values(version=version + 1, **_columns(learner))


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _select(table: sa.Table, kind: type, learner_id: str) -> Any:
    columns = [table.c[field.name] for field in fields(kind)]
    return sa.select(*columns).where(table.c.learner == learner_id)

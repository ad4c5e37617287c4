"""Reads and writes learners, their turns and their bands."""

import json
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any, TypeVar

import sqlalchemy as sa

from tutorbot_runtime.errors import UserError
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.records.database import Database
from tutorbot_tutor.records.tables import bands, learners, turns, vetoes

T = TypeVar("T")

_ATTEMPTS = 20


@dataclass(frozen=True)
class Entry:
    at: float
    lesson: str
    asked: str
    action: str
    answer: str
    reply: str
    is_right: bool | None
    error: str
    corrected: str


@dataclass(frozen=True)
class Band:
    at: float
    occasion: str  # pre, post or practice
    lesson: str
    source: str  # estimate or examiner
    band: float
    score: float


class Unknown(UserError):
    pass


class Store:
    def __init__(self, url: str = "") -> None:
        self.database = Database(url)

    def add(self, new: Sequence[Learner]) -> None:
        """All of them, or none."""
        try:
            with self.database.transaction() as connection:
                for learner in new:
                    connection.execute(
                        learners.insert().values(id=learner.id, version=0, **_columns(learner))
                    )
        except sa.exc.IntegrityError as error:
            raise UserError("there is already a learner of that name in that class") from error

    def learner(self, learner_id: str) -> Learner:
        return self._versioned(learner_id)[0]

    def everyone(self, class_name: str | None = None) -> list[Learner]:
        found = [
            each for each in self._matching(sa.true()) if class_name in (None, each.class_name)
        ]
        return sorted(
            found, key=lambda each: (each.class_name, each.number.zfill(9), folded(each.name))
        )

    def with_key(self, key: str) -> Learner | None:
        return next(iter(self._matching(learners.c.key == key)), None)

    def named(self, name: str, class_name: str | None = None) -> Learner:
        """By name or by id."""
        found = self._matching((learners.c.id == name) | (learners.c.name == folded(name)))
        found = [each for each in found if class_name in (None, each.class_name)]
        if not found:
            raise Unknown(f"no learner is called {name[:80]!r}")
        if found[1:]:
            options = ", ".join(f"{each.id} (class {each.class_name or 'none'})" for each in found)
            raise UserError(
                f"several learners are called {name!r}: give the class, or one of {options}"
            )
        return found[0]

    def change(
        self, learner_id: str, work: Callable[[Learner], tuple[T, Sequence[Entry | Band]]]
    ) -> T:
        """Commits what `work` does to the learner together with the rows that it gives.

        No lock is held while it works; if another robot got in first, it works again.
        """
        for _ in range(_ATTEMPTS):
            learner, version = self._versioned(learner_id)
            result, rows = work(learner)
            is_same = (learners.c.id == learner_id) & (learners.c.version == version)
            update = (
                learners.update().where(is_same).values(version=version + 1, **_columns(learner))
            )
            try:
                with self.database.transaction() as connection:
                    if connection.execute(update).rowcount:
                        for row in rows:
                            table = turns if isinstance(row, Entry) else bands
                            connection.execute(
                                table.insert(), {"learner": learner_id, **asdict(row)}
                            )
                        return result
            except sa.exc.IntegrityError as error:
                raise UserError("there is already a learner of that name in that class") from error
        raise UserError("this learner's record is being changed elsewhere: try again")

    def edit(self, learner_id: str, edit: Callable[[Learner], None]) -> None:
        def work(learner: Learner) -> tuple[None, tuple[()]]:
            edit(learner)
            return None, ()

        self.change(learner_id, work)

    def delete(self, learner_id: str) -> None:
        with self.database.transaction() as connection:
            connection.execute(learners.delete().where(learners.c.id == learner_id))
        self.database.erase_traces()

    def transcript(self, learner_id: str, most: int | None = None) -> list[Entry]:
        """The latest turns, oldest first."""
        query = _select(turns, Entry, learner_id).order_by(turns.c.id.desc()).limit(most)
        return [Entry(*row) for row in reversed(self._rows(query))]

    def bands(self, learner_id: str) -> list[Band]:
        return [
            Band(*row) for row in self._rows(_select(bands, Band, learner_id).order_by(bands.c.id))
        ]

    def last_band(self, learner_id: str, lesson: str) -> float | None:
        return next(
            (each.band for each in reversed(self.bands(learner_id)) if each.lesson == lesson), None
        )

    def errors(self, learner_ids: Sequence[str]) -> list[tuple[str, int, str, str]]:
        """Each type, commonest first, with its count and the latest answer and correction."""
        is_wanted = turns.c.learner.in_(learner_ids) & (turns.c.error != "")
        counts = (
            sa.select(sa.func.count().label("count"), sa.func.max(turns.c.id).label("last"))
            .where(is_wanted)
            .group_by(turns.c.error)
            .subquery()
        )
        query = sa.select(turns.c.error, counts.c.count, turns.c.answer, turns.c.corrected)
        query = query.join(counts, counts.c.last == turns.c.id).order_by(counts.c.count.desc())
        return [tuple(row) for row in self._rows(query)]

    def vetoed(self) -> list[str]:
        return [row[0] for row in self._rows(vetoes.select())]

    def set_vetoed(self, sentence: str, is_vetoed: bool) -> None:
        with self.database.transaction() as connection:
            connection.execute(vetoes.delete().where(vetoes.c.sentence == sentence))
            if is_vetoed:
                connection.execute(vetoes.insert().values(sentence=sentence))

    def _versioned(self, learner_id: str) -> tuple[Learner, int]:
        query = sa.select(learners.c.state, learners.c.version).where(learners.c.id == learner_id)
        for state, version in self._rows(query):
            return Learner.model_validate_json(state), version
        raise Unknown("there is no such learner")

    def _matching(self, condition: Any) -> list[Learner]:
        query = sa.select(learners.c.state).where(condition)
        return [Learner.model_validate_json(row[0]) for row in self._rows(query)]

    def _rows(self, query: Any) -> Sequence[Any]:
        with self.database.transaction() as connection:
            return connection.execute(query).all()


def folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("\0", "").split())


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


def _select(table: sa.Table, kind: type, learner_id: str) -> Any:
    columns = [table.c[field.name] for field in fields(kind)]
    return sa.select(*columns).where(table.c.learner == learner_id)

"""A backup is a SQLite file of the records and the teacher's lessons, whatever the database.

Copies are made in memory, so that a killed run leaves none behind.
"""

import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.saving import write_private
from tutorbot_tutor import course
from tutorbot_tutor.records.database import Damaged, Database, file_of
from tutorbot_tutor.records.tables import learners, metadata, vetoes

_BATCH = 2000
# Only a backup has it, and those of release 0.1.0 do not.
_lessons = sa.Table(
    "lesson_files",
    sa.MetaData(),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("content", sa.LargeBinary, nullable=False),
)


@dataclass(frozen=True)
class Restored:
    lessons: int
    differing: list[str]  # lessons that were here already, and are left as they are
    set_aside: Path | None  # damaged records


def backup_of(database: Database) -> bytes:
    database.check()
    _copy(database, copy := Database.in_memory())
    with copy.transaction() as connection:
        _lessons.create(connection)
        for name, content in course.own_files().items():
            connection.execute(_lessons.insert().values(name=name, content=content))
    return copy.serialized()


def back_up(database: Database, file: Path) -> None:
    if file.exists():
        raise UserError(f"{file} already exists: choose another name")
    write_private(file, backup_of(database))


def restore(file: Path, url: str = "") -> Restored:
    """Into an empty database, or in place of a damaged file. Nothing is overwritten."""
    try:
        # A copy, since opening an older backup migrates it.
        (source := Database.in_memory(file)).check()
    except Damaged as damage:
        raise UserError(f"{file} is damaged ({damage.cause}): restore another backup") from damage
    with source.transaction() as connection:
        has_lessons = sa.inspect(connection).has_table(_lessons.name)
        own = (
            {row[0]: row[1] for row in connection.execute(_lessons.select())} if has_lessons else {}
        )
    if not (_has_learners(source) or own):
        raise UserError(f"{file} is empty, or is not Tutorbot's: restore another backup")
    set_aside = None
    try:
        (target := Database(url)).check()
    except Damaged as damage:
        set_aside, target = _set_aside(damage.file), Database(url)
    if _has_learners(target):
        cure = f"move {here} away first" if (here := file_of(url)) else "restore into a new one"
        raise UserError(f"the database already has learners: {cure}")
    # Lessons first, since a second try would be refused once there are learners.
    differing = course.put_back(own)
    _copy(source, target)
    return Restored(len(own) - len(differing), differing, set_aside)


def _set_aside(file: Path) -> Path:
    aside = file.with_name(f"{file.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}")
    with suppress(FileNotFoundError):
        Path(f"{file}-wal").rename(f"{aside}-wal")
    return file.rename(aside)


def _has_learners(database: Database) -> bool:
    with database.transaction() as connection:
        return bool(connection.scalar(sa.select(sa.func.count()).select_from(learners)))


def _copy(source: Database, target: Database) -> None:
    with source.transaction() as reading, target.transaction() as writing:
        # One snapshot, although lessons may be going on.
        snapshot = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        reading.exec_driver_sql("BEGIN" if source.is_sqlite else snapshot)
        writing.execute(vetoes.delete())
        for table in metadata.sorted_tables:
            # The target numbers the rows itself, or PostgreSQL's counters would fall behind.
            columns = [each for each in table.c if each is not table.autoincrement_column]
            # Without their types, so that a damaged value is copied as it is.
            plain = sa.table(table.name, *(sa.column(each.name) for each in columns))
            insert = (plain if target.is_sqlite else table).insert()
            rows = reading.execute(sa.select(*columns).order_by(*table.primary_key)).mappings()
            for batch in rows.partitions(_BATCH):
                writing.execute(insert, list(map(dict, batch)))

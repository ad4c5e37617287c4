"""A backup is a SQLite file, whichever database it was taken from."""

import shutil
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.saving import drafts_folder, replacing
from tutorbot_tutor.records.database import Database
from tutorbot_tutor.records.tables import learners, metadata, vetoes

_BATCH = 2000


def back_up(database: Database, file: Path) -> None:
    if file.exists():
        raise UserError(f"{file} already exists: choose another name")
    with replacing(file) as draft:
        _copy(database, copy := Database(str(draft)))
        copy.engine.dispose()


def restore(file: Path, database: Database) -> None:
    """Into an empty database only, so that nothing can be overwritten."""
    if _has_learners(database):
        raise UserError("the database already has learners: restore into a new one")
    with drafts_folder() as folder:
        # A copy, since opening an older backup migrates it.
        copy = shutil.copyfile(file, folder / file.name)
        with suppress(FileNotFoundError):
            # Records that were not closed, as in a power cut, have their latest turns here.
            shutil.copyfile(f"{file}-wal", f"{copy}-wal")
        if not _has_learners(source := Database(str(copy))):
            raise UserError(f"{file} is empty, or is not Tutorbot's: restore another backup")
        _copy(source, database)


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
            rows = reading.execute(sa.select(*columns).order_by(*table.primary_key)).mappings()
            for batch in rows.partitions(_BATCH):
                writing.execute(table.insert(), list(map(dict, batch)))

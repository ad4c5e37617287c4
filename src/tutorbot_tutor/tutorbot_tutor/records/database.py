"""Opens the database, SQLite or PostgreSQL, and brings its tables up to date."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import sqlalchemy as sa

from tutorbot_runtime.errors import UserError, cause_and_cure
from tutorbot_runtime.paths import home_dir

FORMAT = "2"

_MIGRATING = 0x7475746F72
# About what SQLite needs for its log before it can do anything.
_LOG_BYTES = 65_536

# An error's text may be logged, and must not hold a pupil's words.
_engine = partial(sa.create_engine, hide_parameters=True)


class Database:
    def __init__(self, url: str = "") -> None:
        """A PostgreSQL URL or a SQLite file; by default TUTORBOT_DATABASE, or a file at home."""
        given = url or os.environ.get("TUTORBOT_DATABASE") or str(home_dir() / "progress.sqlite")
        self.engine = _postgresql(given) if "://" in given else _sqlite(Path(given).expanduser())
        self.is_sqlite = self.engine.name == "sqlite"
        with self.transaction() as connection:
            is_current = sa.inspect(connection).has_table("alembic_version") and (
                connection.scalar(sa.text("SELECT version_num FROM alembic_version")) == FORMAT
            )
        if not is_current:
            self._migrate()

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        try:
            with self.engine.begin() as connection:
                yield connection
        except sa.exc.IntegrityError:
            raise
        except sa.exc.DBAPIError as error:
            cause = str(error.orig).partition("\n")[0]
            where = self.engine.url.database if self.is_sqlite else self.engine.url
            problem = (self.is_sqlite and _why_unwritable(Path(str(where)).parent)) or (
                f"{cause}: check that they can be reached and written, or use a whole backup"
            )
            raise UserError(f"cannot use the records in {where}: {problem}") from error

    def erase_traces(self) -> None:
        """Deleted rows would otherwise linger in SQLite's log."""
        if self.is_sqlite:
            with self.transaction() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def _migrate(self) -> None:
        from alembic import command, util
        from alembic.config import Config

        with self.transaction() as connection:
            # Two robots may start at once.
            lock = f"SELECT pg_advisory_xact_lock({_MIGRATING})"
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else lock)
            config = Config(attributes={"connection": connection})
            folder = str(Path(__file__).with_name("migrations"))
            config.set_main_option("script_location", folder.replace("%", "%%"))
            try:
                command.upgrade(config, "head")
            except util.CommandError as error:
                raise UserError("a later Tutorbot wrote these records: upgrade this one") from error


def _why_unwritable(folder: Path) -> str:
    """SQLite calls a full disk an I/O error, and a read-only one a file that it cannot open."""
    try:
        with TemporaryFile(dir=folder) as probe:
            probe.write(bytes(_LOG_BYTES))
    except OSError as error:
        return cause_and_cure(error)
    return ""


def _postgresql(url: str) -> sa.Engine:
    if not url.startswith(("postgresql://", "postgres://")):
        raise UserError("the database is a SQLite file's path, or a URL that starts postgresql://")
    try:
        parsed = sa.make_url(url).set(drivername="postgresql+psycopg")
    except (sa.exc.ArgumentError, ValueError) as error:
        raise UserError("the database's URL is not postgresql://USER:PASSWORD@HOST/NAME") from error
    return _engine(parsed, pool_pre_ping=True, connect_args={"connect_timeout": 5})


def _sqlite(path: Path) -> sa.Engine:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(0o600)
    except OSError as error:
        raise UserError(f"cannot keep records in {path.parent}: {cause_and_cure(error)}") from error
    engine = _engine(sa.URL.create("sqlite", database=str(path)), connect_args={"timeout": 30})

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: Any) -> None:
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "foreign_keys=ON",
            "secure_delete=ON",
        ):
            connection.execute(f"PRAGMA {pragma}")

    return engine

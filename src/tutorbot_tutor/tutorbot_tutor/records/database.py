"""Opens the database, SQLite or PostgreSQL, and brings its tables up to date."""

import fcntl
import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, Self

import sqlalchemy as sa

from tutorbot_runtime.errors import UserError, cause_and_cure
from tutorbot_runtime.paths import home_dir
from tutorbot_runtime.saving import write_private

FORMAT = "2"

_MIGRATING = 0x7475746F72
# About what SQLite needs for its log before it can do anything.
_LOG_BYTES = 65_536
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

# An error's text may be logged, and must not hold a pupil's words.
_engine = partial(sa.create_engine, hide_parameters=True)


class Damaged(UserError):
    def __init__(self, file: Path, cause: str) -> None:
        super().__init__(
            f"cannot use the records in {file}, which are damaged ({cause}): put a backup in their "
            "place with `tutorbot pupils --restore FILE`, or move the file away to begin afresh"
        )
        self.file, self.cause = file, cause


class Database:
    def __init__(self, url: str = "") -> None:
        """A PostgreSQL URL or a SQLite file; by default TUTORBOT_DATABASE, or a file at home."""
        self._file = file_of(url)
        self.engine = _sqlite(self._file) if self._file else _postgresql(_given(url))
        self._inode = self._file.stat().st_ino if self._file else 0
        self._bring_up_to_date()

    @classmethod
    def in_memory(cls, copy_of: Path | None = None) -> Self:
        memory = sqlite3.connect(":memory:", check_same_thread=False)
        memory.text_factory = _leniently
        if copy_of:
            _load(copy_of, memory)
        database = cls.__new__(cls)
        database._file, database._inode = copy_of, 0
        database.engine = _engine("sqlite://", creator=lambda: memory, poolclass=sa.StaticPool)
        database._bring_up_to_date()
        return database

    @property
    def is_sqlite(self) -> bool:
        return self.engine.name == "sqlite"

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        if self._file and self._inode:
            _check_file(self._file, self._inode)
        try:
            with self.engine.begin() as connection:
                yield connection
        except sa.exc.IntegrityError:
            raise
        except sa.exc.StatementError as error:
            cause, file = str(error.orig).partition("\n")[0], self._file
            if file and getattr(error.orig, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
                raise Damaged(file, cause) from error
            problem = (file and _why_unwritable(file.parent)) or (
                f"{cause}: check that they can be reached and written"
            )
            where = file or self.engine.url
            raise UserError(f"cannot use the records in {where}: {problem}") from error

    def check(self) -> None:
        """Reads all of a file, since damage otherwise shows only when its page is needed."""
        if self._file:
            with self.transaction() as connection:
                if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                    raise Damaged(self._file, "some of its pages cannot be read")

    def serialized(self) -> bytes:
        with self.transaction() as connection:
            driver: Any = connection.connection.driver_connection
            return bytes(driver.serialize())

    def erase_traces(self) -> None:
        """Deleted rows would otherwise linger in SQLite's log."""
        if self.is_sqlite:
            with self.transaction() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def _bring_up_to_date(self) -> None:
        with self.transaction() as connection:
            is_current = sa.inspect(connection).has_table("alembic_version") and (
                connection.scalar(sa.text("SELECT version_num FROM alembic_version")) == FORMAT
            )
        if not is_current:
            self._migrate()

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


def file_of(url: str) -> Path | None:
    """None for PostgreSQL."""
    return None if "://" in _given(url) else Path(_given(url)).expanduser()


def _given(url: str) -> str:
    return url or os.environ.get("TUTORBOT_DATABASE") or str(home_dir() / "progress.sqlite")


def _check_file(file: Path, inode: int) -> None:
    """SQLite takes an emptied file for a new one, and goes on writing to one that has gone."""
    try:
        status = file.stat()
    except OSError:
        status = None
    if not status or status.st_ino != inode:
        raise UserError(f"the records in {file} were moved or replaced: start Tutorbot again")
    if not stat.S_ISREG(status.st_mode):
        raise UserError(f"cannot use the records in {file}: it is not a file")
    if not status.st_size:
        raise Damaged(file, "the file is empty")


def _load(file: Path, memory: sqlite3.Connection) -> None:
    # Its error names the cause, as SQLite's would not.
    file.open("rb").close()
    # Records that were not closed, as in a power cut, have their latest turns in their log.
    has_log = file.stat().st_size and Path(f"{file.resolve()}-wal").exists()
    address = f"{file.resolve().as_uri()}?{'mode=ro' if has_log else 'immutable=1'}"
    try:
        with closing(sqlite3.connect(address, uri=True)) as stored:
            stored.backup(memory)
    except sqlite3.Error as error:
        raise Damaged(file, str(error)) from error


def _leniently(text: bytes) -> str:
    """One bad byte would otherwise fail every query that met it."""
    return text.decode(errors="replace")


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


def _create(path: Path) -> None:
    """It is never empty, even for a moment, so that an empty file means damage."""
    path.parent.mkdir(parents=True, exist_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        # Two nodes may start at once.
        fcntl.flock(folder, fcntl.LOCK_EX)
        if not path.exists():
            for suffix in ("-wal", "-shm"):
                # Left by records that were moved away, it would be taken for this file's own.
                Path(f"{path}{suffix}").unlink(missing_ok=True)
            with closing(sqlite3.connect(":memory:")) as blank:
                blank.execute("PRAGMA user_version = 0")
                write_private(path, blank.serialize())
    finally:
        os.close(folder)


def _sqlite(path: Path) -> sa.Engine:
    try:
        if not path.exists():
            _create(path)
    except OSError as error:
        raise UserError(f"cannot keep records in {path.parent}: {cause_and_cure(error)}") from error
    engine = _engine(sa.URL.create("sqlite", database=str(path)), connect_args={"timeout": 30})

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: Any) -> None:
        connection.text_factory = _leniently
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "foreign_keys=ON",
            "secure_delete=ON",
        ):
            connection.execute(f"PRAGMA {pragma}")

    return engine

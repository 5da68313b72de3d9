"""One SQLite file with a versioned schema, whose every failure is an error a person can act on."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from solvers.disk.files import cause_of
from solvers.disk.folders import data_folder
from solvers.english import counted
from solvers.errors import AngelaError, printable
from solvers.limits import LIMITS

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_CURE = "Set ANGELA_HOME to a folder on this computer's own disk."
_LOCKS_FAILED = (sqlite3.SQLITE_IOERR_LOCK, sqlite3.SQLITE_IOERR_RDLOCK, sqlite3.SQLITE_NOLFS)


class StorageError(AngelaError):
    """The file cannot be used just now."""


class DamageError(StorageError):
    """The file was damaged, and has been set aside if that was possible."""


def no_locks(folder: Path) -> StorageError:
    return StorageError(f"Cannot lock files in {folder}, as on some network drives. {_CURE}")


class Database:
    """An SQLite file. It connects for each transaction, so is never held open between them."""

    def __init__(self, path: Path, schema: tuple[str, ...], version: int = 1) -> None:
        """Every earlier `version` must have the same tables, and read as it stands."""
        self.path = path
        self._schema, self._latest = schema, version

    def exists(self) -> bool:
        """Say whether the file exists. Unlike `Path.exists`, raise if its folder is unreadable."""
        with self._as_storage_errors("read"):
            try:
                self.path.stat()
            except (FileNotFoundError, NotADirectoryError):
                return False
        return True

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection | None]:
        """Yield a connection in a transaction, or None if nothing has been written yet."""
        with self._as_storage_errors("read"):
            if not self.exists():
                yield None
                return
            with self._transaction("BEGIN") as connection:
                yield connection if self._version(connection) else None

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self._as_storage_errors("write"):
            _check_quota()
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._transaction("BEGIN IMMEDIATE") as connection:
                if (version := self._version(connection)) < self._latest:
                    for statement in () if version else self._schema:
                        connection.execute(statement)
                    connection.execute(f"PRAGMA user_version = {self._latest}")
                yield connection

    def set_aside(self, cause: str) -> DamageError:
        """Move the file out of the way, whole, and return the error that says so."""
        cause = printable(cause, 60)  # SQLite may quote the damage itself.
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() % 10**6:06}"
        aside = self.path.with_name(f"{self.path.name}.damaged-{stamp}")
        try:
            self.path.rename(aside)
        except OSError as error:
            return DamageError(f"{self.path} is damaged ({cause}) and stuck: {cause_of(error)}.")
        return DamageError(f"A saved file was damaged ({cause}). It is set aside as {aside}.")

    def set_rows_aside(self, table: str, row_ids: Sequence[int]) -> str:
        """Move bad rows to a table of their own in the same file, and return words that say so."""
        aside = f"damaged_{table}"
        try:
            with self.writing() as file:
                file.execute(f"CREATE TABLE IF NOT EXISTS {aside} AS SELECT * FROM {table} WHERE 0")
                for row_id in row_ids:
                    bad_row = f"FROM {table} WHERE rowid = ?"
                    file.execute(f"INSERT INTO {aside} SELECT * {bad_row}", [row_id])
                    file.execute(f"DELETE {bad_row}", [row_id])
        except StorageError as error:
            return str(error)
        rows = counted(len(row_ids), "damaged row")
        return f"Angela has set aside {rows} of {self.path}. All the rest is kept."

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self.path, isolation_level=None)) as connection:
            connection.execute(begin)
            yield connection
            connection.execute("COMMIT")

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > self._latest:
            raise StorageError(
                f"{self.path} was saved by a newer Angela (format {version}; this one reads "
                f"{self._latest}) and is left untouched. Upgrade to use it."
            )
        return version

    @contextmanager
    def _as_storage_errors(self, verb: str) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, UnicodeDecodeError, OSError) as error:
            # A failure with no code of SQLite's is text in the file that is not UTF-8.
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
            if not isinstance(error, OSError) and code & 0xFF in _DAMAGE:
                raise self.set_aside(cause_of(error)) from error
            if code == sqlite3.SQLITE_BUSY:  # It says this of some folders without locks too.
                raise StorageError(
                    f"Cannot {verb} {self.path}: it is locked. If nothing else is using it, "
                    f"its folder may have no locks. {_CURE}"
                ) from error
            if code in _LOCKS_FAILED:
                raise no_locks(self.path.parent) from error
            raise StorageError(f"Cannot {verb} {self.path}: {cause_of(error)}.") from error


def _check_quota() -> None:
    if most := LIMITS.megabytes:
        used = sum(path.stat().st_size for path in data_folder().rglob("*.db*"))
        if used > most * 1_000_000:
            raise StorageError(f"Your {most} MB on this server are full. Delete a machine.")

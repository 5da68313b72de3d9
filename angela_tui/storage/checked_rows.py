"""Rows of JSON, each with a checksum: SQLite notices a broken structure, but not a changed byte."""

import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import msgspec

from angela_tui.storage.database import Database, StorageError
from solvers.errors import printable

Value = TypeVar("Value")
_Row = tuple[int, bytes, bytes, int]
Rows = list[tuple[str, bytes]]
"""The JSON and the binary data of each row."""


class ChecksumError(Exception):
    pass


def checked_tables(*names: str) -> tuple[str, ...]:
    """Return the SQL that creates a table of checked rows for each name."""
    return tuple(
        f"CREATE TABLE {name} (number INTEGER PRIMARY KEY, json TEXT, data BLOB, checksum INTEGER)"
        for name in names
    )


@contextmanager
def checked(database: Database) -> Iterator[None]:
    """Turn bad rows into a `StorageError`, setting a damaged file aside. Wrap the transaction."""
    try:
        yield
    except ChecksumError as error:
        raise database.set_aside(str(error)) from error
    except msgspec.ValidationError as error:  # The checksum held, so this is not damage.
        raise StorageError(
            f"{database.path} holds what this Angela cannot read ({printable(str(error), 80)}) "
            "and is left untouched. Upgrade to use it."
        ) from error


def put_row(
    file: sqlite3.Connection, table: str, number: int, value: Any, data: bytes = b""
) -> None:
    text = msgspec.json.encode(value)
    row = (number, text.decode(), data, _checksum(number, text, data))
    file.execute(f"REPLACE INTO {table} VALUES (?, ?, ?, ?)", row)


def read_rows(file: sqlite3.Connection, table: str, limit: int = -1) -> Rows:
    """Read a table whose rows belong together, so that one bad row spoils it."""
    rows = _select(file, table, f"ORDER BY number LIMIT {limit}")
    if not all(map(_is_sound, rows)):
        raise ChecksumError("a checksum is wrong")
    return [(text.decode(), data) for _, text, data, _ in rows]


def read_each_row(
    database: Database, table: str, schema: type[Value], warn: Callable[[str], object]
) -> list[Value]:
    """Read a table whose rows stand alone. A bad one is set aside, and the rest are read."""
    try:
        with database.reading() as file:
            rows = _select(file, table, "ORDER BY number") if file else []
    except StorageError as error:
        warn(str(error))
        return []
    values = {row[0]: _decoded(row, schema) for row in rows}
    if bad := [number for number, value in values.items() if value is None]:
        warn(database.set_rows_aside(table, bad))
    return [value for value in values.values() if value is not None]


def read_sound_rows(file: sqlite3.Connection, table: str, schema: type[Value]) -> list[Value]:
    """Read a table whose rows stand alone, inside a transaction, and pass over any bad one."""
    values = (_decoded(row, schema) for row in _select(file, table, "ORDER BY number"))
    return [value for value in values if value is not None]


def read_row(
    file: sqlite3.Connection, table: str, number: int, schema: type[Value]
) -> Value | None:
    """Read one row, or return None if it is missing or bad."""
    rows = _select(file, table, f"WHERE number = {number}")
    return _decoded(rows[0], schema) if rows else None


def _select(file: sqlite3.Connection, table: str, which: str) -> list[_Row]:
    """Fetch the JSON as bytes, since a damaged row may not be text at all."""
    query = f"SELECT number, CAST(json AS BLOB), data, checksum FROM {table} {which}"
    return file.execute(query).fetchall()


def _decoded(row: _Row, schema: type[Value]) -> Value | None:
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode(row[1], type=schema) if _is_sound(row) else None
    return None


def _is_sound(row: _Row) -> bool:
    number, text, data, checksum = row
    is_whole = isinstance(text, bytes) and isinstance(data, bytes)
    return is_whole and checksum == _checksum(number, text, data)


def _checksum(number: int, text: bytes, data: bytes) -> int:
    return zlib.crc32(f"{number}".encode() + text + data)

"""Rows of JSON, each with a checksum: SQLite notices a broken structure, but not a changed byte."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from angela_tui.storage.database import Database, StorageError
from solvers.errors import printable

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
    text = msgspec.json.encode(value).decode()
    row = (number, text, data, _checksum(number, text, data))
    file.execute(f"REPLACE INTO {table} VALUES (?, ?, ?, ?)", row)


def read_rows(file: sqlite3.Connection, table: str, limit: int = -1) -> Rows:
    query = f"SELECT number, json, data, checksum FROM {table} ORDER BY number LIMIT ?"
    rows = file.execute(query, (limit,)).fetchall()
    for number, text, data, checksum in rows:
        sound = isinstance(text, str) and isinstance(data, bytes)
        if not sound or checksum != _checksum(number, text, data):
            raise ChecksumError("a checksum is wrong")
    return [(text, data) for _, text, data, _ in rows]


def _checksum(number: int, text: str, data: bytes) -> int:
    return zlib.crc32(f"{number}{text}".encode() + data)

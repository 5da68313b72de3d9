"""Reading text however it was saved, and writing files without harming what was there."""

import codecs
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

from solvers.errors import AngelaError, InputError

STANDARD_STREAM = Path("-")

_EMPTY = (b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def read_text(path: Path, most_megabytes: int) -> str:
    """Read a file as UTF-8, as its byte-order mark says, or else as Windows-1252."""
    from bs4 import UnicodeDammit

    if (data := read_bytes(path, most_megabytes)) in _EMPTY:
        raise InputError(f"{source_name(path)} is empty.")
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252", "latin-1"]).unicode_markup
    if text is None or "\0" in text:
        raise InputError(f"{source_name(path)} is not a text file. Save it as UTF-8.")
    return text


def read_bytes(path: Path, most_megabytes: int) -> bytes:
    """Read a whole file, unless it is past the limit. The path - is standard input."""
    most = most_megabytes * 1_000_000
    try:
        with nullcontext(sys.stdin.buffer) if path == STANDARD_STREAM else path.open("rb") as file:
            data = file.read(most + 1)
    except (OSError, UnicodeError) as error:
        raise InputError(f"Cannot read {source_name(path)}: {cause_of(error)}.") from error
    if len(data) > most:
        raise InputError(f"{source_name(path)} is too large: the limit is {most_megabytes} MB.")
    return data


def source_name(path: Path) -> str:
    return "Standard input" if path == STANDARD_STREAM else str(path)


def would_overwrite(path: Path) -> bool:
    """Say whether writing would replace a file's contents. Refuse a read-only one, even to root."""
    with _reporting_failure(path):
        try:
            mode = path.stat().st_mode
        except FileNotFoundError:
            return False
    if stat.S_ISREG(mode) and not (mode & 0o222 and os.access(path, os.W_OK)):
        raise AngelaError(f"Cannot write {path}: it is read-only. Choose another name.")
    return stat.S_ISREG(mode)


def write_file(path: Path, data: bytes) -> None:
    """Write a file in place, and leave things as they were if that fails.

    As with `cp`, links, pipes, devices, owners and modes all stay what they are.
    """
    with _reporting_failure(path):
        if would_overwrite(path):
            _overwrite(path, data)
        elif path.exists():
            path.write_bytes(data)
        else:
            _create(path, data)


def _create(path: Path, data: bytes) -> None:
    """Write a new file, and remove it if that fails."""
    try:
        path.write_bytes(data)
    except BaseException:
        with suppress(OSError):
            path.resolve().unlink()
        raise


def _overwrite(path: Path, data: bytes) -> None:
    """Write over a file, restoring it on failure. The old bytes keep their room until the end."""
    with path.open("rb") as file:
        old, old_size = file.read(len(data)), file.seek(0, os.SEEK_END)
    try:
        _write_and_truncate(path, data, len(data))
    except BaseException:
        with suppress(OSError):
            _write_and_truncate(path, old, old_size)
        raise


def _write_and_truncate(path: Path, start: bytes, size: int) -> None:
    with path.open("r+b") as file:
        file.write(start)
        file.truncate(size)


def make_folder(path: Path) -> None:
    with _reporting_failure(path):
        path.mkdir(parents=True, exist_ok=True)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a temporary file that replaces `path` once complete, so no reader sees half of it."""
    partial = path.parent / f".{path.name[:40]}.{os.urandom(4).hex()}.partial"
    with _reporting_failure(path):
        file = partial.open("xb")
        try:
            with file:
                yield file
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


@contextmanager
def _reporting_failure(path: Path) -> Iterator[None]:
    """Turn an OSError into an AngelaError that names the path."""
    try:
        yield
    except OSError as error:
        raise AngelaError(f"Cannot write {path}: {cause_of(error)}.") from error


def cause_of(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error)).lower()

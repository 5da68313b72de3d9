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
    """Whether a file's contents would be lost. A read-only one is refused, even to root."""
    with _writing(path):
        try:
            mode = path.stat().st_mode
        except FileNotFoundError:
            return False
    if stat.S_ISREG(mode) and not (mode & 0o222 and os.access(path, os.W_OK)):
        raise AngelaError(f"Cannot write {path}: it is read-only. Choose another name.")
    return stat.S_ISREG(mode)


def write_file(path: Path, data: bytes) -> None:
    """In place, as `cp` does, so links, pipes, devices, owners and modes all stay what they are.

    Unlike `cp`, a write that fails leaves things as they were.
    """
    with _writing(path):
        if would_overwrite(path):
            _overwrite(path, data)
        elif path.exists():
            path.write_bytes(data)
        else:
            _create(path, data)


def _create(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except BaseException:
        with suppress(OSError):
            path.resolve().unlink()
        raise


def _overwrite(path: Path, data: bytes) -> None:
    """The old contents keep their room on the disk until the end, so they can be put back."""
    with path.open("rb") as file:
        old, old_size = file.read(len(data)), file.seek(0, os.SEEK_END)
    try:
        _fill(path, data, len(data))
    except BaseException:
        with suppress(OSError):
            _fill(path, old, old_size)
        raise


def _fill(path: Path, start: bytes, size: int) -> None:
    with path.open("r+b") as file:
        file.write(start)
        file.truncate(size)


def make_folder(path: Path) -> None:
    with _writing(path):
        path.mkdir(parents=True, exist_ok=True)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """For a file that others may be reading: it takes the place of `path` only once complete."""
    partial = path.parent / f".{path.name[:40]}.{os.urandom(4).hex()}.partial"
    with _writing(path):
        file = partial.open("xb")
        try:
            with file:
                yield file
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise AngelaError(f"Cannot write {path}: {cause_of(error)}.") from error


def cause_of(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error)).lower()

"""Distance tables, built once and then read from the cache. docs/backwords.md has the format."""

import mmap
import shutil
import struct
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from solvers.backwords import Ranks, words_at
from solvers.backwords.table import Progress, Table, build_table, check_length
from solvers.backwords.table_layout import plane_bytes
from solvers.disk.files import replacing
from solvers.disk.folders import cache_folder
from solvers.errors import AngelaError
from solvers.threads import Deadline

if TYPE_CHECKING:
    from solvers.backwords.listing import WordList

MAGIC = b"Backwords table2"  # The digit changes whenever the layout of the bits does.
_LEVELS = 16
_HEADER = struct.Struct(f"<16sQd{_LEVELS}Q")
_CHECKSUM = struct.Struct("<I")
_CHUNK = 32_000_000  # Small enough that Ctrl+C is felt between two.
_LARGE = 100_000_000  # From here on, make sure of the room first.
_ABANDONED_AFTER = 3600


def table_path(length: int) -> Path:
    return cache_folder() / "tables" / f"backwords-{length}.table"


def load_table(
    length: int = 9,
    progress: Progress | None = None,
    cancel: Event | None = None,
    *,
    rebuild: bool = False,
) -> Table:
    """Return the cached table if it is sound. Otherwise build one, and cache it if possible."""
    if not rebuild and (table := cached_table(length, progress, cancel)):
        return table
    check_length(length)
    _require_memory(length, 3 * plane_bytes(length))
    _require_disk(length)
    try:
        table = build_table(length, progress, cancel)
    except MemoryError as error:
        raise AngelaError(f"Out of memory at length {length}. Choose a shorter one.") from error
    with suppress(OSError, AngelaError):  # The table is good even if it cannot be kept.
        _save(table, Deadline(cancel=cancel))
    return table


def list_words(
    length: int, distance: int, limit: int, progress: Progress | None = None
) -> list[Ranks]:
    """Return up to `limit` of the words that need `distance` flips, in dictionary order."""
    _require_memory(length, 4 * plane_bytes(length))
    try:
        return sorted(islice(words_at(length, distance, progress), limit))
    except MemoryError as error:
        raise AngelaError(f"Out of memory at length {length}. Choose a shorter one.") from error


def word_list(
    counts: Sequence[int],
    length: int,
    flips: int | None,
    spares: int | None,
    progress: Callable[[float], object] = lambda share: None,
) -> "WordList":
    """Make a `WordList`, if there is the memory for it."""
    from solvers.backwords.listing import WordList  # It brings numpy.

    _require_memory(length, 4 * plane_bytes(length))
    return WordList(counts, length, flips, spares, progress)


def cached_table(
    length: int, progress: Progress | None = None, cancel: Event | None = None
) -> Table | None:
    """Read a table from the cache. Return None if it is missing, damaged or of another version."""
    check_length(length)
    path, plane = table_path(length), plane_bytes(length)
    try:
        if path.stat().st_size != _file_bytes(length):
            return None
        _require_memory(length, 2 * plane)
        # A bytearray of gigabytes would take an uninterruptible second to clear.
        body = memoryview(mmap.mmap(-1, _HEADER.size + 2 * plane))
        with path.open("rb") as file:

            def read(chunk: memoryview) -> None:
                if progress and file.tell():  # Only a large file has a second chunk.
                    progress((), file.tell() / len(body))
                file.readinto(chunk)

            if _transfer_in_chunks(read, [body], Deadline(cancel=cancel)) != file.read():
                return None
    except OSError:
        return None
    magic, stored_length, seconds, *counts = _HEADER.unpack_from(body)
    if (magic, stored_length) != (MAGIC, length):
        return None
    planes = body[_HEADER.size :]
    return Table(length, tuple(filter(None, counts)), seconds, (planes[:plane], planes[plane:]))


def _save(table: Table, deadline: Deadline) -> None:
    path = table_path(table.length)
    path.parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned(path.parent)
    counts = table.counts + (0,) * (_LEVELS - len(table.counts))
    header = memoryview(_HEADER.pack(MAGIC, table.length, table.seconds, *counts))
    with replacing(path) as file:
        file.write(_transfer_in_chunks(file.write, [header, *table.planes], deadline))


def _transfer_in_chunks(
    transfer: Callable[[memoryview], object], parts: Iterable[memoryview], deadline: Deadline
) -> bytes:
    """Read or write the parts a chunk at a time, and return their checksum."""
    checksum = 0
    for chunk in _chunks(parts):
        deadline.check()
        transfer(chunk)
        checksum = zlib.crc32(chunk, checksum)
    return _CHECKSUM.pack(checksum)


def _chunks(parts: Iterable[memoryview]) -> Iterator[memoryview]:
    return (part[at : at + _CHUNK] for part in parts for at in range(0, len(part), _CHUNK))


def _remove_abandoned(folder: Path) -> None:
    """Delete old partial files, which a killed writer leaves and which may be gigabytes."""
    for partial in folder.glob(".*.partial"):
        with suppress(OSError):
            if time.time() - partial.stat().st_mtime > _ABANDONED_AFTER:
                partial.unlink()


def _file_bytes(length: int) -> int:
    return _HEADER.size + 2 * plane_bytes(length) + _CHECKSUM.size


def _require_memory(length: int, needed: int) -> None:
    if needed >= _LARGE:
        from angela_tui.storage.memory import available_memory

        _require(length, "memory", needed, available_memory())


def _require_disk(length: int) -> None:
    if _file_bytes(length) >= _LARGE:
        with suppress(OSError, StopIteration):
            folder = next(each for each in table_path(length).absolute().parents if each.exists())
            free = shutil.disk_usage(folder).free
            _require(length, f"disk space in {folder}", _file_bytes(length), free)


def _require(length: int, what: str, needed: int, free: int) -> None:
    if free < needed:
        raise AngelaError(
            f"The table of length {length} needs {needed / 1e6:,.0f} MB of {what}, and "
            f"{free / 1e6:,.0f} MB is free. Free some, or choose a shorter length."
        )

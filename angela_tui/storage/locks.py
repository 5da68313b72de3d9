"""Keeping two Angelas from changing one machine or class. A lock always ends with its process."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from angela_tui.storage.database import StorageError, no_locks
from solvers.disk.files import cause_of
from solvers.errors import quoted

_NO_LOCKS = errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP


class InUseError(StorageError):
    pass


def in_use(machine: str) -> str:
    return f"The machine {quoted(machine)} is in use by another Angela. Close that one."


def lock_for(machine_file: Path) -> BaseFileLock:
    return FileLock(machine_file.with_suffix(".lock"), timeout=0, thread_local=False)


def acquire(lock: BaseFileLock, refusal: str) -> None:
    try:
        lock.acquire()
    except Timeout as error:
        raise InUseError(refusal) from error
    except (OSError, NotImplementedError) as error:
        folder = Path(lock.lock_file).parent
        if not isinstance(error, OSError) or error.errno in _NO_LOCKS:
            raise no_locks(folder) from error
        raise StorageError(f"Cannot write in {folder}: {cause_of(error)}.") from error


@contextmanager
def holding(lock: BaseFileLock, refusal: str) -> Iterator[None]:
    acquire(lock, refusal)
    try:
        yield
    finally:
        lock.release()

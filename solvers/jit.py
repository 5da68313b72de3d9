"""Decorators that make cached numba kernels. Importing this is slow, so only kernel modules do."""

import hashlib
import pickle
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching, config, serialize

from solvers import IMPORTED_AT
from solvers.errors import AngelaError

Function = TypeVar("Function", bound=Callable[..., Any])

if config.DISABLE_JIT:
    raise AngelaError("Angela's kernels run only when compiled. Unset NUMBA_DISABLE_JIT.")


def kernel(function: Function, **options: object) -> Function:
    """Compile on first call, run without the GIL, and cache wherever that is possible."""
    compiled = numba.njit(nogil=True, error_model="numpy", **options)(function)
    with suppress(RuntimeError, OSError):  # Nowhere is writable.
        if source := _source_digest(_package_of(function)):
            compiled._cache = _ForgivingCache(function, source)
    return cast(Function, compiled)


def bare_kernel(function: Function) -> Function:
    """Make a kernel without reference counting. It is faster, but cannot create arrays."""
    return kernel(function, _nrt=False)


def inlined(function: Function) -> Function:
    """Make a bare kernel that is compiled into its callers, to save the cost of a call."""
    return kernel(function, _nrt=False, forceinline=True)


def _package_of(function: Callable[..., Any]) -> Path:
    depth = max(function.__module__.count(".") - 1, 0)
    return Path(function.__code__.co_filename).parents[depth]


@cache
def _source_digest(package: Path) -> str | None:
    """Hash the package's source, or return None if it was edited after this process began.

    Numba watches only a kernel's own file, but compiles in helpers and constants from any other.
    """
    files = sorted(package.rglob("*.py"))
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
    edited = any(IMPORTED_AT < file.stat().st_mtime <= time.time() for file in files)
    return None if edited else digest


class _SealedFiles:
    """Numba's files, with each kernel's key and a checksum kept beside its machine code.

    Numba writes its index first and uses file names again, so after one failed write the index
    points at an older kernel. It would also run a damaged one.
    """

    def __init__(self, files: Any) -> None:
        self._files = files
        self.flush = files.flush

    def save(self, key: Any, code: Any) -> None:
        sealed = serialize.dumps((key, code))
        self._files.save(key, (zlib.crc32(sealed), sealed))

    def load(self, key: Any) -> Any:
        match self._files.load(key):
            case checksum, sealed if zlib.crc32(sealed) == checksum:
                its_key, code = pickle.loads(sealed)
                return code if its_key == key else None
        return None


class _ForgivingCache(caching.FunctionCache):  # type: ignore[misc]
    """A numba cache that compiles again, and raises nothing, if a file is damaged or unwritable."""

    _cache_file: Any

    def __init__(self, function: Callable[..., Any], source: str) -> None:
        super().__init__(function)
        self._source, self._cache_file = source, _SealedFiles(self._cache_file)

    def _index_key(self, signature: Any, codegen: Any) -> tuple[Any, ...]:
        return (*super()._index_key(signature, codegen), numba.__version__, self._source)

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # Unpickling a damaged file can raise anything.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)

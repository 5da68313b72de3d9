"""Checks on the arguments of the Python API, which turn them into plain Python values."""

from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from math import isnan
from os import PathLike
from pathlib import Path
from typing import Any

from solvers.errors import InputError, printable
from solvers.seeds import new_seed


def whole_number(value: Any, what: str) -> int:
    """Convert `1e3` or a numpy integer to an `int`. `what` names the argument in an error."""
    with suppress(TypeError, ValueError, OverflowError):
        if int(value) == value:
            return int(value)
    raise _wrong(what, "a whole number", value)


def seed_or_new(seed: Any) -> int:
    return new_seed() if seed is None else whole_number(seed, "seed")


def file_path(value: Any) -> Path:
    if not isinstance(value, str | PathLike) or "\0" in str(value):
        raise _wrong("path", "a file's name", value)
    return Path(value)


def seconds(value: Any, what: str) -> float:
    with suppress(TypeError, ValueError, OverflowError):
        if not isnan(value):
            return float(value)
    raise _wrong(what, "a number of seconds", value)


def in_order(values: Any, what: str) -> list[Any]:
    """Return the values as a list. Refuse a set or a mapping, whose order means nothing."""
    if not isinstance(values, Set | Mapping):
        with suppress(TypeError):
            return list(values)
    raise _wrong(what, "text or a list", values)


def names(values: Any) -> list[str]:
    """Return one name, or several, as a list of strings."""
    several = isinstance(values, Iterable) and not isinstance(values, str)
    return [str(value) for value in (values if several else [values])]


def _wrong(what: str, wanted: str, value: object) -> InputError:
    return InputError(f"{what} must be {wanted}, not {printable(repr(value), 40)}.")

"""Loads the classes of games from someone's file or an installed package."""

import inspect
import linecache
import re
import sys
import zlib
from collections.abc import Callable, Mapping
from functools import lru_cache
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType
from typing import Any

from solvers.disk.files import read_bytes
from solvers.english import listed
from solvers.errors import printable
from solvers.games.faults import (
    FAULTS,
    MODULE_PREFIX,
    GameError,
    blame,
    fault,
    time_limit,
    what_happened,
)
from solvers.games.rules import AnyGame, Game

NAME = re.compile(r"[a-z][a-z0-9_-]{0,39}")
IMPORT_SECONDS = 10
_MOST_MEGABYTES = 1
_loaded: set[type[AnyGame]] = set()


def is_loaded(kind: type[AnyGame]) -> bool:
    return kind in _loaded


def read_source(path: Path) -> str:
    """Read a file as Python itself would."""
    try:
        return decode_source(read_bytes(path, _MOST_MEGABYTES))
    except (SyntaxError, UnicodeError, LookupError) as error:
        raise GameError(f"{path} cannot be read as Python: {error}. Save it as UTF-8.") from error


def games_in(path: Path) -> list[type[AnyGame]]:
    """Return the games in a file, which is run again only if it has changed."""
    if isinstance(found := _games_or_error(str(path), read_source(path)), GameError):
        raise GameError(str(found))
    return found


@lru_cache(maxsize=256)
def _games_or_error(file: str, source: str) -> list[type[AnyGame]] | GameError:
    """Run a file once for each source. A failure is cached too, since it may have taken long."""
    try:
        return games_in_source(file, source, file)
    except GameError as error:
        return error


def games_in_source(file: str, source: str, place: str) -> list[type[AnyGame]]:
    """Run a file's source, and return its games.

    Messages name the `file`, and the source itself is told that it is at `place`.
    """
    checksum = zlib.crc32(f"{file}{source}".encode(errors="replace"))
    module = ModuleType(f"{MODULE_PREFIX}{checksum:08x}")
    module.__file__ = place
    sys.modules[module.__name__] = module
    for name in (file, place):
        linecache.cache[name] = len(source), None, source.splitlines(keepends=True), name
    load_guarded(file, lambda: exec(compile(source, file, "exec", dont_inherit=True), vars(module)))
    own = [
        kind
        for kind in dict.fromkeys(filter(inspect.isclass, vars(module).values()))
        if issubclass(kind, Game) and kind.__module__ == module.__name__
    ]
    if not own:
        raise GameError(f"{file} has no game in it: no class that starts from Game or Puzzle.")
    named = [kind for kind in own if "name" in vars(kind)]
    return [accept_class(kind) for kind in named or own[-1:]]


def load_guarded(origin: str, load: Callable[[], Any]) -> Any:
    """Call `load` under a time limit, and turn any failure into a `GameError`."""
    try:
        with time_limit(IMPORT_SECONDS):
            return load()
    except SyntaxError as error:
        line = f", line {error.lineno}" if error.lineno else ""
        near = f": {printable(error.text.strip(), 60)}" if error.text else ""
        raise GameError(
            f"{error.filename or origin}{line}: syntax error, {error.msg}{near}"
        ) from error
    except FAULTS as error:
        raise blame(error) or GameError(f"{origin} {what_happened(error)}.") from error


def accept_class(kind: type[AnyGame]) -> type[AnyGame]:
    """Check that a class has a name, its rules and sound defaults, and note it as loaded."""
    name = getattr(kind, "name", None)
    if not (isinstance(name, str) and NAME.fullmatch(name)):
        example = 'such as name = "squares"'
        raise fault(kind, "name", f"a game needs a name of small letters and digits, {example}")
    if missing := sorted(kind.__abstractmethods__):
        raise fault(kind, "", f"{kind.__name__} needs {listed(f'{rule}()' for rule in missing)}")
    if not (isinstance(kind.defaults, Mapping) and all(isinstance(k, str) for k in kind.defaults)):
        raise fault(kind, "defaults", 'defaults must be a dict, such as {"size": "3"}')
    _loaded.add(kind)
    return kind

"""From someone's file, or an installed package, to the classes of its games."""

import inspect
import linecache
import re
import sys
import zlib
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any

from solvers.disk.files import read_text
from solvers.english import listed
from solvers.errors import printable
from solvers.games.faults import FAULTS, LOADED, GameError, blame, fault, patience, what_happened
from solvers.games.rules import AnyGame, Game

NAME = re.compile(r"[a-z][a-z0-9_-]{0,39}")
IMPORT_SECONDS = 10
_MOST_MEGABYTES = 1
_loaded: set[type[AnyGame]] = set()


def is_loaded(kind: type[AnyGame]) -> bool:
    return kind in _loaded


def read_source(path: Path) -> str:
    return read_text(path, _MOST_MEGABYTES).replace("\r\n", "\n").replace("\r", "\n")


def games_in(path: Path) -> list[type[AnyGame]]:
    """The file is run again only if it has changed."""
    if isinstance(found := _run(str(path), read_source(path)), GameError):
        raise GameError(str(found))
    return found


@lru_cache(maxsize=256)
def _run(file: str, source: str) -> list[type[AnyGame]] | GameError:
    """A failure is remembered too, since it may have taken long."""
    module = ModuleType(f"{LOADED}{zlib.crc32(f'{file}{source}'.encode(errors='replace')):08x}")
    # What it prints must not end up among a command's JSON.
    vars(module).update(__file__=file, print=partial(print, file=sys.stderr))
    sys.modules[module.__name__] = module
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
    try:
        guarded(file, lambda: exec(compile(source, file, "exec", dont_inherit=True), vars(module)))
        own = [
            kind
            for kind in dict.fromkeys(filter(inspect.isclass, vars(module).values()))
            if issubclass(kind, Game) and kind.__module__ == module.__name__
        ]
        if not own:
            raise GameError(f"{file} has no game in it: no class that starts from Game or Puzzle.")
        return [complete(kind) for kind in [k for k in own if "name" in vars(k)] or own[-1:]]
    except GameError as error:
        return error


def guarded(origin: str, load: Callable[[], Any]) -> Any:
    try:
        with patience(IMPORT_SECONDS):
            return load()
    except SyntaxError as error:
        line = f", line {error.lineno}" if error.lineno else ""
        near = f": {printable(error.text.strip(), 60)}" if error.text else ""
        raise GameError(
            f"{error.filename or origin}{line}: syntax error, {error.msg}{near}"
        ) from error
    except FAULTS as error:
        raise blame(error) or GameError(f"{origin} {what_happened(error)}.") from error


def complete(kind: type[AnyGame]) -> type[AnyGame]:
    name = getattr(kind, "name", None)
    if not (isinstance(name, str) and NAME.fullmatch(name)):
        example = 'such as name = "squares"'
        raise fault(kind, "name", f"a game needs a name of small letters and digits, {example}")
    if missing := sorted(kind.__abstractmethods__):
        raise fault(kind, "", f"{kind.__name__} needs {listed(f'{rule}()' for rule in missing)}")
    _loaded.add(kind)
    return kind

"""Keeping what someone's game prints out of a command's output and off the app's screen."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from threading import get_ident
from typing import IO, Any, TextIO, cast

from solvers.games.faults import outermost_game_frame


@contextmanager
def games_muffled() -> Iterator[None]:
    """Drop whatever a game's code writes to stdout or stderr, while this context lasts."""
    out, err = (cast(TextIO, _Muffled(stream)) for stream in (sys.stdout, sys.stderr))
    with redirect_stdout(out), redirect_stderr(err):
        yield


class _Muffled:
    """A wrapper for a stream, which drops a write if a game's code is among its callers."""

    def __init__(self, stream: IO[Any]) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._stream, name)
        return _Muffled(found) if name == "buffer" else found

    def write(self, data: Any) -> int:
        return len(data) if outermost_game_frame(get_ident()) else self._stream.write(data)

    def writelines(self, lines: Iterable[Any]) -> None:
        for line in lines:
            self.write(line)

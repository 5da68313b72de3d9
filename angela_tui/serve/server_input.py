"""The pipe by which the server speaks to one of its processes."""

import os
from collections.abc import Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue

from solvers.threads import in_background

_STANDARD_INPUT = 0
_TICK = 0.05


class ServerInput:
    """A reader that takes the pipe away from standard input, and reads it in its own thread.

    On Windows, a thread that waits on standard input freezes any other that loads numpy's
    libraries, since they look at that handle as they start.
    """

    def __init__(self) -> None:
        self._pipe = os.dup(_STANDARD_INPUT)
        nothing = os.open(os.devnull, os.O_RDONLY)
        os.dup2(nothing, _STANDARD_INPUT)
        os.close(nothing)
        self._chunks: SimpleQueue[bytes | None] = SimpleQueue()
        self.ended = in_background(self._read)
        """Done once the server has closed its end, as it does when it is killed."""

    def __iter__(self) -> Iterator[bytes]:
        """Yield what arrives, and b"" at each pause, by which Esc is told from an arrow's start."""
        while True:
            try:
                chunk = self._chunks.get(timeout=_TICK)
            except Empty:
                chunk = b""
            if chunk is None:
                return
            yield chunk

    def close(self) -> None:
        self._chunks.put(None)

    def _read(self) -> None:
        with suppress(OSError):
            while chunk := os.read(self._pipe, 4096):
                self._chunks.put(chunk)
        self.close()

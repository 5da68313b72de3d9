"""A pair's link to their teacher, by way of the class's file."""

from collections.abc import Callable
from contextlib import suppress

from angela_tui.storage.classes import ClassFile, Pair, Progress
from angela_tui.storage.database import StorageError

LOCKED = "Your teacher has not unlocked that yet."


class Link:
    def __init__(self, file: ClassFile, pair: Pair, hand_over: Callable[[], object]) -> None:
        """`hand_over` takes their browser to the page where another pair can give their names."""
        self._file, self.pair, self.hand_over = file, pair, hand_over
        self.school_class = file.read()
        self.is_removed = False
        self._unsent: Progress | None = None

    def report(self, progress: Progress) -> None:
        """Have the teacher told of this at the next exchange, so that no key waits for the disk."""
        self._unsent = progress

    def exchange(self, warn: Callable[[str], object]) -> bool:
        """Send any report, and hear what the teacher has decided. Return whether it is new."""
        before = self.school_class, self.pair.name, self.is_removed
        self._send(warn)
        with suppress(StorageError):  # What was last heard still stands.
            self.school_class, latest = self._file.read_with(self.pair)
            self.pair, self.is_removed = latest or self.pair, latest is None
        return before != (self.school_class, self.pair.name, self.is_removed)

    def leave(self, warn: Callable[[str], object]) -> None:
        self._send(warn)
        with suppress(StorageError):
            self._file.mark_away(self.pair)

    def _send(self, warn: Callable[[str], object]) -> None:
        try:
            if self._unsent:
                self._file.report(self.pair, self._unsent)
                self._unsent = None
        except StorageError as error:
            warn(f"{error} Your teacher cannot see your games just now.")

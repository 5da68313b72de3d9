"""The file of attempts, in which every game in hand is kept after every move."""

import hashlib
import time
from collections.abc import Callable
from copy import deepcopy
from typing import TypeVar, cast

from angela_tui.storage.attempt import AnyAttempt, Attempt
from angela_tui.storage.checked_rows import checked_tables, put_row, read_each_row, read_row
from angela_tui.storage.database import Database, StorageError
from angela_tui.storage.earlier_attempts import earlier_attempts
from angela_tui.storage.settings import Settings
from solvers.disk.folders import data_folder

Kind = TypeVar("Kind", bound=Attempt)

_SCHEMA = cast(type[Attempt], AnyAttempt)


class Attempts:
    """Trouble with the file goes to `warn`, and an attempt then lasts until quitting."""

    def __init__(self, warn: Callable[[str], object], saving: bool = True) -> None:
        self._warn, self._saving = warn, saving
        self._database = Database(data_folder() / "attempts.db", checked_tables("attempt"))
        self._unwritten: dict[int, Attempt] = {}

    def newest_first(self, kind: type[Kind]) -> list[Kind]:
        written = (
            read_each_row(self._database, "attempt", _SCHEMA, self._warn) if self._saving else []
        )
        found = {_number(each): each for each in written} | deepcopy(self._unwritten)
        of_kind = [each for each in found.values() if isinstance(each, kind)]
        return sorted(of_kind, key=lambda each: -each.played_at)

    def find(self, kind: type[Kind], subject: str = "") -> Kind | None:
        return next((each for each in self.newest_first(kind) if each.subject == subject), None)

    def to_continue(self) -> list[Attempt]:
        """List what Home could offer to continue, the last played first."""
        played = (each for each in self.newest_first(Attempt) if each.played_at)
        return [each for each in played if each.HAS_SEQUEL or not each.over]

    def keep(self, attempt: Attempt, is_new: bool = True, played_at: float | None = None) -> bool:
        """Store an attempt, as played now unless a time is given. Return False if that fails.

        Only one that `is_new` takes the place of another, so a stale window undoes nothing. If
        another window has had help with this very attempt, so has this one.
        """
        number = _number(attempt)
        attempt.played_at = time.time() if played_at is None else played_at
        if is_new or self._unwritten.get(number, attempt).id == attempt.id:
            self._unwritten[number] = attempt
        if not self._saving:
            return False
        try:
            with self._database.writing() as file:
                stored = read_row(file, "attempt", number, _SCHEMA) or attempt
                if stored.id == attempt.id:
                    attempt.aided |= stored.aided
                if stored.id == attempt.id or is_new:
                    put_row(file, "attempt", number, attempt)
        except StorageError as error:
            self._warn(f"{error} Play goes on, but this game will not be here when you come back.")
            return False
        self._unwritten.pop(number, None)
        return True

    def forget(self, *attempts: Attempt) -> None:
        numbers = [(_number(attempt),) for attempt in attempts]
        for (number,) in numbers:
            self._unwritten.pop(number, None)
        try:
            if self._saving and numbers:
                with self._database.writing() as file:
                    file.executemany("DELETE FROM attempt WHERE number = ?", numbers)
        except StorageError as error:
            self._warn(str(error))

    def take_over_from(self, settings: Settings) -> None:
        """Move in the games that earlier releases kept among the settings."""
        for name, attempt in earlier_attempts(dict(settings.values)) if self._saving else ():
            if attempt is None or self.keep(attempt, played_at=attempt.played_at):
                settings.forget(name)


def _number(attempt: Attempt) -> int:
    """Make the number of an attempt's row, from its kind and subject."""
    name = f"{attempt.__struct_config__.tag} {attempt.subject}"
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:7])

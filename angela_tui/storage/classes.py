"""A school class on disk: its game, what its teacher has decided, and how each pair is doing.

The server, every pair's process and the teacher's view share this one file, and nothing else.
"""

import hashlib
import re
import secrets
import shutil
import sqlite3
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, ClassVar

from filelock import FileLock
from msgspec import Struct, field
from msgspec.structs import replace

from angela_tui.storage.attempt import Count
from angela_tui.storage.checked_rows import (
    checked_tables,
    put_row,
    read_each_row,
    read_row,
    read_sound_rows,
)
from angela_tui.storage.database import Database, StorageError
from angela_tui.storage.locks import holding
from solvers.disk.files import cause_of
from solvers.disk.folders import data_folder
from solvers.english import listed
from solvers.errors import InputError, quoted
from solvers.matchbox.names import name_key, read_name

LONGEST_NAME, MOST_PAIRS = 24, 100
_GONE = "This class has been deleted, or its file is damaged."


class SchoolClass(Struct, frozen=True):
    name: str
    game: str
    is_paused: bool = False
    has_hints: bool = False
    hides_names: bool = False
    resumed_at: float = 0
    address: str = ""
    """Where pupils can reach it, while it is being served."""


class Progress(Struct, frozen=True):
    """What a pair has taught her by playing. Once they train her, it stands still."""

    games: Count = 0
    losses: Count = 0
    unbeatable_at: Count | None = None
    discarded: tuple[tuple[str, str], ...] = ()
    """Each counter in her jar, as its box and the position that it leads to."""
    to_go: Count = 0
    """The counters that could still lose her a game."""
    games_since_loss: Count = 0
    wins_missed: Count = 0
    """How many of those games the pair could have won."""
    has_trained: bool = False


class Pair(Struct, frozen=True):
    RESULTS: ClassVar = "name", "games", "losses", "discards", "unbeatable_at"

    number: int
    """Their place in the teacher's list, which stands in for a hidden name."""
    name: str
    progress: Progress = Progress()
    is_on_paper: bool = False
    is_here: bool = False
    """Whether they have the game open in a browser."""
    active_at: float = field(default_factory=time.time)
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    """Names their folder, and is what their browser remembers."""

    def results(self) -> dict[str, object]:
        """Return what is exported. On paper, each loss is taken to have cost her a counter."""
        progress = self.progress
        discards = progress.losses if self.is_on_paper else len(progress.discarded)
        values = self.name, progress.games, progress.losses, discards, progress.unbeatable_at
        return dict(zip(self.RESULTS, values, strict=True))


def read_pairs_name(text: str) -> str:
    return read_name(text, "A pair's name", LONGEST_NAME)


def is_same_pair(name: str, other: str) -> bool:
    """Say whether two names are the same people, in any order, case and way of saying "and"."""

    def people(text: str) -> list[str]:
        words = re.sub("[&+,]", " ", name_key(text)).split()
        return sorted(word for word in words if word != "and") or [name_key(text)]

    return people(name) == people(other)


class ClassFile:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._database = Database(folder / "class.db", checked_tables("class", "pair"))

    @classmethod
    def named(cls, name: str) -> "ClassFile":
        """Return the place for a class of this name. Its name is never part of a path."""
        key = name_key(read_name(name, "A class's name", LONGEST_NAME))
        return cls(_classes_folder() / hashlib.sha256(key.encode()).hexdigest()[:16])

    @classmethod
    def find(cls, name: str) -> "ClassFile":
        """Return the class of this name, or raise an `InputError` that lists the others."""
        if (file := cls.named(name)).look():
            return file
        others = filter(None, (cls(folder).look() for folder in _classes_folder().glob("*")))
        names = sorted(quoted(other.name) for other in others)
        way = (
            f"Choose {listed(names, 'or')}."
            if names
            else "Start one with: angela serve --class NAME"
        )
        raise InputError(f"There is no class called {quoted(name)}. {way}")

    # The class.

    def look(self) -> SchoolClass | None:
        """Return the class as it stands, or None if there is none."""
        with self._database.reading() as file:
            return read_row(file, "class", 0, SchoolClass) if file else None

    def read(self) -> SchoolClass:
        if found := self.look():
            return found
        raise StorageError(_GONE)

    def create(self, name: str, game: str) -> None:
        with self._database.writing() as file:
            put_row(file, "class", 0, SchoolClass(read_name(name), game))

    def change(self, **changes: Any) -> None:
        before = self.read()
        with self._database.writing() as file:
            put_row(file, "class", 0, replace(before, **changes))

    def serving(self) -> AbstractContextManager[None]:
        """Lock the class, so that no other server takes it and nobody deletes it meanwhile."""
        lock = FileLock(self.folder.with_suffix(".lock"), timeout=0)
        return holding(lock, "This class is being served. First stop its server, with Ctrl+C.")

    def delete(self) -> None:
        """Delete the class, with every pair's name and machine."""
        with self.serving():
            try:
                shutil.rmtree(self.folder)
            except OSError as error:
                raise StorageError(f"Cannot delete {self.folder}: {cause_of(error)}.") from error

    # Its pairs.

    def pairs(self, warn: Callable[[str], object]) -> list[Pair]:
        return read_each_row(self._database, "pair", Pair, warn)

    def read_with(self, pair: Pair) -> tuple[SchoolClass, Pair | None]:
        """Return the class, and a pair as they now stand, or None if they have been removed."""
        with self._database.reading() as file:
            if file and (school_class := read_row(file, "class", 0, SchoolClass)):
                return school_class, _latest(file, pair)
        raise StorageError(_GONE)

    def folder_of(self, pair: Pair) -> Path:
        return self.folder / "pairs" / pair.id

    def add(self, name: str, on_paper: Progress | None = None) -> Pair:
        self.read()  # Or writing would bring a deleted class half way back.
        with self._database.writing() as file:
            pairs = read_sound_rows(file, "pair", Pair)
            if len(pairs) >= MOST_PAIRS:
                raise InputError(f"This class has {MOST_PAIRS} pairs, and there can be no more.")
            (last,) = file.execute("SELECT MAX(number) FROM pair").fetchone()
            pair = Pair(
                (last or 0) + 1, _unused(name, pairs), on_paper or Progress(), bool(on_paper)
            )
            put_row(file, "pair", pair.number, pair)
        return pair

    def rename(self, pair: Pair, name: str) -> None:
        with self._database.writing() as file:
            others = [each for each in read_sound_rows(file, "pair", Pair) if each.id != pair.id]
            _update(file, pair, name=_unused(name, others))

    def report(self, pair: Pair, progress: Progress) -> None:
        with self._database.writing() as file:
            _update(file, pair, progress=progress, is_here=True, active_at=time.time())

    def mark_away(self, pair: Pair) -> None:
        with self._database.writing() as file:
            _update(file, pair, is_here=False)

    def remove(self, pair: Pair) -> None:
        with self._database.writing() as file:
            if _latest(file, pair):
                file.execute("DELETE FROM pair WHERE number = ?", [pair.number])


def _classes_folder() -> Path:
    return (data_folder() / "classes").absolute()


def _latest(file: sqlite3.Connection, pair: Pair) -> Pair | None:
    found = read_row(file, "pair", pair.number, Pair)
    return found if found and found.id == pair.id else None


def _update(file: sqlite3.Connection, pair: Pair, **changes: Any) -> None:
    """Change only these fields, since the teacher and the pair may both be changing the row."""
    if found := _latest(file, pair):
        put_row(file, "pair", pair.number, replace(found, **changes))


def _unused(name: str, others: list[Pair]) -> str:
    name = read_pairs_name(name)
    if any(is_same_pair(other.name, name) for other in others):
        raise InputError(f"Another pair is called {quoted(name)}. Add an initial.")
    return name

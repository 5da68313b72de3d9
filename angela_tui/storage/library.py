"""All the saved machines. A name is only ever data: files are named at random."""

import secrets
import unicodedata
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from itertools import count

from filelock import BaseFileLock, FileLock

from angela_tui.storage.database import DamageError, StorageError
from angela_tui.storage.files import reason
from angela_tui.storage.folders import data_folder
from angela_tui.storage.locks import InUseError, acquire, holding, lock_for
from angela_tui.storage.machine_file import Entry, MachineFile
from solvers.errors import InputError, quoted
from solvers.exact import Graph
from solvers.matchbox.life import Life
from solvers.matchbox.machine import Machine

LONGEST_NAME = 60
_JOINERS = "\u200c\u200d"  # Invisible, but some scripts cannot be spelled without them.


def read_name(text: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if not 1 <= len(name) <= LONGEST_NAME:
        raise InputError(f"A machine's name has 1 to {LONGEST_NAME} characters.")
    if not all(character.isprintable() or character in _JOINERS for character in name):
        raise InputError(f"The name {quoted(name)} has an unprintable character. Leave it out.")
    return name


class Library:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self.folder = data_folder() / "machines"
        self._warn = warn
        self._names_lock = FileLock(self.folder / "names.lock", timeout=10)
        self.unreadable: list[StorageError] = []
        """Why the last listing left any file out, other than damage."""

    def entries(self) -> list[Entry]:
        """The most recently used first."""
        entries, self.unreadable = [], []
        for path in self.folder.glob("*.db"):
            try:
                if head := MachineFile(path).head():
                    entries.append(Entry(path, head))
            except DamageError as error:
                self._warn(str(error))
            except StorageError as error:
                self.unreadable.append(error)
        return sorted(entries, key=lambda entry: -entry.head.saved_at)

    def look_up(self, name: str) -> Entry | None:
        wanted = read_name(name).casefold()
        found = next((e for e in self.entries() if e.head.name.casefold() == wanted), None)
        if found is None and self.unreadable:  # It may be the very one.
            raise self.unreadable[0]
        return found

    def find(self, name: str) -> Entry:
        if entry := self.look_up(name):
            return entry
        raise InputError(f"There is no machine called {quoted(name)}. Try: angela machines list")

    def open(self, entry: Entry, graph: Graph | None = None) -> "Saved":
        """Nobody else can change the machine until it is closed."""
        file, lock = MachineFile(entry.path), lock_for(entry.path)
        try:
            acquire(lock, entry.head.name)
        except InUseError:
            raise
        except StorageError as error:  # A read-only folder can still be played from.
            return Saved(self, entry.head.name, file.load(graph), refusal=error)
        try:
            return Saved(self, entry.head.name, file.load(graph), (file, lock))
        except BaseException:
            lock.release()
            raise

    def add(self, name: str, life: Life) -> "Saved":
        with self.naming():
            saved = Saved(self, self.unused(name), life)
            try:
                saved.save()
            except BaseException:
                saved.close()
                raise
        return saved

    def free_name(self, wanted: str) -> str:
        taken = {entry.head.name.casefold() for entry in self.entries()}
        numbered = (f"{wanted[: LONGEST_NAME - 6]} ({number})" for number in count(2))
        name = wanted[:LONGEST_NAME]
        while name.casefold() in taken:
            name = next(numbered)
        return name

    def rename(self, entry: Entry, name: str) -> None:
        with self.naming(), _holding(entry):
            MachineFile(entry.path).rename(self.unused(name, but=entry))

    def copy(self, entry: Entry, name: str) -> None:
        self.add(name, MachineFile(entry.path).load()).close()

    def reset(self, entry: Entry) -> None:
        with _holding(entry):
            old = MachineFile(entry.path).load()
            fresh = Life(Machine(old.graph, old.machine.rule), old.training)
            MachineFile(entry.path).save(entry.head.name, fresh)

    def delete(self, entry: Entry) -> None:
        with _holding(entry):
            try:
                entry.path.unlink(missing_ok=True)
            except OSError as error:
                raise StorageError(f"Cannot delete {entry.path}: {reason(error)}.") from error
        with suppress(OSError):
            entry.path.with_suffix(".lock").unlink()

    def naming(self) -> AbstractContextManager[None]:
        """While this lasts, no other process can take a name."""
        return holding(self._names_lock, "list")

    def unused(self, name: str, but: Entry | None = None) -> str:
        name = read_name(name)
        for entry in self.entries():
            if entry.head.name.casefold() == name.casefold() and entry != but:
                raise InputError(
                    f"A machine is already called {quoted(name)}. Choose another name."
                )
        return name


class Saved:
    """An open machine. A new one takes a file, and a free name like its own, at its first save."""

    def __init__(
        self,
        library: Library,
        name: str,
        life: Life,
        held: tuple[MachineFile, BaseFileLock] | None = None,
        refusal: StorageError | None = None,
    ) -> None:
        self.name, self.life = name, life
        self._library, self._held, self._refusal = library, held, refusal

    def save(self, stopped: str = "") -> None:
        if self._refusal:
            raise StorageError(str(self._refusal))
        if self._held:
            self._held[0].save(self.name, self.life, stopped)
            return
        with self._library.naming():
            self.name = self._library.free_name(self.name)
            path = self._library.folder / f"{secrets.token_hex(8)}.db"
            acquire(lock := lock_for(path), self.name)
            self._held = (MachineFile(path), lock)
            self.save(stopped)

    def sibling(self, name: str, life: Life) -> "Saved":
        return Saved(self._library, name, life)

    def close(self) -> None:
        self._refusal = StorageError(f"The machine {quoted(self.name)} has been closed.")
        if self._held:
            self._held[1].release()


def _holding(entry: Entry) -> AbstractContextManager[None]:
    return holding(lock_for(entry.path), entry.head.name)

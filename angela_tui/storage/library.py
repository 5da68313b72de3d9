"""All the saved machines. A name is only ever data: files are named at random."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from itertools import chain, count
from pathlib import Path

from filelock import BaseFileLock, FileLock

from angela_tui.storage.attempt import MachineAttempt
from angela_tui.storage.attempts import Attempts
from angela_tui.storage.database import DamageError, StorageError
from angela_tui.storage.locks import InUseError, acquire, holding, in_use, lock_for
from angela_tui.storage.machine_file import Entry, MachineFile, Summary
from solvers.disk.files import cause_of
from solvers.disk.folders import data_folder
from solvers.errors import InputError, quoted
from solvers.exact import Graph, unfold
from solvers.matchbox.learning_rules import read_rule
from solvers.matchbox.life import Life
from solvers.matchbox.machine import Machine
from solvers.matchbox.names import made_up_name, name_key, read_name


class Library:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self.folder = data_folder() / "machines"
        self._warn = warn
        self._names_lock = FileLock(self.folder / "names.lock", timeout=10)
        self.unreadable: list[StorageError] = []
        """Why the last listing left any file out, other than damage."""

    def entries(self) -> list[Entry]:
        """List the saved machines, the most recently used first."""
        entries, self.unreadable = [], []
        for path in self._files():
            try:
                if summary := MachineFile(path).summary():
                    entries.append(Entry(path, summary))
            except DamageError as error:
                self._warn(str(error))
            except StorageError as error:
                self.unreadable.append(error)
        return sorted(entries, key=lambda entry: -entry.summary.saved_at)

    def _files(self) -> list[Path]:
        """List the machines' files. `glob` would call a folder that cannot be read empty."""
        try:
            return [path for path in self.folder.iterdir() if path.suffix == ".db"]
        except FileNotFoundError:
            return []
        except OSError as error:
            self.unreadable.append(StorageError(f"Cannot read {self.folder}: {cause_of(error)}."))
            return []

    def look_up(self, name: str) -> Entry | None:
        """Return the machine of this name, if any. Of several, prefer the one spaced as asked."""
        namesakes = self._entries_named(read_name(name))
        if not namesakes and self.unreadable:  # It may be the very one.
            raise self.unreadable[0]
        exact = (entry for entry in namesakes if entry.summary.name.casefold() == name.casefold())
        return next(chain(exact, namesakes), None)

    def find(self, name: str) -> Entry:
        """Return the machine of this name, or raise `InputError`."""
        if entry := self.look_up(name):
            return entry
        raise InputError(f"There is no machine called {quoted(name)}. Try: angela machines list")

    def open(self, entry: Entry, graph: Graph | None = None) -> "OpenMachine":
        """Load a machine and lock her, so that no other process changes her until she is closed."""
        file, lock, refusal = MachineFile(entry.path), lock_for(entry.path), None
        try:
            acquire(lock, in_use(entry.summary.name))
        except InUseError:
            raise
        except StorageError as error:  # A read-only folder can still be played from.
            refusal = error
        try:
            life = file.load(graph)
        except BaseException:
            lock.release()
            raise
        return OpenMachine(self, file.loaded.name, life, (file, lock), refusal)

    def add(self, name: str, life: Life, used_at: float | None = None) -> "OpenMachine":
        with self.naming():
            saved = OpenMachine(self, self.unused(name), life)
            try:
                saved.save(used_at=used_at)
            except BaseException:
                saved.close()
                raise
        return saved

    def free_name(self, wanted: str) -> str:
        """Return the wanted name, with a number after it if it is taken."""
        taken = {name_key(entry.summary.name) for entry in self.entries()}
        endings = chain([""], (f" ({number})" for number in count(2)))
        names = (made_up_name(wanted, ending) for ending in endings)
        return next(name for name in names if name_key(name) not in taken)

    def rename(self, entry: Entry, name: str) -> None:
        with self.naming(), _locked(entry):
            if not MachineFile(entry.path).rename(self.unused(name, but=entry.path)):
                raise StorageError("That machine has been deleted.")

    def copy(self, entry: Entry, name: str) -> None:
        """Copy her. The copy is listed just after her, so that her game still opens with her."""
        self.add(name, entry.load(), entry.summary.saved_at - 0.001).close()

    def reset(self, entry: Entry) -> None:
        with _locked(entry):
            graph, summary = unfold(entry.summary.read_game()), entry.summary
            fresh = Life(
                Machine(graph, read_rule(summary.rule, graph.game)), summary.training.read(graph)
            )
            MachineFile(entry.path).save(summary.name, fresh, used_at=summary.saved_at)
        self._forget_attempts(entry)

    def delete(self, entry: Entry) -> None:
        with _locked(entry):
            try:
                entry.path.unlink(missing_ok=True)
            except OSError as error:
                raise StorageError(f"Cannot delete {entry.path}: {cause_of(error)}.") from error
        with suppress(OSError):
            entry.path.with_suffix(".lock").unlink()
        self._forget_attempts(entry)

    def games_waiting(self) -> set[str]:
        """Return the names of the files whose machines have a game waiting, without suffixes."""
        attempts = Attempts(self._warn).newest_first(MachineAttempt)
        return {each.machine for each in attempts if each.is_waiting}

    def _forget_attempts(self, entry: Entry) -> None:
        attempts = Attempts(self._warn)
        hers = attempts.newest_first(MachineAttempt)
        attempts.forget(*(each for each in hers if each.machine == entry.path.stem))

    def naming(self) -> AbstractContextManager[None]:
        """Lock the list of names, so that no other process can take one meanwhile."""
        return holding(
            self._names_lock, "The list of machines is in use by another Angela. Try again."
        )

    def unused(self, name: str, but: Path | None = None) -> str:
        """Return the name tidied. Raise if a machine has it, other than the one in file `but`."""
        name = read_name(name)
        if any(entry.path != but for entry in self._entries_named(name)):
            raise InputError(f"A machine is already called {quoted(name)}. Choose another name.")
        return name

    def _entries_named(self, name: str) -> list[Entry]:
        return [entry for entry in self.entries() if name_key(entry.summary.name) == name_key(name)]


class OpenMachine:
    """An open machine. A new one takes a file, and a free name like its own, at its first save."""

    def __init__(
        self,
        library: Library,
        name: str,
        life: Life,
        held: tuple[MachineFile, BaseFileLock] | None = None,
        refusal: StorageError | None = None,
    ) -> None:
        self.name, self.life = name if held else made_up_name(name), life
        self.path = held[0].path if held else library.folder / f"{secrets.token_hex(8)}.db"
        self._library, self._held, self._refusal = library, held, refusal

    @property
    def is_stored(self) -> bool:
        return self._held is not None

    def save(self, stopped: str = "", used_at: float | None = None) -> None:
        """Save her, as used just now unless another time is given."""
        if self._refusal:
            raise StorageError(str(self._refusal))
        if self._held:
            self._held[0].save(self.name, self.life, stopped, used_at)
            return
        with self._library.naming():
            name, file = self._library.free_name(self.name), MachineFile(self.path)
            acquire(lock := lock_for(self.path), in_use(name))
            try:
                file.save(name, self.life, stopped, used_at)
            except BaseException:  # By the next try, her name may have been taken.
                lock.release()
                _remove_if_empty(self.path)
                raise
            self.name, self._held = name, (file, lock)

    def rename(self, name: str) -> None:
        with self._library.naming():
            name = self._library.unused(name, but=self.path)
            MachineFile(self.path).rename(name)
        self.name = name

    def entry(self) -> Entry:
        """Return an entry for her as she is in memory, which may be ahead of her file."""
        return Entry(self.path, Summary.of(self.name, self.life), unsaved=self.life)

    def sibling(self, name: str, life: Life) -> "OpenMachine":
        """Return a new, unsaved machine in the same library."""
        return OpenMachine(self._library, name, life)

    def close(self) -> None:
        self._refusal = StorageError(f"The machine {quoted(self.name)} has been closed.")
        if self._held:
            self._held[1].release()


@contextmanager
def _locked(entry: Entry) -> Iterator[None]:
    """Lock a machine, and refuse if she has been renamed since her entry was read."""
    with holding(lock_for(entry.path), in_use(entry.summary.name)):
        summary = MachineFile(entry.path).summary()
        if summary and summary.name != entry.summary.name:
            raise StorageError(
                f"{quoted(entry.summary.name)} has just been renamed {quoted(summary.name)}, "
                "so nothing was changed."
            )
        yield


def _remove_if_empty(path: Path) -> None:
    """Delete the empty file that SQLite makes before it finds that the disk is full."""
    with suppress(OSError):
        if not path.stat().st_size:
            path.unlink()
            path.with_suffix(".lock").unlink()

"""The Backwords tables, read or built in the background while the app is in use."""

from concurrent.futures import Future
from functools import partial

from angela_tui.glyphs import Span
from solvers.backwords import Table
from solvers.threads import in_background

LENGTH = 9


class TableLoader:
    def __init__(self) -> None:
        self.levels: tuple[int, ...] = ()
        """The words found at each distance so far, while the nine-letter table is being built."""
        self.share = 0.0
        self._jobs: dict[int, Future[Table]] = {}

    def job(self, length: int = LENGTH) -> Future[Table]:
        if length not in self._jobs:
            self._jobs[length] = in_background(partial(self._load, length))
        return self._jobs[length]

    def table_of(self, length: int) -> Table | None:
        return self.job(length).result() if self.job(length).done() else None

    @property
    def table(self) -> Table | None:
        """Looking does not start the work, which must wait for the first frame."""
        return self.table_of(LENGTH) if LENGTH in self._jobs else None

    def state(self) -> Span:
        if self.table:
            return "ready", "good"
        return f"building {self.share:.0%}" if self.levels else "preparing…", "accent"

    def _load(self, length: int) -> Table:
        from angela_tui.storage.tables import load_table

        return load_table(length, self._report if length == LENGTH else None)

    def _report(self, levels: tuple[int, ...], share: float) -> None:
        self.levels, self.share = levels, share

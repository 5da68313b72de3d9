"""The Backwords tables, read or built in the background while the app is in use."""

import os
from concurrent.futures import Future
from functools import partial

from angela_tui.style.glyphs import Span
from solvers.backwords import Table
from solvers.threads import in_background

LENGTH = 9


class TableLoader:
    def __init__(self) -> None:
        self.levels: tuple[int, ...] = ()
        """The words found at each distance so far, while the nine-letter table is being built."""
        self.share = 0.0
        self._is_missing = False
        self._jobs: dict[int, Future[Table]] = {}

    def job(self, length: int = LENGTH) -> Future[Table]:
        """Return the job that reads or builds a table, starting it if need be."""
        if length not in self._jobs:
            self._jobs[length] = in_background(partial(self._load, length))
        return self._jobs[length]

    @property
    def table(self) -> Table | None:
        """The nine-letter table, if it is ready. Looking does not start the work."""
        job = self._jobs.get(LENGTH)
        return job.result() if job and job.done() else None

    @property
    def is_building(self) -> bool:
        """Whether the nine-letter table is being built, and not just read, which is quick."""
        return (self._is_missing or bool(self.levels)) and not self.table

    def state(self) -> Span:
        if self.table:
            return "ready", "good"
        return f"building {self.share:.0%}" if self.levels else "preparing…", "accent"

    def _load(self, length: int) -> Table:
        from angela_tui.storage.tables import load_table, table_path

        self._is_missing |= length == LENGTH and not os.access(table_path(length), os.R_OK)
        return load_table(length, self._report if length == LENGTH else None)

    def _report(self, levels: tuple[int, ...], share: float) -> None:
        self.levels, self.share = levels, share

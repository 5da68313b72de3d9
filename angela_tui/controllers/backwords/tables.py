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
        if length not in self._jobs:
            self._jobs[length] = in_background(partial(self._load, length))
        return self._jobs[length]

    @property
    def table(self) -> Table | None:
        """Looking does not start the work, which must wait for the first frame."""
        job = self._jobs.get(LENGTH)
        return job.result() if job and job.done() else None

    @property
    def is_building(self) -> bool:
        """As opposed to being read, which takes no time worth a word."""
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

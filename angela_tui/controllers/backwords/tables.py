"""The Backwords tables, read or built in the background while the app is in use."""

from concurrent.futures import Future
from functools import partial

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
        """Return the job that reads or builds a table, starting it if need be."""
        if length not in self._jobs:
            self._jobs[length] = in_background(partial(self._load, length))
        return self._jobs[length]

    @property
    def table(self) -> Table | None:
        """The nine-letter table, if it is ready. Looking does not start the work."""
        job = self._jobs.get(LENGTH)
        return job.result() if job and job.done() else None

    def state(self) -> str:
        """Say how far the nine-letter table has got, while it is not ready."""
        return f"building {self.share:.0%}" if self.levels else "preparing…"

    def _load(self, length: int) -> Table:
        from angela_tui.storage.tables import load_table

        return load_table(length, self._report if length == LENGTH else None)

    def _report(self, levels: tuple[int, ...], share: float) -> None:
        self.levels, self.share = levels, share

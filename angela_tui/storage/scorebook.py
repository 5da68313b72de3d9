"""The player's own record. Results are only ever added, so two Angelas can share it."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import NamedTuple

import msgspec

from angela_tui.storage.checked_rows import checked, checked_tables, put_row, read_rows
from angela_tui.storage.database import DamageError, Database, StorageError
from solvers.disk.folders import data_folder
from solvers.games import Outcome

GAME, PUZZLE, FIND_THE_WIN, TEACH_HER = "game", "puzzle", "find the win", "teach her"
WORD, DAILY_WORD = "backwords", "word of the day"


class Result(msgspec.Struct, frozen=True):
    contest: str
    game: str
    """Results with the same contest and game are compared."""
    title: str
    outcome: Outcome
    """The player's. A word is a win if it is solved at par, and otherwise a draw."""
    aided: bool
    count: int = 0
    """Moves or games, where fewer is better."""
    par: int | None = None


class Scores(NamedTuple):
    """The results of one contest at one game, oldest first."""

    results: Sequence[Result]

    def only(self, aided: bool) -> "Scores":
        return Scores([result for result in self.results if result.aided == aided])

    def ending_in(self, outcome: Outcome) -> int:
        return sum(result.outcome is outcome for result in self.results)

    def current_wins(self) -> Sequence[Result]:
        """Return the wins in a row up to now, with help or without."""
        return self._runs(with_help=True)[-1]

    def streak(self, with_help: bool = False) -> int:
        """Count the latest unaided wins in a row, or `with_help`, those of a run that had any."""
        return self._streak_lengths(with_help)[-1]

    def best_streak(self, with_help: bool = False) -> int:
        return max(self._streak_lengths(with_help))

    def days_in_a_row(self, today: date) -> tuple[int, int]:
        """Count the days in a row, now and at best. Titles are dates; today's may be to come."""
        ending_on: dict[int, int] = {}
        for day in sorted(date.fromisoformat(each.title).toordinal() for each in self.results):
            ending_on[day] = ending_on.get(day - 1, 0) + 1
        now = ending_on.get(today.toordinal()) or ending_on.get(today.toordinal() - 1, 0)
        return now, max(ending_on.values(), default=0)

    def fewest(self) -> int | None:
        return min((result.count for result in self.results), default=None)

    def _runs(self, with_help: bool) -> list[list[Result]]:
        """Split the results into runs of wins. Help ends a run too, unless `with_help`."""
        runs: list[list[Result]] = [[]]
        for result in self.results:
            if result.outcome is Outcome.WIN and (with_help or not result.aided):
                runs[-1].append(result)
            else:
                runs.append([])
        return runs

    def _streak_lengths(self, with_help: bool) -> list[int]:
        runs = self._runs(with_help)
        return [len(run) if any(win.aided for win in run) == with_help else 0 for run in runs]


class Scorebook:
    """The file of results. Trouble goes to `warn`, and a failed write is tried again later."""

    def __init__(self, warn: Callable[[str], object], saving: bool = True) -> None:
        self._warn, self._saving = warn, saving
        self._database = Database(data_folder() / "record.db", checked_tables("result"))
        self._unwritten: list[Result] = []

    def add(self, result: Result) -> None:
        self._unwritten.append(result)
        self.save()

    def save(self) -> None:
        if not (self._saving and self._unwritten):
            return
        try:
            with self._database.writing() as file:
                (last,) = file.execute("SELECT coalesce(max(number), 0) FROM result").fetchone()
                for number, result in enumerate(self._unwritten, last + 1):
                    put_row(file, "result", number, result)
            self._unwritten.clear()
        except DamageError as error:
            self._warn(f"{error} Your record starts again.")
        except StorageError as error:
            self._warn(f"{error} Play goes on, but your record is not being saved.")

    def scores(self, contest: str, game: str) -> Scores:
        return self.all_scores().get((contest, game), Scores([]))

    def all_scores(self) -> dict[tuple[str, str], Scores]:
        """Return all the results, by contest and game."""
        found: dict[tuple[str, str], list[Result]] = {}
        for result in (*self._read_results(), *self._unwritten):
            found.setdefault((result.contest, result.game), []).append(result)
        return {name: Scores(results) for name, results in found.items()}

    def reset(self) -> None:
        if self._saving and self._database.exists():
            with self._database.writing() as file:
                file.execute("DELETE FROM result")
        self._unwritten.clear()

    def _read_results(self) -> Iterable[Result]:
        if not self._saving:
            return []
        try:
            with checked(self._database), self._database.reading() as file:
                rows = read_rows(file, "result") if file else []
                return [msgspec.json.decode(text, type=Result) for text, _ in rows]
        except StorageError as error:
            self._warn(str(error))
            return []

"""The player's own record. Results are only ever added, so two Angelas can share it."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

import msgspec

from angela_tui.storage.checked_rows import checked_tables, put_row, read_each_row
from angela_tui.storage.database import DamageError, Database, StorageError
from solvers.disk.folders import data_folder
from solvers.games import Outcome

GAME, PUZZLE, FIND_THE_WIN, TEACH_HER = "game", "puzzle", "find the win", "teach her"
WORD, DAILY_WORD, HARD_WORD = "backwords", "word of the day", "four spares"
VERSION = 2


class Result(msgspec.Struct, frozen=True):
    contest: str
    game: str
    """Results with the same contest and game are compared."""
    title: str
    outcome: Outcome
    """The player's. A word is a win if it is solved at par, and otherwise a draw."""
    aided: bool = False
    count: int = 0
    """Moves or games, where fewer is better."""
    par: int | None = None
    attempt: str = ""
    """The ID of the attempt that it came from. Version 1 has neither this nor the marks."""
    marks: str = ""
    """For a word of the day, a + for each flip on a shortest way, and an x for any other."""
    is_late: bool = False
    """Whether a word of the day was played on a later day."""

    def __post_init__(self) -> None:
        if self.contest == DAILY_WORD:
            date.fromisoformat(self.title)

    @property
    def occasion(self) -> tuple[str, str] | None:
        """What can be scored only once, if that is known: its attempt, or its day."""
        once = self.title if self.contest == DAILY_WORD else self.attempt
        return (self.contest, once) if once else None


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
        """Count the latest wins in a row. Help ends a streak, unless it is one `with_help`."""
        return len(self._runs(with_help)[-1])

    def best_streak(self, with_help: bool = False) -> int:
        return max(map(len, self._runs(with_help)))

    def days_in_a_row(self, today: date) -> tuple[int, int]:
        """Count the days in a row played on time, now and at best. Today's may be yet to come."""
        ending_on: dict[int, int] = {}
        days = (date.fromisoformat(each.title) for each in self.results if not each.is_late)
        for day in sorted(map(date.toordinal, days)):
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


class Scorebook:
    """The file of results. Trouble goes to `warn`, and a failed write is tried again later."""

    def __init__(self, warn: Callable[[str], object], saving: bool = True) -> None:
        self._warn, self._saving = warn, saving
        self._database = Database(data_folder() / "record.db", checked_tables("result"), VERSION)
        self._unwritten: list[Result] = []

    def add(self, result: Result) -> None:
        """Add a result, unless its occasion has been scored already."""
        if not result.occasion or all(each.occasion != result.occasion for each in self._results()):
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
        for result in self._results():
            found.setdefault((result.contest, result.game), []).append(result)
        return {name: Scores(results) for name, results in found.items()}

    def reset(self) -> None:
        if self._saving and self._database.exists():
            with self._database.writing() as file:
                file.execute("DELETE FROM result")
        self._unwritten.clear()

    def _results(self) -> list[Result]:
        """Return every result, oldest first. Of two from one occasion, only the first counts."""
        written = (
            read_each_row(self._database, "result", Result, self._warn) if self._saving else []
        )
        first: dict[object, Result] = {}
        for number, result in enumerate((*written, *self._unwritten)):
            first.setdefault(result.occasion or number, result)
        return list(first.values())

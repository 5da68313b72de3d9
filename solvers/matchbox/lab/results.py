"""What the lab found for one set-up, kept as counts by game so that batches simply add up."""

from dataclasses import dataclass
from math import ceil, fsum, sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.matchbox.kernels import lab_batch as columns
from solvers.matchbox.kernels.lab_batch import NEVER, BatchFigures
from solvers.matchbox.machine import Counts, Tally

Z_95 = 1.96
EXAMINERS = "perfect", "random"
Rates = NDArray[np.float64]


class Spread(NamedTuple):
    """How a number of games varies from machine to machine."""

    mean: float
    median: int
    p10: int
    p90: int
    margin: float
    """Half the 95% confidence interval of the mean."""

    @classmethod
    def of(cls, machines: Counts) -> "Spread | None":
        """Work out the spread from how many machines took 0 games, 1 game and so on."""
        if not (count := int(machines.sum())):
            return None
        games = np.arange(len(machines))
        mean = float(np.average(games, weights=machines))
        squares = float(np.dot((games - mean) ** 2, machines))
        running = np.cumsum(machines)
        median, p10, p90 = (int(np.searchsorted(running, ceil(count * p / 10))) for p in (5, 1, 9))
        return cls(mean, median, p10, p90, Z_95 * sqrt(squares / max(count - 1, 1) / count))


class Exam(NamedTuple):
    """The exact chances of losing to two examiners after the last game, whoever trained her."""

    perfect: float
    random: float
    machines: int
    """How many sat it. The chances are their means."""


@dataclass(frozen=True)
class Results:
    is_puzzle: bool
    stock: int
    """The counters of her first turn, before any game."""
    machines: int
    refilled: int
    by_game: Counts
    succeeded_after: Counts
    """How many became unbeatable, or solved the puzzle, after 0 games, 1 game and so on."""
    stopped_after: Counts
    """How many gave up, or proved it impossible."""
    exams: Rates
    """A row for each machine that was examined, in no fixed order."""

    @classmethod
    def empty(cls, is_puzzle: bool, stock: int, games: int) -> "Results":
        nobody = np.zeros(games + 1, np.int64)
        nothing = empty_findings(games, 0)
        return cls(is_puzzle, stock, 0, 0, nothing.by_game, nobody, nobody, nothing.exams)

    def __add__(self, found: BatchFigures) -> "Results":
        succeeded, stopped = (
            np.bincount(games[games != NEVER], minlength=self.games + 1)
            for games in found.by_machine[:, [columns.SUCCEEDED_AT, columns.STOPPED_AT]].T
        )
        return Results(
            self.is_puzzle,
            self.stock,
            self.machines + len(found.by_machine),
            self.refilled + int(np.count_nonzero(found.by_machine[:, columns.REFILLS])),
            self.by_game + found.by_game,
            self.succeeded_after + succeeded,
            self.stopped_after + stopped,
            np.concatenate([self.exams, found.exams]),
        )

    @property
    def games(self) -> int:
        return len(self.by_game)

    @property
    def succeeded(self) -> int:
        return int(self.succeeded_after.sum())

    @property
    def stopped(self) -> int:
        return int(self.stopped_after.sum())

    @property
    def settled_after(self) -> Counts:
        """`succeeded_after`, plus the machines that proved a puzzle impossible."""
        return self.succeeded_after + self.stopped_after if self.is_puzzle else self.succeeded_after

    @property
    def settled(self) -> int:
        return int(self.settled_after.sum())

    @property
    def spread(self) -> Spread | None:
        return Spread.of(self.settled_after)

    @property
    def playing(self) -> Counts:
        counts: Counts = self.by_game[:, : columns.GAINED].sum(axis=1)
        return counts

    @property
    def games_played(self) -> int:
        return int(self.playing.sum())

    @property
    def losses(self) -> Counts:
        return self.by_game[:, columns.LOST]

    @property
    def loss_rate(self) -> Rates:
        """The share that lost each game. A machine that has given up forfeits the rest."""
        forfeits = 0 if self.is_puzzle else self.machines - self.playing
        return self._share(self.losses + forfeits)

    @property
    def win_rate(self) -> Rates:
        return self._share(self.by_game[:, columns.WON])

    @property
    def draw_rate(self) -> Rates:
        return self._share(self.by_game[:, columns.DRAWN])

    @property
    def playing_rate(self) -> Rates:
        return self._share(self.playing)

    @property
    def first_box(self) -> Rates:
        """Michie's graph: the mean counters of her first turn. A stopped machine keeps its own."""
        return self.stock + self._share(np.cumsum(self.by_game[:, columns.GAINED]))

    def chance_of_losing(self, examiner: str) -> tuple[float, float]:
        """Return the mean chance of losing to an examiner, and half its 95% confidence interval."""
        chances = self.exams[:, EXAMINERS.index(examiner)]
        # `fsum` is exact, so the order in which the threads finished makes no difference.
        mean = fsum(chances) / (count := max(len(chances), 1))
        return min(mean, 1), Z_95 * sqrt(fsum((chances - mean) ** 2) / max(count - 1, 1) / count)

    @property
    def exam(self) -> Exam:
        perfect, random = (self.chance_of_losing(examiner)[0] for examiner in EXAMINERS)
        return Exam(perfect, random, len(self.exams))

    def _share(self, counts: Counts) -> Rates:
        return counts / max(self.machines, 1)

    def fields(self) -> dict[str, Any]:
        """Return the results by the names that the command line and the Python API give them."""
        ending = {"unbeatable": 0, "gave_up": 0, "games_to_unbeatable": None}
        names = ("solved", "impossible", "attempts") if self.is_puzzle else tuple(ending)
        curves = "loss_rate", "win_rate", "draw_rate", "playing", "first_box"
        return {
            "machines": self.machines,
            "games_played": self.games_played,
            **ending,
            **dict(zip(names, (self.succeeded, self.stopped, self.spread), strict=True)),
            "refilled": self.refilled,
            **({} if self.is_puzzle else {"exam": self.exam}),
            **{curve: getattr(self, curve).tolist() for curve in curves},
        }


def empty_findings(games: int, machines: int, examined: int = 0) -> BatchFigures:
    shapes = (games, columns.GAINED + 1), (machines, columns.ROUTE + 1)
    by_game, by_machine = (np.zeros(shape, np.int64) for shape in shapes)
    return BatchFigures(by_game, by_machine, np.zeros((examined, len(EXAMINERS))))


def own_result(number: int, row: list[int], is_puzzle: bool) -> dict[str, int | None]:
    """Read one machine's result from its row of `BatchFigures.by_machine`."""
    succeeded, stopped = (
        None if row[column] == NEVER else row[column]
        for column in (columns.SUCCEEDED_AT, columns.STOPPED_AT)
    )
    tally = Tally(*row[: columns.SUCCEEDED_AT])
    if is_puzzle:
        ending = {"solved_at": succeeded, "impossible_at": stopped}
        own = {"attempts": tally.games, **ending, "route": row[columns.ROUTE] or None}
    else:
        ending = {"unbeatable_at": succeeded, "gave_up_at": stopped}
        own = {**tally._asdict(), **ending, "refills": row[columns.REFILLS]}
    return {"machine": number, **own, "first_box": row[columns.FIRST_BOX]}

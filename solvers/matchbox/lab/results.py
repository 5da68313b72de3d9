"""What the lab found for one set-up, kept as counts by game so that batches simply add up."""

from dataclasses import dataclass
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.matchbox.kernels.lab_batch import NEVER
from solvers.matchbox.machine import Counts

Z_95 = 1.96


class Spread(NamedTuple):
    """How a number of games varies from machine to machine."""

    mean: float
    median: int
    p10: int
    p90: int
    margin: float
    """Half the 95% confidence interval of the mean."""


@dataclass(frozen=True)
class Results:
    machines: int
    losses: Counts
    """How many machines lost game 1, game 2 and so on."""
    unbeatable_after: Counts
    """How many became unbeatable after 0 games, 1 game and so on."""
    gave_up_after: Counts

    @classmethod
    def empty(cls, games: int) -> "Results":
        nobody = np.zeros(0, np.int64)
        return cls.of(np.zeros(games, np.int64), nobody, nobody)

    @classmethod
    def of(cls, losses: Counts, unbeatable_at: Counts, gave_up_at: Counts) -> "Results":
        unbeatable, gave_up = (
            np.bincount(games[games != NEVER], minlength=len(losses) + 1)
            for games in (unbeatable_at, gave_up_at)
        )
        return cls(len(unbeatable_at), losses, unbeatable, gave_up)

    def __add__(self, other: "Results") -> "Results":
        return Results(
            self.machines + other.machines,
            self.losses + other.losses,
            self.unbeatable_after + other.unbeatable_after,
            self.gave_up_after + other.gave_up_after,
        )

    @property
    def unbeatable(self) -> int:
        return int(self.unbeatable_after.sum())

    @property
    def gave_up(self) -> int:
        return int(self.gave_up_after.sum())

    @property
    def games_played(self) -> int:
        return self.machines * len(self.losses) - int(self._forfeits().sum())

    @property
    def loss_rate(self) -> NDArray[np.float64]:
        """A machine that has given up forfeits the rest of its games."""
        return (self.losses + self._forfeits()) / max(self.machines, 1)

    @property
    def games_to_unbeatable(self) -> Spread | None:
        if not (count := self.unbeatable):
            return None
        games = np.arange(len(self.unbeatable_after))
        mean = float(np.average(games, weights=self.unbeatable_after))
        squares = float(np.dot((games - mean) ** 2, self.unbeatable_after))
        running = np.cumsum(self.unbeatable_after)
        median, p10, p90 = (int(np.searchsorted(running, ceil(count * p / 10))) for p in (5, 1, 9))
        return Spread(mean, median, p10, p90, Z_95 * sqrt(squares / max(count - 1, 1) / count))

    def _forfeits(self) -> Counts:
        return np.cumsum(self.gave_up_after[:-1])

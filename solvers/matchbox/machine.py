"""A set of matchboxes and their counters."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.exact import Graph
from solvers.games import Seat
from solvers.matchbox.kernels.arrays import GAMES, BoxArrays
from solvers.matchbox.learning_rules import DISCARD, LearningRule

Counts = NDArray[np.int64]


class Tally(NamedTuple):
    """Her score, and the counters that she has thrown away."""

    games: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    discards: int = 0

    def since(self, earlier: "Tally") -> "Tally":
        return Tally(*(now - then for now, then in zip(self, earlier, strict=True)))


class Machine:
    """The counters in every box, for both seats, so she can change seats or play herself."""

    def __init__(
        self,
        graph: Graph,
        rule: LearningRule = DISCARD,
        counters: Counts | None = None,
        gone_at: Counts | None = None,
        tally: Tally | None = None,
    ) -> None:
        self.graph, self.rule = graph, rule
        self.counters: Counts = self.stock() if counters is None else counters
        self.gone_at: Counts = np.zeros_like(self.counters) if gone_at is None else gone_at
        self.totals: Counts = self._totals()
        self.boxes = BoxArrays(
            self.counters, self.totals, self.gone_at, np.array(tally or Tally(), np.int64)
        )

    @property
    def games(self) -> int:
        return int(self.boxes.tally[GAMES])

    @property
    def tally(self) -> Tally:
        return Tally(*self.boxes.tally.tolist())

    def stock(self) -> Counts:
        """Return the counters that she starts with."""
        graph, stock = self.graph, np.array(self.rule.stock, np.int64)
        return stock[np.minimum(graph.depth[graph.source] // 2, len(stock) - 1)]

    def copy(self) -> "Machine":
        return Machine(self.graph, self.rule, self.counters.copy(), self.gone_at.copy(), self.tally)

    def refill(self) -> dict[int, int]:
        """Restock every empty box. Return the kinds put back, and when each had gone."""
        empty = np.flatnonzero(self.totals[self.graph.source] == 0)
        returned = dict(zip(empty.tolist(), self.gone_at[empty].tolist(), strict=True))
        self.counters[empty], self.gone_at[empty] = self.stock()[empty], 0
        self.totals[:] = self._totals()
        return returned

    def change_by_hand(self, edge: int, by: int) -> dict[int, int]:
        """Take out or put back a counter. Return its kind and when it went, if it had run out."""
        returned = {edge: int(self.gone_at[edge])} if self.gone_at[edge] else {}
        self.counters[edge] += by
        self.totals[self.graph.source[edge]] += by
        self.gone_at[edge] = 0
        return returned

    def contents(self, seat: Seat) -> dict[str, dict[str, int]]:
        """Return, box by box, how many counters lead to each position."""
        graph, counters, target = self.graph, self.counters.tolist(), self.graph.target.tolist()
        texts = [graph.game.text(position) for position in graph.positions]
        return {
            texts[node]: {texts[target[edge]]: counters[edge] for edge in graph.edges(node)}
            for node in graph.boxes(seat).tolist()
        }

    def _totals(self) -> Counts:
        running = np.concatenate([[0], np.cumsum(self.counters)])
        return np.diff(running[self.graph.first])

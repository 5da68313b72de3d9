"""Answers about any word: from a table where it has one that fits, and otherwise by search."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import islice
from threading import Event

from solvers.backwords.deepening import Solution
from solvers.backwords.search import improve, simple_solution, solvable_within
from solvers.backwords.table import Table
from solvers.backwords.words import Flips, Ranks, flip, gaps, has_repeats
from solvers.threads import Deadline, UnfinishedError

TIME_LIMIT = 60.0
CHANGES = {-1: "nearer", 0: "no nearer", 1: "further"}
"""What a flip can do to a word's distance from the goal."""

_NextFlips = Callable[[Ranks, int], tuple[int, ...]]


@dataclass(frozen=True)
class AllSolutions:
    """How many optimal solutions there are, and the first of them."""

    best: Solution
    count: int
    """Exact if `complete`, and otherwise only those counted in time."""
    solutions: tuple[Flips, ...]
    """The first few in dictionary order."""
    complete: bool


def solve(ranks: Ranks, time_limit: float = TIME_LIMIT, cancel: Event | None = None) -> Solution:
    """Return an optimal solution, or the best found by the time limit or the cancel."""
    return Guide(None, time_limit, cancel).solve(ranks)


@dataclass(frozen=True)
class Guide:
    """Solves words and counts their solutions. It is safe across threads.

    Each call has the whole time limit, which leaves out compiling. A call that can return an
    unproved answer does so when stopped; others raise UnfinishedError.
    """

    table: Table | None = None
    time_limit: float = TIME_LIMIT
    cancel: Event | None = None

    def solve(self, ranks: Ranks) -> Solution:
        return self._improve(ranks, simple_solution(ranks), self._deadline())

    def after_each_flip(self, ranks: Ranks) -> dict[int, Solution]:
        """Return, for each flip, the best solution of the word that it leaves."""
        deadline = self._deadline()
        here = self._improve(ranks, simple_solution(ranks), deadline)
        onward = {}
        for size in range(2, len(ranks) + 1):
            after = flip(ranks, size)
            flips = here.flips[1:] if here.flips[:1] == (size,) else (size, *here.flips)
            known = Solution.bounded(flips, max(here.lower_bound - 1, len(gaps(after))))
            onward[size] = self._improve(after, known, deadline.share(len(ranks) + 1 - size))
        return onward

    def best_flips(self, ranks: Ranks) -> tuple[int, ...]:
        """Return every flip that starts an optimal solution."""
        deadline = self._deadline()
        best = self._improve(ranks, simple_solution(ranks), deadline)
        if not best.optimal:
            deadline.check()
        return self._next_flips(deadline)(ranks, len(best.flips))

    def all_solutions(self, ranks: Ranks, limit: int = 1000) -> AllSolutions:
        """Count the optimal solutions, and list up to `limit`."""
        deadline = self._deadline()
        best = self._improve(ranks, simple_solution(ranks), deadline)
        if not best.optimal:
            return AllSolutions(best, 0, (), complete=False)
        next_flips = self._next_flips(deadline)
        listed: list[Flips] = []
        count, complete = 0, False
        with suppress(UnfinishedError):
            listed.extend(islice(_routes(ranks, len(best.flips), next_flips), limit))
            for routes in _tally(ranks, len(best.flips), next_flips, {}):
                count += routes
            complete = True
        if not listed and limit != 0:
            listed = [best.flips]
        return AllSolutions(best, max(count, len(listed), 1), tuple(listed), complete)

    def _deadline(self) -> Deadline:
        return Deadline(self.time_limit, self.cancel)

    def _table_for(self, ranks: Ranks) -> Table | None:
        fits = self.table and len(ranks) <= self.table.length and not has_repeats(ranks)
        return self.table if fits else None

    def _improve(self, ranks: Ranks, known: Solution, deadline: Deadline) -> Solution:
        if table := self._table_for(ranks):
            route = table.route(ranks)
            return Solution.bounded(route, len(route))
        with suppress(UnfinishedError):  # Cancelled while compiling.
            return improve(ranks, known, deadline)
        return known

    def _next_flips(self, deadline: Deadline) -> _NextFlips:
        """Make a cached function that gives the best flips of a word whose distance is known."""

        @cache
        def next_flips(ranks: Ranks, distance: int) -> tuple[int, ...]:
            if table := self._table_for(ranks):
                return tuple(table.best_flips(ranks))
            sizes = range(2, len(ranks) + 1)
            return tuple(
                k for k in sizes if solvable_within(flip(ranks, k), distance - 1, deadline)
            )

        return next_flips


def _routes(ranks: Ranks, distance: int, next_flips: _NextFlips) -> Iterator[Flips]:
    """Yield every optimal solution, in dictionary order."""
    if distance == 0:
        yield ()
    for size in next_flips(ranks, distance):
        for rest in _routes(flip(ranks, size), distance - 1, next_flips):
            yield (size, *rest)


def _tally(
    ranks: Ranks, distance: int, next_flips: _NextFlips, counted: dict[Ranks, int]
) -> Iterator[int]:
    """Yield numbers that add up to the count of routes. A word met again yields its whole count."""
    if distance == 0 or ranks in counted:
        yield counted.get(ranks, 1)
        return
    total = 0
    for size in next_flips(ranks, distance):
        for routes in _tally(flip(ranks, size), distance - 1, next_flips, counted):
            total += routes
            yield routes
    counted[ranks] = total

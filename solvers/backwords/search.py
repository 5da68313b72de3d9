"""Optimal solutions without a table, by iterative deepening on gaps (Helmert, 2010)."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial, reduce
from itertools import count
from typing import TYPE_CHECKING

from solvers.backwords.simple import simple_flips
from solvers.backwords.words import LONGEST_WORD, Flips, Ranks, flip, gaps, inverse
from solvers.errors import InputError
from solvers.threads import CORES, Deadline, run_in_parallel

if TYPE_CHECKING:
    from solvers.backwords.search_kernel import Descent

__all__ = ["Solution", "improve", "simple_solution", "solvable_within"]

_FIRST_STEPS = 10_000  # Most searches end sooner, and never pay for a thread.
_STEPS = 200_000  # A few milliseconds, between looks at the clock.
_LATE = 0.4  # The share of the gaps still open.
_ROUNDS_FOR_A_GUESS = 8
_GUESS_SLACKS = 4


@dataclass(frozen=True)
class Solution:
    flips: Flips
    optimal: bool
    """True only when it is proved that no solution is shorter."""
    lower_bound: int
    """No solution is shorter than this."""

    @classmethod
    def bounded(cls, flips: Flips, lower_bound: int) -> "Solution":
        return cls(flips, len(flips) == lower_bound, lower_bound)


def simple_solution(ranks: Ranks) -> Solution:
    """Every search starts here, so this is where ranks are checked: the kernel trusts them."""
    if len(ranks) > LONGEST_WORD or sorted(ranks) != list(range(len(ranks))):
        raise InputError(f"Ranks are 0, 1, 2, ... in any order, and at most {LONGEST_WORD}.")
    return Solution.bounded(simple_flips(ranks), len(gaps(ranks)))


def improve(ranks: Ranks, known: Solution, deadline: Deadline) -> Solution:
    """Raise the lower bound until a solution meets it, or the deadline passes.

    A little of the time goes to guessing, so that there is a good answer to give at the deadline.
    """
    best, bound = known.flips, known.lower_bound
    guesses = _guesses(ranks, deadline)
    rounds = count(1)
    while bound < len(best):
        for found in _within(ranks, bound, deadline):
            if found is not None:
                return Solution.bounded(found, bound)
            stopping = deadline.passed
            if stopping or next(rounds) % _ROUNDS_FOR_A_GUESS == 0:
                guess = next(guesses) or best
                best = min(best, guess, key=len)
            if stopping or len(best) == bound:
                return Solution.bounded(best, bound)
        bound += 1
    return Solution.bounded(best, bound)


def solvable_within(ranks: Ranks, flips: int, deadline: Deadline) -> bool:
    deadline.check()
    for found in _within(ranks, flips, deadline):
        if found is not None:
            return True
        deadline.check()
    return False


def _within(ranks: Ranks, bound: int, deadline: Deadline) -> Iterator[Flips | None]:
    """Yields None now and then, and a solution within the bound if there is one.

    A spare flip spent late opens a far smaller tree than one spent early, and is about as likely
    to succeed. So a quick search that keeps one in reserve comes before the full one.
    """
    slack = bound - len(gaps(ranks))
    if slack > 0:
        yield from _search(ranks, slack, int(_LATE * (bound - slack)), deadline)
    if slack >= 0:
        yield from _search(ranks, slack, len(ranks), deadline)


def _search(ranks: Ranks, slack: int, patience: int, deadline: Deadline) -> Iterator[Flips | None]:
    """One descent, spread over the cores once it proves long."""
    descents = [deadline.compiled(_descent)(ranks, slack, patience)]
    steps = _FIRST_STEPS
    while True:
        run_in_parallel([partial(descent.advance, steps) for descent in descents])
        for descent in descents:
            if descent.fewest_gaps == 0:
                early, late = descent.best_flips()
                yield early + late
                return
        if not (descents := [descent for descent in descents if not descent.exhausted]):
            return
        yield None
        descents += [descent.split() for descent in descents[: CORES - len(descents)]]
        steps = min(2 * steps, _STEPS)


def _guesses(ranks: Ranks, deadline: Deadline) -> Iterator[Flips | None]:
    """Solutions with no promise, made in stages: search briefly, keep the best flips, go on.

    The first comes at once. Later ones search for longer, yielding None now and then.
    """
    for attempt in count():
        effort, usual_slack = divmod(attempt, _GUESS_SLACKS)
        word, slack = ranks, usual_slack
        early: Flips = ()
        late: Flips = ()
        while left := len(gaps(word)):
            descent = deadline.compiled(_descent)(word, slack, len(word))
            while descent.fewest_gaps == left and not descent.exhausted:
                descent.advance(_FIRST_STEPS)
            for _ in range(2**effort - 1):
                descent.advance(_STEPS)
                yield None
            first, last = descent.best_flips()
            word = inverse(reduce(flip, reversed(last), inverse(reduce(flip, first, word))))
            early, late = early + first, last + late
            slack = usual_slack if descent.fewest_gaps < left else slack + 1
        yield _without_undoing(early + late)


def _without_undoing(flips: Flips) -> Flips:
    """Where two stages meet, one flip may merely undo another."""
    kept: Flips = ()
    for size in flips:
        kept = kept[:-1] if kept[-1:] == (size,) else (*kept, size)
    return kept


def _descent() -> "type[Descent]":
    from solvers.backwords.search_kernel import Descent

    Descent((0,), 0, 0).advance(0)
    return Descent

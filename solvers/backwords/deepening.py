"""Iterative deepening with a time limit, shared by the searches for words and for burnt stacks."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Protocol

from solvers.backwords.words import Flips
from solvers.english import counted
from solvers.notebook import chip, figure
from solvers.threads import Deadline

Attempt = Iterator[Flips | None]
"""A search under way. It yields None every few milliseconds, and each solution that it finds."""

_WAIT, _EAGER_WAIT = 2.0, 0.3  # Most searches end sooner, and never pay for a guess.
_LONGEST_STEP = 0.1
_SHARE, _EAGER_SHARE, _NEAR_BOUND_SHARE = 0.25, 0.6, 0.05  # Of the time, for guessing.
_FIRST_STEPS, _STEPS = 2_000, 50_000


@dataclass(frozen=True)
class Solution:
    flips: Flips
    optimal: bool
    """True only when it is proved that no solution is shorter."""
    lower_bound: int
    """No solution is shorter than this."""

    @classmethod
    def bounded(cls, flips: Flips, lower_bound: int) -> "Solution":
        """Make a solution that is optimal if its length meets the lower bound."""
        return cls(flips, len(flips) == lower_bound, lower_bound)

    def rows(self) -> list[dict[str, int]]:
        return [{"step": step, "flip": size} for step, size in enumerate(self.flips, 1)]

    def _repr_html_(self) -> str:
        proof = "the fewest possible" if self.optimal else f"at least {self.lower_bound} are needed"
        flips = (chip(f"flip {size}", size) for size in self.flips)
        return figure(f"{counted(len(self.flips), 'flip')}: {proof}", flips)


def deepen(
    known: Solution,
    within: Callable[[int], Attempt],
    guesses: Attempt,
    deadline: Deadline,
    eager: bool = False,
) -> Solution:
    """Raise the lower bound until a solution meets it, or the deadline passes.

    Until the best guess is near the bound, some of the time goes to guessing, so that there is a
    good answer to give at the deadline. If it is `eager`, most of it does.
    """
    best, bound = known.flips, known.lower_bound
    next_guess = time.perf_counter() + (_EAGER_WAIT if eager else _WAIT)
    while bound < len(best):
        for found in within(bound):
            if found is not None:
                return Solution.bounded(found, bound)
            stopping = deadline.passed
            while (began := time.perf_counter()) > next_guess or stopping:
                guess = next(guesses, None)
                best = min(best, guess or best, key=len)
                share = _EAGER_SHARE if eager else _SHARE
                if len(best) <= bound + (1 if eager else 2):
                    share = _NEAR_BOUND_SHARE
                # One that took longer than any step does was waiting for the compiler.
                next_guess += min(max(time.perf_counter() - began, 1e-4), _LONGEST_STEP) / share
                if stopping or len(best) == bound:
                    return Solution.bounded(best, bound)
                stopping = deadline.passed
        bound += 1
    return Solution.bounded(best, bound)


class Walk(Protocol):
    """A depth-first search within a bound, which can pause between any two flips."""

    def advance(self, steps: int) -> bool:
        """Search on for so many flips. Return False once the search is over."""

    @property
    def solution(self) -> Flips | None: ...


def walked(walk: Walk) -> Attempt:
    """Run a walk as an `Attempt`, in longer and longer stretches."""
    steps = _FIRST_STEPS
    while walk.advance(steps):
        yield None
        steps = min(2 * steps, _STEPS)
    if walk.solution is not None:
        yield walk.solution

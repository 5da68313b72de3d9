"""Optimal solutions without a table, by iterative deepening on gaps (Helmert, 2010)."""

from functools import partial, reduce
from itertools import chain, count, pairwise
from typing import TYPE_CHECKING

from solvers.backwords.burnt import hasty_solutions, stack_of
from solvers.backwords.deepening import Attempt, Solution, deepen, walked
from solvers.backwords.simple import simple_flips
from solvers.backwords.symbols import LONGEST_WORD
from solvers.backwords.words import (
    Flips,
    Ranks,
    flip,
    gaps,
    has_repeats,
    inverse,
    is_mostly_runs,
    numbered,
)
from solvers.errors import InputError
from solvers.threads import CORES, Deadline, run_in_parallel

if TYPE_CHECKING:
    from solvers.backwords.repeats_kernel import RepeatsWalk
    from solvers.backwords.search_kernel import Descent

_FIRST_STEPS = 10_000  # Most searches end sooner, and never pay for a thread.
_STEPS = 200_000  # A few milliseconds, between looks at the clock.
_LATE = 0.4  # A flip is late once only this share of the gaps is still open.
_GUESS_SLACKS = 4
_MOST_BURNT = 19


def simple_solution(ranks: Ranks) -> Solution:
    """Check the ranks, which the kernels trust, and return the simple method's solution."""
    if len(ranks) > LONGEST_WORD or set(ranks) != set(range(len(set(ranks)))):
        raise InputError(f"Ranks are 0, 1, 2, ... in any order, and at most {LONGEST_WORD}.")
    return Solution.bounded(simple_flips(ranks), len(gaps(ranks)))


def improve(ranks: Ranks, known: Solution, deadline: Deadline) -> Solution:
    """Return an optimal solution, or the best found by the deadline, starting from a known one."""
    within = partial(_within, ranks, deadline=deadline)
    return deepen(
        known, within, guesses(numbered(ranks), deadline), deadline, is_mostly_runs(ranks)
    )


def solvable_within(ranks: Ranks, flips: int, deadline: Deadline) -> bool:
    deadline.check()
    for found in _within(ranks, flips, deadline):
        if found is not None:
            return True
        deadline.check()
    return False


def _within(ranks: Ranks, bound: int, deadline: Deadline) -> Attempt:
    """Yield None now and then, and a solution within the bound if there is one.

    A spare flip spent late opens a far smaller tree than one spent early, and is about as likely
    to succeed. So a quick search that keeps one in reserve comes before the full one, except in a
    word of runs, which spends its spares all the way down.
    """
    slack = bound - len(gaps(ranks))
    if slack >= 0 and has_repeats(ranks):
        yield from walked(deadline.compiled(_compiled_repeats_walk)(ranks, bound))
        return
    if slack > 0 and not is_mostly_runs(ranks):
        yield from _search(ranks, slack, int(_LATE * (bound - slack)), deadline)
    if slack >= 0:
        yield from _search(ranks, slack, len(ranks), deadline)


def _search(ranks: Ranks, slack: int, patience: int, deadline: Deadline) -> Attempt:
    """Run one `Descent`, and spread it over the cores once it proves long."""
    descents = [deadline.compiled(_compiled_descent)(ranks, slack, patience)]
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


def guesses(ranks: Ranks, deadline: Deadline) -> Attempt:
    """Yield unproved solutions. A word of runs is searched as burnt pancakes, which is quicker."""
    staged = _staged_guesses(ranks, deadline)
    yield next(staged)
    if is_mostly_runs(ranks):
        from solvers.backwords.beam import beams

        yield from chain(beams(ranks), _burnt_guesses(ranks, deadline))
    else:  # A shuffled word soon yields to two spares, if one is kept for the last quarter.
        for flips in _search(ranks, 2, len(gaps(ranks)) // 4, deadline):
            yield flips
            if flips:
                return
    yield from staged


def _burnt_guesses(ranks: Ranks, deadline: Deadline) -> Attempt:
    """Yield solutions that never cut a run. A single symbol is taken to be the right way up."""
    runs = [ranks[start:end] for start, end in pairwise((0, *gaps(ranks)))]
    if len(runs) > _MOST_BURNT:
        return
    stack = stack_of((min(run) + 1) * (1 if run[0] <= run[-1] else -1) for run in runs)
    for turns in hasty_solutions(stack, deadline):
        flips, sizes = [], tuple(map(len, runs))
        for turn in turns or ():
            flips.append(sum(sizes[:turn]))
            sizes = flip(sizes, turn)
        yield tuple(size for size in flips if size > 1) or None


def _staged_guesses(ranks: Ranks, deadline: Deadline) -> Attempt:
    """Yield unproved solutions, made in stages: search briefly, keep the best flips, go on.

    The first comes at once. Later ones search for longer, yielding None now and then.
    """
    for attempt in count():
        effort, usual_slack = divmod(attempt, _GUESS_SLACKS)
        word, slack = ranks, usual_slack
        early: Flips = ()
        late: Flips = ()
        while left := len(gaps(word)):
            descent = deadline.compiled(_compiled_descent)(word, slack, len(word))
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
    """Drop each pair of equal flips in a row, which can arise where two stages meet."""
    kept: Flips = ()
    for size in flips:
        kept = kept[:-1] if kept[-1:] == (size,) else (*kept, size)
    return kept


def _compiled_descent() -> "type[Descent]":
    from solvers.backwords.search_kernel import Descent

    Descent((0,), 0, 0).advance(0)
    return Descent


def _compiled_repeats_walk() -> "type[RepeatsWalk]":
    from solvers.backwords.repeats_kernel import RepeatsWalk

    RepeatsWalk((1, 0, 0), 1).advance(0)
    return RepeatsWalk

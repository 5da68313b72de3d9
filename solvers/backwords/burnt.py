"""Burnt pancakes: a flip also turns over all that it reverses, and all must end burnt side down."""

import re
from collections.abc import Generator, Iterable, Sequence
from functools import partial
from itertools import count, product
from math import ceil
from threading import Event
from typing import TYPE_CHECKING

from solvers.backwords.deepening import Attempt, Solution, deepen, walked
from solvers.backwords.symbols import WHOLE_NUMBER, split_symbols
from solvers.backwords.words import Flips, Ranks
from solvers.english import spaced
from solvers.errors import InputError, quoted
from solvers.threads import Deadline, UnfinishedError

if TYPE_CHECKING:
    from types import ModuleType

Stack = tuple[int, ...]
"""Sizes from 1, the top first. A minus marks a burnt side that is up."""

TALLEST = 50
_TIGHT_LEEWAY = 9
_MOST_LOSS = 2
_BOUNDS_TRIED = 3
_WORTH_REMEMBERING = 8


def parse_stack(text: str) -> Stack:
    """Read a burnt stack such as `3 -1 2`."""
    symbols = split_symbols(text)
    for symbol in symbols:
        if not WHOLE_NUMBER.fullmatch(symbol):
            raise InputError(f"{quoted(symbol)} is not a size. Write a burnt stack as 3 -1 2.")
    if len(symbols) == 1 and len(sizes := _digit_by_digit(symbols[0])) > 1:
        raise InputError(
            f"{quoted(symbols[0])} is ambiguous: it may be one pancake or {len(sizes)}. "
            f"Put spaces between the sizes, as in {spaced(sizes)}."
        )
    return stack_of(map(int, symbols))


def looks_burnt(symbols: Sequence[str]) -> bool:
    """Say whether these are 1 to n with at least one sign, as burnt stacks are written."""
    if not any(symbol[0] in "-+" for symbol in symbols):
        return False
    sizes = _digit_by_digit(symbols[0]) if len(symbols) == 1 else list(map(int, symbols))
    return sorted(map(abs, sizes)) == list(range(1, len(sizes) + 1))


def _digit_by_digit(number: str) -> list[int]:
    """Read `-312` as -3, 1 and 2."""
    return [int(size) for size in re.findall(r"[-+]?\d", number)]


def stack_of(sizes: Iterable[int]) -> Stack:
    """Check that the sizes make a stack, and renumber them from 1, keeping their signs."""
    typed = list(sizes)
    if not 1 <= len(typed) <= TALLEST:
        raise InputError(f"A burnt stack has 1 to {TALLEST} pancakes, not {len(typed):,}.")
    if 0 in typed:
        raise InputError("A size of 0 has no sign. Number the pancakes from 1.")
    ascending = sorted(map(abs, typed))
    if repeated := [size for size in ascending if ascending.count(size) > 1]:
        raise InputError(f"The size {repeated[0]} is repeated. Use each only once.")
    return tuple((ascending.index(abs(size)) + 1) * (1 if size > 0 else -1) for size in typed)


def burnt_flip(stack: Sequence[int], size: int) -> Stack:
    return (*(-pancake for pancake in reversed(stack[:size])), *stack[size:])


def solve_burnt(stack: Stack, time_limit: float = 60, cancel: Event | None = None) -> Solution:
    """Return an optimal solution, or the best found by the time limit or the cancel."""
    stack, deadline = stack_of(stack), Deadline(time_limit, cancel)
    simple = _simple_flips(stack)
    try:
        known = Solution.bounded(simple, _least_flips(stack, deadline))
    except UnfinishedError:  # Cancelled while compiling.
        return Solution.bounded(simple, 0)
    return deepen(known, partial(_within, stack, deadline), _guesses(stack), deadline)


def hasty_solutions(stack: Stack, deadline: Deadline) -> Attempt:
    """Yield shorter and shorter solutions, without proving that any is the shortest."""
    kernel, least = deadline.compiled(_kernel), _least_flips(stack, deadline)
    if _leeway(stack, deadline, least) > _TIGHT_LEEWAY:
        for bound in count(least):
            if (yield from _until_found(_within(stack, deadline, bound))):
                return
    shortest = least + _BOUNDS_TRIED
    for loss, bound in product(range(_MOST_LOSS + 1), range(least, shortest)):
        if bound < shortest:
            walk = kernel.BurntWalk(stack, bound, max(_leeway(stack, deadline, bound) - loss, 0))
            if (yield from _until_found(walked(walk))):
                shortest = bound


def _until_found(attempt: Attempt) -> Generator[Flips | None, None, bool]:
    """Pass on what an attempt yields, up to its first solution. Return whether it found one."""
    for flips in attempt:
        yield flips
        if flips is not None:
            return True
    return False


def _leeway(stack: Stack, deadline: Deadline, bound: int) -> int:
    """Return how far the bound exceeds Cibulka's lower bound, in quarters of a flip."""
    return int(4 * bound - deadline.compiled(_kernel).distances(stack)[1])


def _least_flips(stack: Stack, deadline: Deadline) -> int:
    gaps, shortfall = deadline.compiled(_kernel).distances(stack)
    return int(max(gaps, ceil(shortfall / 4)))


def _within(stack: Stack, deadline: Deadline, bound: int) -> Attempt:
    """Search for a solution within the bound.

    Where Cibulka's bound is tight, most solutions lose little on it until late. Searches for those
    are far smaller, so they come before the full one.
    """
    leeway = _leeway(stack, deadline, bound)
    reserves: list[int | None] = [None]
    if leeway <= _TIGHT_LEEWAY and len(stack) >= _WORTH_REMEMBERING:
        reserves = [*range(leeway, max(leeway - _MOST_LOSS - 1, 0), -1), 0]
    for reserve in reserves:
        yield from walked(deadline.compiled(_kernel).BurntWalk(stack, bound, reserve))


def _simple_flips(stack: Stack) -> Flips:
    """Solve it simply: bring the largest to the top, turn it burnt side up, and flip it home."""
    flips = []
    for largest in range(len(stack), 0, -1):
        while stack[largest - 1] != largest:
            place = [abs(size) for size in stack].index(largest)
            flips.append(place + 1 if place or stack[0] > 0 else largest)
            stack = burnt_flip(stack, flips[-1])
    return tuple(flips)


def _guesses(stack: Stack) -> Attempt:
    """Yield unproved solutions from a beam search."""
    from solvers.backwords.beam import beams

    return (flips and tuple(size // 2 for size in flips) for flips in beams(_doubled(stack)))


def _doubled(stack: Stack) -> Ranks:
    """Turn a stack into an ordinary word, in which each pancake is a run of two."""
    sides = (
        (2 * size - 2, 2 * size - 1) if size > 0 else (-2 * size - 1, -2 * size - 2)
        for size in stack
    )
    return tuple(side for pancake in sides for side in pancake)


def _kernel() -> "ModuleType":
    from solvers.backwords import burnt_kernel

    burnt_kernel.BurntWalk((-1,), 1, None).advance(0)
    return burnt_kernel

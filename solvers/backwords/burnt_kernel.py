"""Depth-first search for a stack of burnt pancakes, within a bound.

A pancake is a signed size, and the plate is one larger than the largest. Two neighbours are joined
when the lower is the upper plus one, and opposed when it is the upper less one. Gaps give one lower
bound. Cibulka's (2011) gives another, from a shortfall that no flip can cut by more than 4.
"""

import numpy as np
from numpy.typing import NDArray

from solvers.backwords.words import Flips
from solvers.jit import bare_kernel

Numbers = NDArray[np.int64]

_SOLVED, _EXHAUSTED = -2, -1
_TRIED, _GAPS, _SHORTFALL = range(3)  # What is kept at each depth.
_MEMORY = 2**21
_HALF = 10  # Pancakes to a number, at six bits each.


class BurntWalk:
    """A search that can pause between any two flips. It is a `deepening.Walk`."""

    def __init__(self, stack: tuple[int, ...], bound: int, reserve: int | None) -> None:
        """`reserve` tightens Cibulka's bound, so solutions may be missed unless it is 0.

        With None the search goes by the gaps alone, and does not remember the stacks that it meets.
        """
        self._stack = np.array([*stack, len(stack) + 1], np.int64)
        self._path = np.zeros((bound + 2, 3), np.int64)
        self._path[0] = 0, *distances(stack)
        remembers = reserve is not None and len(stack) <= 2 * _HALF
        self._met = np.zeros((_MEMORY if remembers else 0, 3), np.int64)
        self._depth, self._rules = 0, (bound, -1 if reserve is None else reserve)

    def advance(self, steps: int) -> bool:
        if self._depth >= 0:
            state = self._stack, self._path, self._met
            self._depth = _walk(*state, self._depth, steps, *self._rules)
        return self._depth >= 0

    @property
    def solution(self) -> Flips | None:
        if self._depth != _SOLVED:
            return None
        return tuple(self._path[: self._path[:, _GAPS].argmin(), _TRIED].tolist())


def distances(stack: tuple[int, ...]) -> tuple[int, int]:
    """Return a stack's number of gaps, and its shortfall."""
    plated = np.array([*stack, len(stack) + 1], np.int64)
    return int(np.count_nonzero(np.diff(plated) != 1)), _shortfall(plated)


@bare_kernel
def _walk(
    stack: Numbers, path: Numbers, met: Numbers, depth: int, steps: int, bound: int, reserve: int
) -> int:
    """Search on for so many steps. Return the depth reached, or `_SOLVED` or `_EXHAUSTED`.

    The path holds the flips on the way to here, and then the last that was tried from here.
    """
    height = len(stack) - 1
    while steps > 0:
        left, undoing = bound - depth - 1, path[depth - 1, _TRIED] if depth else 0
        size, gaps, shortfall = path[depth, _TRIED], 0, 0
        while size <= height:
            size += 1
            if size > height or size == undoing:
                continue
            gaps = path[depth, _GAPS] + (stack[size] - stack[size - 1] == 1)
            gaps -= stack[size] + stack[0] == 1
            if gaps > left:
                continue
            if not gaps:
                break
            if reserve >= 0:
                shortfall = shortfall_after(stack, size, path[depth, _SHORTFALL])
            if gaps == left:
                if shortfall <= 4 * left and _lets_one_close(stack, size):
                    break
            elif shortfall <= 4 * left - reserve:
                break
        if size > height:
            if not depth:
                return _EXHAUSTED
            depth -= 1
            _flip(stack, undoing)
            continue
        _flip(stack, size)
        path[depth, _TRIED] = size
        steps -= 1
        if gaps and (
            _cannot_end(stack) if gaps == left else len(met) > 0 and _was_met(stack, left, met)
        ):
            _flip(stack, size)
            continue
        depth += 1
        path[depth, _TRIED], path[depth, _GAPS], path[depth, _SHORTFALL] = 0, gaps, shortfall
        if not gaps:
            return _SOLVED
    return depth


@bare_kernel
def _flip(stack: Numbers, size: int) -> None:
    for upper in range((size + 1) // 2):
        lower = size - 1 - upper
        stack[upper], stack[lower] = -stack[lower], -stack[upper]


@bare_kernel
def _was_met(stack: Numbers, left: int, met: Numbers) -> bool:
    """Say whether the stack or its inverse was met with as many flips left. If not, note it."""
    low = high = inverse_low = inverse_high = 0
    for place in range(len(stack) - 1):
        size, burnt = abs(stack[place]) - 1, stack[place] < 0
        if place < _HALF:
            low |= (2 * size + burnt) << 6 * place
        else:
            high |= (2 * size + burnt) << 6 * (place - _HALF)
        if size < _HALF:
            inverse_low |= (2 * place + burnt) << 6 * size
        else:
            inverse_high |= (2 * place + burnt) << 6 * (size - _HALF)
    if (inverse_low, inverse_high) < (low, high):
        low, high = inverse_low, inverse_high
    slot = (low + 0x2545F4914F6CDD1D * high) * 0x2545F4914F6CDD1D >> 40 & _MEMORY - 1
    if met[slot, 0] == low and met[slot, 1] == high and met[slot, 2] >= left:
        return True
    met[slot, 0], met[slot, 1], met[slot, 2] = low, high, left
    return False


@bare_kernel
def _lets_one_close(stack: Numbers, size: int) -> bool:
    """Say whether, after this flip, the pancake that belongs under the top is the right way up."""
    wanted, found = stack[size - 1] + 1, False
    for place in range(len(stack)):
        found |= stack[place] == (wanted if place >= size else -wanted)
    return found


@bare_kernel
def _cannot_end(stack: Numbers) -> bool:
    """Say whether a stack with no flip to spare is hopeless, judging by pancake 1.

    The last flip must part pancake 1 from a neighbour that faces it the right way.
    """
    place = 0
    while abs(stack[place]) != 1:
        place += 1
    if stack[place] > 0:
        return place == 0 or bool(stack[place - 1] > 0)
    return bool(stack[place + 1] < 0)


@bare_kernel
def shortfall_after(stack: Numbers, size: int, shortfall: int) -> int:
    """Return the shortfall after a flip, usually from just the links at the top and at the cut."""
    top, last, below = stack[0], stack[size - 1], stack[size]
    if size < 2 or size > len(stack) - 3 or min(abs(top), abs(last), abs(below)) == 1:
        _flip(stack, size)
        shortfall = _shortfall(stack)
        _flip(stack, size)
        return shortfall
    at_top, above = _link(top, stack[1]), _link(stack[size - 2], last)
    old, new, under = _link(last, below), _link(-top, below), _link(below, stack[size + 1])
    chains = new * (1 - (at_top == new) - (under == new)) + at_top
    chains -= old * (1 - (above == old) - (under == old)) + above
    return shortfall - 3 * (new - old) + chains


@bare_kernel
def _link(upper: int, lower: int) -> int:
    """Return 1 if two neighbours are joined, -1 if they are opposed, and otherwise 0."""
    return (lower - upper) * (abs(lower - upper) == 1)


@bare_kernel
def _shortfall(stack: Numbers) -> int:
    height = len(stack) - 1
    return 3 * height + 2 - _merit(stack, 1) + _merit(stack, -1) if height > 1 else 0


@bare_kernel
def _merit(stack: Numbers, sign: int) -> int:
    """Score how well the stack is joined up. A sign of -1 first turns each pancake over."""
    height, merit, was_joined = len(stack) - 1, 0, False
    for place in range(height - 1):
        upper, lower = sign * stack[place], sign * stack[place + 1]
        joined = lower - upper == 1
        starts_deep = joined & (place > 0) & (not was_joined)
        merit += 3 * joined - starts_deep + (joined & ((upper == 1) | (lower == -1)))
        was_joined = joined
    if sign * stack[height - 1] == height:
        merit += 3 + was_joined
    if sign * stack[0] == -1 and not _link(stack[0], stack[1]):
        merit += 1
    return merit

"""Depth-first search for a word with repeated letters, within a bound.

Letters are never numbered. A gap is a pair of neighbours beyond those of its kind that the goal
has, and since a flip changes one pair, gaps are still a lower bound.
"""

import numpy as np
from numpy.typing import NDArray

from solvers.backwords.words import Flips, Ranks, gaps
from solvers.jit import bare_kernel

Numbers = NDArray[np.int64]

_SOLVED, _EXHAUSTED = -2, -1


class RepeatsWalk:
    """A search that can pause between any two flips. It is a `deepening.Walk`."""

    def __init__(self, ranks: Ranks, bound: int) -> None:
        kinds = max(ranks) + 2
        self._word, goal = (
            np.array([*each, kinds - 1], np.int64) for each in (ranks, sorted(ranks))
        )
        self._surplus = np.zeros((kinds, kinds), np.int64)
        for word, change in ((self._word, 1), (goal, -1)):
            pairs = np.minimum(word[:-1], word[1:]), np.maximum(word[:-1], word[1:])
            np.add.at(self._surplus, pairs, change)
        self._tried, self._gaps = np.zeros(bound + 2, np.int64), np.zeros(bound + 2, np.int64)
        self._gaps[0] = len(gaps(ranks))
        self._depth, self._bound = 0 if self._gaps[0] else _SOLVED, bound

    def advance(self, steps: int) -> bool:
        if self._depth >= 0:
            state = self._word, self._surplus, self._tried, self._gaps
            self._depth = _walk(*state, self._depth, self._bound, steps)
        return self._depth >= 0

    @property
    def solution(self) -> Flips | None:
        if self._depth != _SOLVED:
            return None
        return tuple(self._tried[: np.flatnonzero(self._gaps == 0)[0]].tolist())


@bare_kernel
def _walk(
    word: Numbers,
    surplus: Numbers,
    tried: Numbers,
    gaps: Numbers,
    depth: int,
    bound: int,
    steps: int,
) -> int:
    """Search on for so many steps. Return the depth reached, or `_SOLVED` or `_EXHAUSTED`.

    `tried` holds the flips on the way to here, and then the last that was tried from here.
    """
    length = len(word) - 1
    while steps > 0:
        size, top = max(tried[depth] + 1, 2), word[0]
        undoing = tried[depth - 1] if depth else 0
        after = 0
        while size <= length:
            last, behind = word[size - 1], word[size]
            after = gaps[depth]
            if last != top:
                after += surplus[min(top, behind), max(top, behind)] >= 0
                after -= surplus[min(last, behind), max(last, behind)] > 0
            if after < bound - depth and size != undoing and not _is_palindrome(word, size):
                break
            size += 1
        if size > length:
            if not depth:
                return _EXHAUSTED
            depth -= 1
            _flip(word, surplus, undoing)
            continue
        steps -= 1
        _flip(word, surplus, size)
        tried[depth], tried[depth + 1], gaps[depth + 1] = size, 0, after
        if not after:
            return _SOLVED
        depth += 1
    return depth


@bare_kernel
def _flip(word: Numbers, surplus: Numbers, size: int) -> None:
    top, last, behind = word[0], word[size - 1], word[size]
    surplus[min(last, behind), max(last, behind)] -= 1
    surplus[min(top, behind), max(top, behind)] += 1
    for left in range(size // 2):
        word[left], word[size - 1 - left] = word[size - 1 - left], word[left]


@bare_kernel
def _is_palindrome(word: Numbers, size: int) -> bool:
    left = 0
    while 2 * left < size and word[left] == word[size - 1 - left]:
        left += 1
    return 2 * left >= size

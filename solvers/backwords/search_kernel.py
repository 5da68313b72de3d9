"""Depth-first search for a solution within a bound, from both ends at once.

Every gap needs a flip of its own, so a bound leaves `slack = bound - gaps` flips to spare. A flip
that closes a gap spends none of it, one that opens a gap spends two, and any other spends one.
At most two flips close a gap, and with no slack left only they are tried.

A word's inverse (the place of each symbol) is solved by the same flips in reverse order. So the
search keeps both, as two sides, and may take its next flip on either: on the word it comes early
in the solution, on the inverse late. It takes the side with fewer gap-closing flips, which meets
dead ends soonest. Flipping one side renames the symbols of the other; both are vector operations.

It goes down in batches of words that have the same depth and slack. Those all take the same turns
through the code, so the processor can work on several at once.
"""

from copy import copy

import numpy as np
from numpy.typing import NDArray

from solvers.backwords import vectors as v
from solvers.backwords.search_rows import (
    ROW,
    SIDE,
    UNDO,
    Bytes,
    closing_flips,
    costly_flips,
    flip,
    ladders,
    lets_one_close,
    was_met,
)
from solvers.backwords.words import Flips, Ranks, gaps, inverse, is_mostly_runs
from solvers.jit import bare_kernel, inlined

Moves = NDArray[np.int64]

# Each depth has a batch of rows. At depth 0, row 1 holds the word, and row 0 is room to read
# backwards into. A flip of 1 copies the word to depth 1.
_BATCH = 32
_LEVEL = _BATCH * ROW

# Words with less slack are too many to remember, and soon dealt with again.
_LEAST_SLACK_REMEMBERED = 2
MEMORY = 2**25

# A move is one number: the offset of the side to flip, then a byte each for the slack that it
# leaves and for its size.
_BYTE = 255
_DEPTH_AND_SLACK = -_LEVEL << 16 | _BYTE << 8


class Descent:
    """A search that can pause between any two batches, and share its work with a copy.

    It keeps its last spare flip until at most `patience` gaps are left. That may miss solutions,
    unless the patience is the word's length or more.
    """

    def __init__(self, ranks: Ranks, slack: int, patience: int) -> None:
        self.fewest_gaps = len(gaps(ranks))
        self._rules = len(ranks), self.fewest_gaps + slack, patience, is_mostly_runs(ranks)
        depths = self.fewest_gaps + slack + 2
        sides = (bytes((*side, len(side))).ljust(SIDE, b"\0") for side in (ranks, inverse(ranks)))
        self._words = v.aligned(depths * _LEVEL)
        self._words[ROW : 2 * ROW] = np.frombuffer(b"".join(sides), np.uint8)
        lines = min(8**slack, MEMORY // (len(ranks) + 2)) if slack > _LEAST_SLACK_REMEMBERED else 0
        self._met = np.zeros((lines, len(ranks) + 2), np.uint8)
        self._made = np.empty(depths * _BATCH, np.int64)
        self._best_path = np.zeros(depths, np.int64)
        self._moves = np.empty(depths * _BATCH * (len(ranks) + 2), np.int64)
        self._moves[0] = ROW << 16 | slack << 8 | 1
        self._waiting = 1

    @property
    def exhausted(self) -> bool:
        return not self._waiting

    def advance(self, steps: int) -> None:
        arrays = self._words, self._met, self._made, self._best_path, self._moves
        self._waiting, self.fewest_gaps = _descend(
            *arrays, self._waiting, self.fewest_gaps, steps, *self._rules
        )

    def best_flips(self) -> tuple[Flips, Flips]:
        """Return the first flips and the last flips that leave the fewest gaps between them."""
        flips: tuple[list[int], list[int]] = [], []
        for move in filter(None, self._best_path[2:].tolist()):
            flips[(move >> 16) // SIDE % 2].append(move & _BYTE)
        early, late = flips
        return tuple(early), tuple(reversed(late))

    def split(self) -> "Descent":
        """Hand every second waiting move to a copy."""
        other = copy(self)
        other._words, other._moves = v.aligned(len(self._words)), np.empty_like(self._moves)
        other._made, other._best_path = self._made.copy(), self._best_path.copy()
        other._words[:] = self._words
        waiting = self._moves[: self._waiting].copy()
        for descent, share in ((self, waiting[::2]), (other, waiting[1::2])):
            descent._moves[: len(share)] = share
            descent._waiting = len(share)
        return other


@bare_kernel
def _descend(
    words: Bytes,
    met: Bytes,
    made: Moves,
    best_path: Moves,
    moves: Moves,
    waiting: int,
    fewest_gaps: int,
    steps: int,
    length: int,
    bound: int,
    patience: int,
    has_runs: bool,
) -> tuple[int, int]:
    """Make waiting moves, newest first. Return how many still wait, and the fewest gaps seen.

    `made` keeps the move that made each row.
    """
    while waiting > 0 and steps > 0 and fewest_gaps:
        newest = moves[waiting - 1]
        depth, slack = (newest >> 16) // _LEVEL + 1, newest >> 8 & _BYTE
        start = end = depth * _LEVEL
        remembers = len(met) > 0 and slack >= _LEAST_SLACK_REMEMBERED
        while waiting and end < start + _LEVEL:
            move = moves[np.uint64(waiting - 1)]
            if (move ^ newest) & _DEPTH_AND_SLACK:
                break
            flip(words, move >> 16, move & _BYTE, end, length)
            made[np.uint64(end // ROW)] = move
            waiting, steps = waiting - 1, steps - 1
            if not (remembers and was_met(words, end, length, slack, met)):
                end += ROW

        gaps = bound - (depth - 1) - slack
        if gaps < fewest_gaps and end > start:
            fewest_gaps = gaps
            _trace(made, start // ROW, best_path)
        spare = slack if gaps <= patience else slack - 1
        for cost in range(min(spare, 2), 0, -1):
            for row in range(start, end, ROW):
                side = _narrower(words, row)[0]
                waiting = _add_costly(words, side, length, slack, cost, has_runs, moves, waiting)
        for row in range(start, end, ROW):
            side, first, second = _narrower(words, row)
            for size in (first, second):
                # It is written whether it is wanted or not: a branch here is often mispredicted.
                moves[np.uint64(waiting)] = side << 16 | slack << 8 | size
                waiting += size > 0
    return waiting, fewest_gaps


@inlined
def _narrower(words: Bytes, row: int) -> tuple[int, int, int]:
    """Return the side with fewer gap-closing flips, and those flips. Packing avoids a branch."""
    choice = min(
        _packed(0, *closing_flips(words, row)), _packed(SIDE, *closing_flips(words, row + SIDE))
    )
    return row + (choice >> 16 & SIDE), choice >> 8 & _BYTE, choice & _BYTE


@inlined
def _packed(side: int, first: int, second: int) -> int:
    return (first > 0) + (second > 0) << 24 | side << 16 | first << 8 | second


@inlined
def _add_costly(
    words: Bytes,
    side: int,
    length: int,
    slack: int,
    cost: int,
    has_runs: bool,
    moves: Moves,
    waiting: int,
) -> int:
    """Queue the flips of this cost. One that spends the last slack must let a gap close next."""
    count, least, most = ladders(words, side, length) if has_runs else (0, 0, 0)
    room, undo = 2 * slack - count, v.byte(words, side + UNDO)
    if room < cost:
        return waiting
    if room > 1:
        least, most = 2, length
    for offset in range(least, most + 1, v.WIDTH):
        sizes = costly_flips(words, side, offset, most, cost)
        while sizes:
            size, sizes = offset + v.lowest_bit(sizes), sizes & sizes - 1
            moves[np.uint64(waiting)] = side << 16 | (slack - cost) << 8 | size
            waiting += (size != undo) & (slack > cost or lets_one_close(words, side, size))
    return waiting


@bare_kernel
def _trace(made: Moves, row: int, path: Moves) -> None:
    """Write into `path` the moves that led to a row."""
    for depth in range(len(path) - 1, 0, -1):
        path[depth] = 0
        if depth == row // _BATCH:
            path[depth], row = made[row], (made[row] >> 16) // ROW

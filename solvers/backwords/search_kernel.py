"""Depth-first search for a solution within a bound, from both ends at once.

Every gap needs a flip of its own, so a bound leaves `slack = bound - gaps` flips to spare. A flip
that closes a gap spends none of it, one that opens a gap spends two, and any other spends one.
At most two flips close a gap, and with no slack left only they are tried.

A word's inverse (the place of each symbol) is solved by the same flips in reverse order. So the
search keeps both, as two sides, and may take its next flip on either: on the word it comes early
in the solution, on the inverse late. It takes the side with fewer gap-closing flips, which meets
dead ends soonest. Flipping one side renames the symbols of the other; both are vector operations.
"""

from copy import deepcopy
from functools import partial

import numpy as np
from numpy.typing import NDArray

from solvers.backwords import vectors as v
from solvers.backwords.words import Flips, Ranks, gaps, inverse, is_mostly_runs
from solvers.jit import kernel

Bytes = NDArray[np.uint8]
Moves = NDArray[np.int64]

_kernel = partial(kernel, _nrt=False)  # Counting references to the arrays took a third of the time.

# The words on the path stand in rows. Each side holds its symbols, then the imaginary largest.
_SIDE = 128
_ROW = 2 * _SIDE
_UNDO = _SIDE - 1  # Here a side keeps the size of its last flip, which is never worth repeating.
_FIRST_ROW = 2  # Row 1 is copied into it, and row 0 is room to read backwards into.

# A move is one number: the offset of the side to flip, then a byte each for the slack that it
# leaves and for its size.
_BYTE = 255


class Descent:
    """A search that can pause between any two words, and share its work with a copy.

    It keeps its last spare flip until at most `patience` gaps are left. That may miss solutions,
    unless the patience is the word's length or more.
    """

    def __init__(self, ranks: Ranks, slack: int, patience: int) -> None:
        self.fewest_gaps = len(gaps(ranks))
        self._rules = len(ranks), self.fewest_gaps + slack, patience, is_mostly_runs(ranks)
        rows = _FIRST_ROW + self.fewest_gaps + slack + 1
        sides = (bytes((*side, len(side))).ljust(_SIDE, b"\0") for side in (ranks, inverse(ranks)))
        start = bytearray(_ROW) + b"".join(sides)
        self._words = np.frombuffer(start.ljust(rows * _ROW, b"\0"), np.uint8)
        self._path, self._best_path = np.zeros(rows, np.int64), np.zeros(rows, np.int64)
        self._moves = np.empty(rows * (len(ranks) + 2), np.int64)
        self._moves[0] = _ROW << 16 | slack << 8 | 1
        self._waiting = 1

    @property
    def exhausted(self) -> bool:
        return not self._waiting

    def advance(self, steps: int) -> None:
        arrays = self._words, self._path, self._best_path, self._moves
        self._waiting, self.fewest_gaps = _descend(
            *arrays, self._waiting, self.fewest_gaps, steps, *self._rules
        )

    def best_flips(self) -> tuple[Flips, Flips]:
        """The first flips and the last of a solution, with the fewest gaps left between them."""
        flips: tuple[list[int], list[int]] = [], []
        for move in filter(None, self._best_path[_FIRST_ROW + 1 :].tolist()):
            flips[(move >> 16) // _SIDE % 2].append(move & _BYTE)
        early, late = flips
        return tuple(early), tuple(reversed(late))

    def split(self) -> "Descent":
        """Hand every second waiting move to a copy."""
        other = deepcopy(self)
        waiting = self._moves[: self._waiting].copy()
        for descent, share in ((self, waiting[::2]), (other, waiting[1::2])):
            descent._moves[: len(share)] = share
            descent._waiting = len(share)
        return other


@_kernel
def _descend(
    words: Bytes,
    path: Moves,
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
    """Make waiting moves, newest first. Returns how many still wait, and the fewest gaps seen."""
    while waiting > 0 and steps and fewest_gaps:
        waiting, steps = waiting - 1, steps - 1
        move = moves[waiting]
        parent, slack, size = move >> 16, move >> 8 & _BYTE, move & _BYTE
        _flip(words, parent, size, length)
        side = parent + _ROW
        row = side >> 8
        path[row] = move
        gaps = bound - (row - _FIRST_ROW) - slack
        if gaps < fewest_gaps:
            fewest_gaps = gaps
            for step in range(len(path)):
                best_path[step] = path[step] if step <= row else 0

        first, second = _closing_flips(words, side)
        third, fourth = _closing_flips(words, side ^ _SIDE)
        if has_runs and (slack == 0) & (gaps > 1) & (first + second > 0) & (third + fourth > 0):
            first, second = _if_hopeful(words, side, first), _if_hopeful(words, side, second)
            third = _if_hopeful(words, side ^ _SIDE, third)
            fourth = _if_hopeful(words, side ^ _SIDE, fourth)
        if (third > 0) + (fourth > 0) < (first > 0) + (second > 0):
            side, first, second = side ^ _SIDE, third, fourth

        move = side << 16 | slack << 8
        spare = slack if gaps <= patience else slack - 1
        if spare > 0:
            ladders, start, end = _ladders(words, side, length) if has_runs else (0, 0, 0)
            if ladders <= 2 * (slack - 1):
                start, end = 2, length
            spare = min(spare, 2 * slack - ladders)
            if spare > 0:
                waiting = _add_costly_flips(words, side, start, end, moves, waiting, slack, spare)
        # Each move is written whether it is wanted or not: a branch here is often mispredicted.
        moves[waiting] = move + first
        waiting += first > 0
        moves[waiting] = move + second
        waiting += second > 0
    return waiting, fewest_gaps


@_kernel
def _flip(words: Bytes, side: int, size: int, length: int) -> None:
    """Write the next row: this side flipped, and the other with its small symbols renamed."""
    other, start = side ^ _SIDE, 0
    while start <= length:
        turned = v.backwards(v.load(words, side + size - v.WIDTH - start))
        symbols = v.load(words, side + start)
        symbols = v.where_less(v.counting(), v.repeated(size - start), turned, symbols)
        v.store(words, side + _ROW + start, symbols)
        places = v.load(words, other + start)
        renamed = v.minus(v.repeated(size - 1), places)
        v.store(
            words, other + _ROW + start, v.where_less(places, v.repeated(size), renamed, places)
        )
        start += v.WIDTH
    words[side + _ROW + _UNDO] = size
    words[other + _ROW + _UNDO] = v.byte(words, other + _UNDO)


@_kernel
def _closing_flips(words: Bytes, side: int) -> tuple[int, int]:
    """The flips that put the first symbol beside a neighbour and close a gap; 0 for none."""
    top, undo, places = v.byte(words, side), v.byte(words, side + _UNDO), side ^ _SIDE
    down, up = v.byte(words, places + top - 1), v.byte(words, places + top + 1)
    closes_down = (top > 0) & (down != undo) & _is_gap(v.byte(words, side + down - 1), top - 1)
    closes_up = (up != undo) & _is_gap(v.byte(words, side + up - 1), top + 1)
    return down * closes_down, up * closes_up


@_kernel
def _if_hopeful(words: Bytes, side: int, size: int) -> int:
    """The flip, if a gap can be closed after it, and otherwise 0."""
    next_top = v.byte(words, side + size - 1)
    below = _gap_before(words, side, size, next_top - 1)
    return size * (below | _gap_before(words, side, size, next_top + 1))


@_kernel
def _ladders(words: Bytes, side: int, length: int) -> tuple[int, int, int]:
    """How many there are, and the least and greatest flips that cut one."""
    ladders = first = last = start = 0
    previous = earlier = -1  # Where the two runs before this one start, while they make a ladder.
    for end in range(1, length + 1):
        symbol = v.byte(words, side + end - 1)
        if _is_gap(symbol, v.byte(words, side + end)):
            is_run = end - start > 1
            follows = (
                is_run and previous >= 0 and not _is_gap(v.byte(words, side + previous), symbol)
            )
            if follows and earlier >= 0:
                first, last = first or earlier + 1, end - 1
                ladders, follows = ladders + 1, False
            earlier, previous, start = previous if follows else -1, start if is_run else -1, end
    return ladders, max(first, 2), last


@_kernel
def _add_costly_flips(
    words: Bytes,
    side: int,
    start: int,
    end: int,
    moves: Moves,
    waiting: int,
    slack: int,
    spare: int,
) -> int:
    """Those that spend up to `spare`. One that spends the last slack must let a gap close next."""
    top, undo = v.byte(words, side), v.byte(words, side + _UNDO)
    for size in range(start, end + 1):
        next_top, behind = v.byte(words, side + size - 1), v.byte(words, side + size)
        cost = 1 + _is_gap(top, behind) - _is_gap(next_top, behind)
        if (cost > 0) & (cost <= spare) & (size != undo):
            hopeful = cost < slack
            hopeful |= _gap_before(words, side, size, next_top - 1)
            hopeful |= _gap_before(words, side, size, next_top + 1)
            moves[waiting] = side << 16 | (slack - cost) << 8 | size
            waiting += hopeful
    return waiting


@_kernel
def _gap_before(words: Bytes, side: int, size: int, symbol: int) -> bool:
    """Whether the symbol would follow a gap after this flip, other than at the flip's own cut."""
    place: int = v.byte(words, (side ^ _SIDE) + symbol)
    before = v.byte(words, side + place + (1 if place < size else -1))
    return (symbol >= 0) & (place != size) & _is_gap(before, symbol)


@_kernel
def _is_gap(left: int, right: int) -> bool:
    return abs(left - right) != 1

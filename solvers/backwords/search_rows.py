"""The search's layout of a word as a row of bytes, and the operations on such rows.

A row has two sides: the word, and its inverse. Each holds its symbols, then the imaginary largest.
Rows and sides are named by their offsets in one array of bytes.
"""

import numpy as np
from numpy.typing import NDArray

from solvers.backwords import vectors as v
from solvers.jit import bare_kernel, inlined

Bytes = NDArray[np.uint8]

SIDE = 128
ROW = 2 * SIDE
UNDO = SIDE - 1  # Here a side keeps the size of its last flip, which is never worth repeating.
_SALT = np.random.default_rng(1).integers(2**63, size=SIDE)


@inlined
def flip(words: Bytes, side: int, size: int, row: int, length: int) -> None:
    """Write into the row this side flipped, and the other with its small symbols renamed."""
    flipped = row | side & SIDE
    _flip_part(words, side, size, flipped, 0)
    if length >= v.WIDTH:  # Doing them all is quicker than working out how many are needed.
        for start in range(v.WIDTH, SIDE, v.WIDTH):
            _flip_part(words, side, size, flipped, start)
    words[np.uint64(flipped + UNDO)] = size
    words[np.uint64((flipped ^ SIDE) + UNDO)] = v.byte(words, (side ^ SIDE) + UNDO)


@inlined
def _flip_part(words: Bytes, side: int, size: int, flipped: int, start: int) -> None:
    turned = v.backwards(v.load(words, side + size - v.WIDTH - start))
    places, symbols = v.minus(v.counting(), v.repeated(-start)), v.load(words, side + start)
    v.store(words, flipped + start, v.where_less(places, v.repeated(size), turned, symbols))
    symbols = v.load(words, (side ^ SIDE) + start)
    renamed = v.where_less(
        symbols, v.repeated(size), v.minus(v.repeated(size - 1), symbols), symbols
    )
    v.store(words, (flipped ^ SIDE) + start, renamed)


@inlined
def closing_flips(words: Bytes, side: int) -> tuple[int, int]:
    """Return the two flips that could close a gap, each as 0 if it does not."""
    top, undo, places = v.byte(words, side), v.byte(words, side + UNDO), side ^ SIDE
    down, up = v.byte(words, places + top - 1), v.byte(words, places + top + 1)
    closes_down = (top > 0) & (down != undo) & _is_gap(v.byte(words, side + down - 1), top - 1)
    closes_up = (up != undo) & _is_gap(v.byte(words, side + up - 1), top + 1)
    return down * closes_down, up * closes_up


@inlined
def lets_one_close(words: Bytes, side: int, size: int) -> bool:
    """Say whether a gap could be closed after this flip, without undoing it."""
    top = v.byte(words, side + size - 1)
    return _gap_before(words, side, size, top - 1) | _gap_before(words, side, size, top + 1)


@inlined
def costly_flips(words: Bytes, side: int, least: int, most: int, cost: int) -> int:
    """Return a bit for each flip of this cost, among a vector's width of them from `least`."""
    joins: int = v.one_apart(v.repeated(v.byte(words, side)), v.load(words, side + least))
    cuts_gap = _gaps_from(words, side + least)
    return (cuts_gap ^ joins if cost == 1 else ~cuts_gap & ~joins) & _low_bits(most + 1 - least)


@inlined
def ladders(words: Bytes, side: int, length: int) -> tuple[int, int, int]:
    """Count the ladders, and return the least and greatest flips that cut one as well.

    A ladder is three runs in a row, each backwards but in its right order, as in `badcfe`.
    """
    count = least = most = start = 0
    previous = earlier = -1  # Where the two runs before this one start, while they make a ladder.
    for offset in range(1, length + 1, v.WIDTH):
        ends = _gaps_from(words, side + offset) & _low_bits(length + 1 - offset)
        while ends:
            end, ends = offset + v.lowest_bit(ends), ends & ends - 1
            is_run, symbol = end - start > 1, v.byte(words, side + end - 1)
            follows = is_run & (previous >= 0) & ~_is_gap(v.byte(words, side + previous), symbol)
            if follows & (earlier >= 0):
                least, most = least or earlier + 1, end - 1
                count, follows = count + 1, False
            earlier, previous, start = previous if follows else -1, start if is_run else -1, end
    return count, max(least, 2), most


@bare_kernel
def was_met(words: Bytes, row: int, length: int, slack: int, met: Bytes) -> bool:
    """Say whether the word or its inverse was met with as much slack. If not, note it.

    All cores share `met`. So a line of it is claimed before it is written, is never written again,
    and holds no zero once it is whole: a claim, the slack, and each symbol plus one.
    """
    spread = 0
    for place in range(length):
        spread += _SALT[place] * _SALT[v.byte(words, row + place)]
    line = met[(spread >> 32) % len(met)]
    if v.claim(line):
        line[1] = slack
        for place in range(length):
            line[2 + place] = v.byte(words, row + place) + 1
        return False
    as_word = as_inverse = line[1] >= slack
    for place in range(length):
        as_word &= line[2 + place] == v.byte(words, row + place) + 1
        as_inverse &= line[2 + place] == v.byte(words, row + SIDE + place) + 1
    return bool(as_word | as_inverse)


@inlined
def _gaps_from(words: Bytes, at: int) -> int:
    """Return a bit for each of the next symbols, set if a gap comes before it."""
    joined: int = v.one_apart(v.load(words, at - 1), v.load(words, at))
    return ~joined


@inlined
def _low_bits(count: int) -> int:
    return (1 << min(count, v.WIDTH)) - 1


@inlined
def _gap_before(words: Bytes, side: int, size: int, symbol: int) -> bool:
    """Say whether the symbol would follow a gap after this flip, other than at the flip's cut."""
    place: int = v.byte(words, (side ^ SIDE) + symbol)
    before = v.byte(words, side + place + (1 if place < size else -1))
    return (symbol >= 0) & (place != size) & _is_gap(before, symbol)


@inlined
def _is_gap(left: int, right: int) -> bool:
    return abs(left - right) != 1

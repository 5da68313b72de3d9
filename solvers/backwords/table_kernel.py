"""One level of breadth-first search over every word, 240 words to an instruction.

A flip that takes in s small symbols and l large ones changes the pattern, reverses the first l of
the large order and reverses the first s of the small order. The first two pick another cell. The
third shuffles the cell's bits, in one of only four ways. So a block gathers its neighbours under
every flip, shuffles once for each s, and keeps the bits that it has not seen before.

There is a plane for each distance modulo 3. A level reads one plane and writes the next, and a
block writes only to itself, so threads never collide. The plane read also holds older levels, which
does no harm: their neighbours have all been seen.
"""

import numpy as np
from numpy.typing import NDArray

from solvers.backwords import vectors as v
from solvers.backwords.table_layout import (
    CELL_BYTES,
    SMALL,
    SMALL_ORDERS,
    Layout,
    Numbering,
    plane_bytes,
)
from solvers.backwords.words import flip
from solvers.jit import kernel

Bytes = NDArray[np.uint8]
Offsets = NDArray[np.uint32]  # Unsigned, so that numba does not test them for a minus sign.


class Sweep:
    """The search's state: three planes of bits, starting with the goal, and the flip tables."""

    def __init__(self, length: int) -> None:
        layout = Layout(length)
        self.blocks = len(layout.patterns)
        self.planes = [np.zeros(plane_bytes(length), np.uint8) for _ in range(3)]
        byte, bit = layout.locate(())
        self.planes[0][byte] = 1 << bit

        self._block_bytes = len(layout.large_orders) * CELL_BYTES
        self._to_block = self._block_bytes * _flipped(layout.patterns, length)
        self._to_cell = CELL_BYTES * _flipped(layout.large_orders, layout.length - SMALL)
        self._smalls = np.cumsum([(0, *pattern) for pattern in layout.patterns], 1, np.uint32)

    def advance(self, level: int, blocks: range) -> int:
        """Mark the words of these blocks that are at this level, and count them."""
        older, last, reached = (self.planes[(level - back) % 3] for back in (2, 1, 0))
        gathered, near = np.zeros((2, self._block_bytes), np.uint8)
        moves = self._to_block, self._to_cell, self._smalls
        return _advance(older, last, reached, gathered, near, *moves, blocks.start, blocks.stop)


def _flipped(numbering: Numbering, largest: int) -> Offsets:
    """Tabulate, for each size of flip from 0, the number that each item becomes."""
    numbers = [[numbering[flip(item, size)] for item in numbering] for size in range(largest + 1)]
    return np.array(numbers, np.uint32)


_SPARE_BITS = range(len(SMALL_ORDERS), 8 * CELL_BYTES)
_reverse_2, _reverse_3, _reverse_4, _reverse_5 = (
    v.bit_shuffle([*targets, *_SPARE_BITS])
    for targets in _flipped(SMALL_ORDERS, SMALL)[2:].tolist()
)


@kernel
def _advance(
    older: Bytes,
    last: Bytes,
    reached: Bytes,
    gathered: Bytes,
    near: Bytes,
    to_block: Offsets,
    to_cell: Offsets,
    smalls: Offsets,
    start: int,
    stop: int,
) -> int:
    length, found = len(to_block) - 1, 0
    for block in range(start, stop):
        for size in range(2, length + 1):
            small = smalls[block, size]
            _gather(gathered, last, to_block[size, block], to_cell[size - small])
            if size == length or smalls[block, size + 1] != small:
                _shuffle(near, gathered, small)
        found += _keep_new(near, older, last, reached, block * len(near))
    return found


@kernel
def _gather(gathered: Bytes, plane: Bytes, block: int, cells: Offsets) -> None:
    """Add the cells of a block to `gathered`, in the order that `cells` gives."""
    for pair in range(len(cells) // 2):
        at = pair * v.WIDTH
        bits = v.load_halves(plane, block + cells[2 * pair], block + cells[2 * pair + 1])
        v.store(gathered, at, v.either(v.load(gathered, at), bits))


@kernel
def _shuffle(near: Bytes, gathered: Bytes, small: int) -> None:
    """Empty `gathered` into `near`, reversing this many small symbols of every word."""
    for at in range(0, len(near), v.WIDTH):
        bits = v.load(gathered, at)
        if small == 2:
            bits = _reverse_2(bits)
        elif small == 3:
            bits = _reverse_3(bits)
        elif small == 4:
            bits = _reverse_4(bits)
        elif small == 5:
            bits = _reverse_5(bits)
        v.store(near, at, v.either(v.load(near, at), bits))
        v.store(gathered, at, v.repeated(0))


@kernel
def _keep_new(near: Bytes, older: Bytes, last: Bytes, reached: Bytes, block: int) -> int:
    """Empty `near` into `reached`, leaving out the words that any plane holds. Count the rest."""
    found = 0
    for at in range(0, len(near), v.WIDTH):
        before = v.load(reached, block + at)
        elsewhere = v.either(v.load(older, block + at), v.load(last, block + at))
        new = v.without(v.load(near, at), v.either(before, elsewhere))
        found += v.count_bits(new)
        v.store(reached, block + at, v.either(before, new))
        v.store(near, at, v.repeated(0))
    return found

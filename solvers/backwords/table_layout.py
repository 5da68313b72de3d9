"""Where each word's bit is in a table.

A word is three independent things: the pattern of places that hold its five small symbols, the
order of its large symbols, and the order of its small ones. The 120 small orders are the bits of
one cell. A cell for each large order makes a block, and a block for each pattern makes a plane.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import combinations, permutations
from math import comb, factorial

from solvers.backwords.words import Ranks, inverse

SMALL = 5
CELL_BYTES = 16
_SHORTEST = SMALL + 2  # The kernel takes cells in pairs, so it needs two large symbols.

Numbering = dict[Ranks, int]


class Layout:
    """The layout for one length. A shorter word is padded with the missing symbols, in order."""

    def __init__(self, length: int) -> None:
        self.length = max(length, _SHORTEST)
        self.patterns = _numbered(
            tuple(place in chosen for place in range(self.length))
            for chosen in combinations(range(self.length), SMALL)
        )
        # Orders that end alike are numbered together, so that short flips stay close in memory.
        self.large_orders = _numbered(
            order[::-1] for order in permutations(range(SMALL, self.length))
        )

    def locate(self, ranks: Ranks) -> tuple[int, int]:
        """Return a word's byte within a plane, and its bit within that byte."""
        ranks = (*ranks, *range(len(ranks), self.length))
        pattern = self.patterns[tuple([rank < SMALL for rank in ranks])]
        large = self.large_orders[tuple([rank for rank in ranks if rank >= SMALL])]
        small = SMALL_ORDERS[tuple([rank for rank in ranks if rank < SMALL])]
        cell = pattern * len(self.large_orders) + large
        return cell * CELL_BYTES + small // 8, small % 8

    def words_in(self, plane: memoryview) -> Iterator[Ranks]:
        """Yield the words whose bits are set in a plane."""
        patterns, larges, smalls = list(self.patterns), list(self.large_orders), list(SMALL_ORDERS)
        for found in re.finditer(rb"[^\0]", plane):
            cell, byte = divmod(found.start(), CELL_BYTES)
            pattern, large = divmod(cell, len(larges))
            for bit in range(8):
                if found[0][0] >> bit & 1:
                    high, low = iter(larges[large]), iter(smalls[8 * byte + bit])
                    yield tuple([next(low if is_small else high) for is_small in patterns[pattern]])


def plane_bytes(length: int) -> int:
    length = max(length, _SHORTEST)
    return comb(length, SMALL) * factorial(length - SMALL) * CELL_BYTES


def _numbered(items: Iterable[Ranks]) -> Numbering:
    return {item: number for number, item in enumerate(items)}


def _byte_then_bit(order: Ranks) -> tuple[object, ...]:
    """Return the sort key that gives each order of the small symbols its bit in a cell.

    A byte holds the orders that differ by swapping 0 with 1, 2 with 3, or those two pairs. Renaming
    symbols and flipping do not affect each other, so a flip moves such a byte whole.
    """
    zero, one, two, three, _ = inverse(order)
    pairs = [sorted((zero, one)), sorted((two, three))]
    return sorted(pairs), pairs[0] > pairs[1], zero > one, two > three


SMALL_ORDERS = _numbered(sorted(permutations(range(SMALL)), key=_byte_then_bit))

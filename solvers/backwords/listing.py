"""Long lists of words, chosen by their flips and their spare flips, and read a page at a time."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from solvers.backwords.table import plane_at
from solvers.backwords.table_layout import CELL_BYTES, SMALL_ORDERS, Layout, plane_bytes
from solvers.backwords.words import Ranks
from solvers.errors import InputError

MOST_EXAMINED = 40_000_000
_MOST_SORTED = 500_000
_BYTES_AT_A_TIME = 100_000

Bits = NDArray[np.integer]
"""Words, each as the number of its bit in a table's plane."""


class WordList:
    """Words of one length. They are in dictionary order, unless there are over half a million."""

    def __init__(
        self,
        counts: Sequence[int],
        length: int,
        flips: int | None,
        spares: int | None,
        progress: Callable[[float], object] = lambda share: None,
    ) -> None:
        """List those that need so many `flips` and `spares`. None means any number.

        `counts` is how many words of this length need each number of flips.
        """
        self._length, self._layout = length, Layout(length)
        self._patterns, self._larges, self._smalls = (
            np.array(list(orders), np.int8)
            for orders in (self._layout.patterns, self._layout.large_orders, SMALL_ORDERS)
        )
        distances = [each for each in range(len(counts)) if flips in (None, each)]
        if spares is not None:  # A word has from none to as many gaps as letters.
            distances = [each for each in distances if 0 <= each - spares <= length]
        if (total := sum(counts[each] for each in distances)) > MOST_EXAMINED:
            raise InputError(
                f"That means looking at {total:,} words, and the limit is {MOST_EXAMINED:,}. "
                "Choose a shorter length, or a number of flips that fewer words need."
            )
        found, examined = [np.empty(0, np.min_scalar_type(8 * plane_bytes(length)))], 0
        self.counts = [0] * len(counts)
        """How many of the listed words need each number of flips."""
        for distance in distances:
            for bits in _bits_in(plane_at(length, distance)):
                progress((examined := examined + len(bits)) / total)
                is_wanted = slice(None) if spares is None else distance - self._gaps(bits) == spares
                found.append(bits[is_wanted].astype(found[0].dtype))
                self.counts[distance] += len(found[-1])
        self._bits: Bits = np.concatenate(found)
        if len(self._bits) <= _MOST_SORTED:
            self._bits = self._bits[np.lexsort(self._rows(self._bits).T[::-1])]

    def __len__(self) -> int:
        return len(self._bits)

    def words(self, start: int, stop: int) -> list[Ranks]:
        return list(map(tuple, self._rows(self._bits[start:stop]).tolist()))

    def _rows(self, bits: Bits) -> NDArray[np.int8]:
        """Spell out each word as a row of ranks. This is `Layout.words_in`, for many at once."""
        cells, smalls = np.divmod(bits, 8 * CELL_BYTES)
        patterns, larges = np.divmod(cells.astype(np.int64), len(self._larges))
        is_small = self._patterns[patterns].astype(bool)
        rows = np.empty(is_small.shape, np.int8)
        rows[is_small], rows[~is_small] = self._smalls[smalls].ravel(), self._larges[larges].ravel()
        return rows[:, : self._length]

    def _gaps(self, bits: Bits) -> NDArray[np.intp]:
        steps = np.diff(self._rows(bits), append=np.int8(self._length))
        return np.asarray(np.count_nonzero(np.abs(steps) != 1, axis=1))


def _bits_in(plane: memoryview) -> Iterator[Bits]:
    """Yield the numbers of the bits that are set, a part of the plane at a time."""
    data = np.frombuffer(plane, np.uint8)
    for first in range(0, len(data), _BYTES_AT_A_TIME):
        if (part := data[first : first + _BYTES_AT_A_TIME]).any():
            yield 8 * first + np.flatnonzero(np.unpackbits(part, bitorder="little"))

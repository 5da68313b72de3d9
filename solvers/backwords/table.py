"""Every word's distance from the goal. Only building a table needs numba; reading one does not."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from math import factorial
from threading import Event
from typing import TYPE_CHECKING

from solvers.backwords.table_layout import Layout, plane_bytes
from solvers.backwords.words import Flips, Ranks, flip
from solvers.errors import InputError
from solvers.threads import CORES, Deadline, run_in_parallel

if TYPE_CHECKING:
    from solvers.backwords.table_kernel import Sweep

LONGEST_TABLE = 13
MOST_FLIPS = {2: 1, 3: 3, 4: 4, 5: 5, 6: 7, 7: 8, 8: 9, 9: 10}
"""What the hardest words of each short length need (OEIS A058986), known before any table is."""

Progress = Callable[[tuple[int, ...], float], None]
"""A callback for the number of words at each level so far, and the share of the work done."""

BYTES_A_JOB = 16_000_000  # Some hundredths of a second, between looks at the cancel flag.
_BYTES_WORTH_A_THREAD = 200_000


@dataclass(frozen=True, eq=False)
class Table:
    """Every word's distance modulo 3, which is enough, since a flip changes it by one at most.

    It also answers for shorter words, as if the missing symbols stood at home behind them.
    """

    length: int
    counts: tuple[int, ...]
    """How many words need 0, 1, 2, ... flips."""
    seconds: float
    """How long it took to build."""
    planes: tuple[memoryview, memoryview] = field(repr=False)
    """A bit for each word whose distance leaves remainder 1, and the same for remainder 2."""

    def distance(self, ranks: Ranks) -> int:
        return len(self.route(ranks))

    def route(self, ranks: Ranks) -> Flips:
        """Return the first optimal solution in dictionary order."""
        flips = []
        while size := next(self.best_flips(ranks), 0):
            flips.append(size)
            ranks = flip(ranks, size)
        return tuple(flips)

    def best_flips(self, ranks: Ranks) -> Iterator[int]:
        nearer = (self.remainder(ranks) - 1) % 3
        return (k for k in range(2, len(ranks) + 1) if self.remainder(flip(ranks, k)) == nearer)

    def remainder(self, ranks: Ranks) -> int:
        """Return the word's distance modulo 3."""
        if len(ranks) > self.length:
            raise InputError(f"This table holds words of up to {self.length} symbols.")
        byte, bit = self._layout.locate(ranks)
        ones, twos = self.planes
        return (ones[byte] >> bit & 1) + 2 * (twos[byte] >> bit & 1)

    @cached_property
    def _layout(self) -> Layout:
        return Layout(self.length)


def mean_flips(counts: Sequence[int]) -> float:
    """Return the mean number of flips, given how many words need 0, 1, 2, ... of them."""
    return sum(flips * words for flips, words in enumerate(counts)) / sum(counts)


def check_length(length: int) -> None:
    if not 1 <= length <= LONGEST_TABLE:
        raise InputError(f"A table's length is from 1 to {LONGEST_TABLE}, not {length}.")


def build_table(
    length: int, progress: Progress | None = None, cancel: Event | None = None
) -> Table:
    """Search backwards from the goal, a level at a time. Raises UnfinishedError if cancelled."""
    check_length(length)
    deadline = Deadline(cancel=cancel)
    sweep_kind = deadline.compiled(_compiled_sweep)
    started = time.perf_counter()
    sweep = sweep_kind(length)
    counts = [1, *_levels(sweep, length, progress, deadline)]
    seconds = time.perf_counter() - started
    if progress:
        progress(tuple(counts), 1.0)
    return Table(length, tuple(counts), seconds, (sweep.planes[1].data, sweep.planes[2].data))


def words_at(
    length: int, distance: int, progress: Progress | None = None, cancel: Event | None = None
) -> Iterator[Ranks]:
    """Return the words at a distance, unsorted."""
    plane = plane_at(length, distance, progress, cancel)
    return (word[:length] for word in Layout(length).words_in(plane))


def plane_at(
    length: int, distance: int, progress: Progress | None = None, cancel: Event | None = None
) -> memoryview:
    """Return a bit for each word at a distance. A table keeps only remainders, so this searches."""
    check_length(length)
    deadline = Deadline(cancel=cancel)
    sweep = deadline.compiled(_compiled_sweep)(length)
    levels = _levels(sweep, length, progress, deadline)
    for _ in range(distance - 1):
        next(levels, None)
    plane = sweep.planes[distance % 3]
    found = plane.copy()
    if distance:
        next(levels, None)
        found ^= plane  # Keep only the bits that the last level added.
    return found.data


def _levels(
    sweep: "Sweep", length: int, progress: Progress | None, deadline: Deadline
) -> Iterator[int]:
    """Mark one more level at each step, and yield the number of its words."""
    rounds, counts = _rounds(sweep.blocks, plane_bytes(length)), [1]
    while sum(counts) < factorial(length):
        level, found = len(counts), 0
        for done, jobs in enumerate(rounds):
            deadline.check()
            if progress:  # Levels take about equally long, and there are two or so past the length.
                progress(tuple(counts), (level - 1 + done / len(rounds)) / (length + 2))
            found += sum(
                run_in_parallel([partial(sweep.advance, level, blocks) for blocks in jobs])
            )
        counts.append(found)
        yield found


def _rounds(blocks: int, size: int) -> list[list[range]]:
    """Cut the blocks into rounds, each with one job for each thread."""
    threads = max(min(CORES, size // _BYTES_WORTH_A_THREAD), 1)
    pieces = threads * (1 + size // (threads * BYTES_A_JOB))
    jobs = [range(blocks * i // pieces, blocks * (i + 1) // pieces) for i in range(pieces)]
    return [jobs[first : first + threads] for first in range(0, pieces, threads)]


def _compiled_sweep() -> "type[Sweep]":
    from solvers.backwords.table_kernel import Sweep

    Sweep(2).advance(1, range(0))
    return Sweep

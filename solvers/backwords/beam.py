"""Beam search for short solutions, not proved optimal, to words that are made of runs.

A run is kept whole, so it acts as one burnt pancake. At each step the beam keeps only the stacks
that look nearest to the goal, by the measure behind Cibulka's bound (2011): it counts against a
stack both its gaps, and its neighbours that would belong together if each were turned over.
"""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from solvers.backwords.deepening import Attempt
from solvers.backwords.words import Flips, Ranks, gaps

_WIDTHS = 30, 300, 2000

Stacks = NDArray[np.int8]
"""A row a stack: the two ends of each run in turn, and then of the imaginary largest symbol."""


def beams(ranks: Ranks) -> Attempt:
    """Run wider and wider beams, each looking only for a solution shorter than the last."""
    shortest = 2 * len(ranks)
    for width in _WIDTHS:
        for flips in _beam(ranks, width, shortest):
            shortest = len(flips) if flips else shortest
            yield flips


def _beam(ranks: Ranks, width: int, fewer_than: int) -> Attempt:
    runs = list(pairwise((0, *gaps(ranks))))
    ends = [ranks[place] for start, end in runs for place in (start, end - 1)]
    stacks = np.array([[*ends, runs[-1][1], runs[-1][1]]], np.int8)
    steps: list[NDArray[np.intp]] = []
    for left in reversed(range(fewer_than - 1)):
        stacks, sizes, parents = _after_each_flip(stacks)
        open_gaps, distance = _gaps_and_distances(stacks)
        kept = _best_of(stacks, np.where(open_gaps <= left, distance, -1), width)
        if not len(kept):
            return
        stacks = stacks[kept]
        steps.append(np.stack([sizes[kept], parents[kept]], axis=1))
        if (solved := np.flatnonzero(open_gaps[kept] == 0)).size:
            yield _trace_flips(steps, solved[0])
            return
        yield None


def _after_each_flip(stacks: Stacks) -> tuple[Stacks, NDArray[np.intp], NDArray[np.intp]]:
    """Flip each stack at each gap. Return the new stacks, their flips and their parents' rows."""
    sizes = np.cumsum(np.abs(stacks[:, 0:-2:2] - stacks[:, 1:-2:2]) + 1, axis=1)
    parents, cuts = np.nonzero(~_one_apart(stacks[:, 1:-1:2], stacks[:, 2::2]) & (sizes > 1))
    places, turned = np.arange(stacks.shape[1]), 2 * np.arange(1, sizes.shape[1] + 1)[:, None]
    orders = np.where(places < turned, turned - 1 - places, places)
    flipped = stacks[:, orders][parents, cuts]
    return flipped, sizes[parents, cuts], parents


def _gaps_and_distances(stacks: Stacks) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return each stack's gaps, and its estimated distance from the goal in quarters of a flip."""
    tops, bottoms = stacks[:, 0::2], stacks[:, 1::2]
    joined = _one_apart(bottoms[:, :-1], tops[:, 1:])
    opposed = _one_apart(tops[:, :-1], bottoms[:, 1:]) & ~joined
    opposed &= (tops != bottoms)[:, :-1]  # A single symbol is the right way up either way.
    opposed[:, :-1] &= (tops != bottoms)[:, 1:-1]
    open_gaps = np.count_nonzero(~joined, axis=1)
    against = open_gaps + np.count_nonzero(opposed, axis=1)
    smallest = (tops[:, :-1] == 0) | (bottoms[:, :-1] == 0)
    loose = _loose_chains(joined, smallest) - _loose_chains(opposed, smallest)
    alone_on_top = smallest[:, 0] & ~joined[:, 0] & ~opposed[:, 0]
    facing = alone_on_top * np.sign(bottoms[:, 0] - tops[:, 0])
    return open_gaps, 3 * against + loose + facing + stacks.shape[1]


def _one_apart(left: Stacks, right: Stacks) -> NDArray[np.bool_]:
    touching: NDArray[np.bool_] = np.abs(left - right) == 1
    return touching


def _loose_chains(links: NDArray[np.bool_], smallest: NDArray[np.bool_]) -> NDArray[np.intp]:
    """Count chains below the top, less one for reaching the bottom and one for the smallest run."""
    deep = np.count_nonzero(links[:, 1:] & ~links[:, :-1], axis=1)
    linked = links.copy()
    linked[:, 1:] |= links[:, :-1]
    count: NDArray[np.intp] = deep - links[:, -1] - (linked & smallest).any(axis=1)
    return count


def _best_of(stacks: Stacks, distance: NDArray[np.intp], width: int) -> NDArray[np.intp]:
    """Pick the rows of the nearest different stacks. A hash settles ties, to keep them varied."""
    odd_numbers = np.random.default_rng(1).integers(2**62, size=stacks.shape[1]) | 1
    hopeful = np.flatnonzero(distance >= 0)
    if len(hopeful) > 3 * width:
        hopeful = hopeful[
            distance[hopeful] <= np.partition(distance[hopeful], 3 * width)[3 * width]
        ]
    keys = distance[hopeful] << 48 | (stacks[hopeful] @ odd_numbers >> 16) % 2**48
    return hopeful[np.unique(keys, return_index=True)[1][:width]]


def _trace_flips(steps: list[NDArray[np.intp]], row: int) -> Flips:
    """Follow a row of the last step back through its parents, and return the flips that made it."""
    flips = []
    for step in reversed(steps):
        size, row = step[row].tolist()
        flips.append(size)
    return tuple(reversed(flips))

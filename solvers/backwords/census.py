"""Every word of up to nine letters at once, in arrays: for questions about all of them."""

from functools import cached_property
from itertools import chain, permutations

import numpy as np
from numpy.typing import NDArray

from solvers.backwords.words import Flips, Ranks

Numbers = NDArray[np.int32]


class Census:
    """Words are numbered in dictionary order, so the goal is 0. Column k is for flip k + 2."""

    def __init__(self, length: int) -> None:
        symbols = chain.from_iterable(permutations(range(length)))
        self.words = np.fromiter(symbols, np.int8).reshape(-1, length)
        weights = length ** np.arange(length, dtype=np.int32)[::-1]
        self.after = np.empty((len(self.words), length - 1), np.int32)
        for size in range(2, length + 1):
            # A flip only rearranges the words, and is its own inverse.
            codes = self.words @ np.concatenate([weights[:size][::-1], weights[size:]])
            self.after[:, size - 2] = np.argsort(codes)

    @cached_property
    def distances(self) -> Numbers:
        distances, level = np.full(len(self.words), -1, np.int32), np.zeros(1, np.intp)
        for distance in range(len(distances)):
            distances[level] = distance
            reached = np.zeros(len(distances), np.bool_)
            reached[self.after[level]] = True
            if not len(level := np.flatnonzero(reached & (distances < 0))):
                break
        return distances

    def routes(self) -> dict[Ranks, Flips]:
        """Each word's first optimal solution in dictionary order."""
        columns = (self.distances[self.after] < self.distances[:, None]).argmax(axis=1)
        sizes, onward = (columns + 2).tolist(), self._following(columns).tolist()
        routes: list[Flips] = [()] * len(sizes)
        for word in np.argsort(self.distances)[1:].tolist():
            routes[word] = (sizes[word], *routes[onward[word]])
        return dict(zip(permutations(range(self.words.shape[1])), routes, strict=True))

    def by_gap_method(self, ahead: int) -> Numbers:
        """The flips that it takes on each word. This is `gap_method.choose`, for all at once."""
        plated = np.pad(self.words, ((0, 0), (0, 1)), constant_values=self.words.shape[1])
        gaps = np.count_nonzero(np.abs(np.diff(plated)) != 1, axis=1).astype(np.int8)
        change = gaps[self.after] - gaps[:, None]
        outlooks = (self.words[:, 0] != 0).astype(np.int8)  # Twice `closes`, plus `ends_well`.
        for closes in range(ahead):
            outlooks[0] = 2 * closes + 1
            outlooks = ((outlooks[self.after] + 2) * (change < 0)).max(axis=1)
        outlooks[0] = 2 * ahead + 1
        merits = outlooks[self.after] - 8 * change
        onward = self._following(merits.shape[1] - 1 - merits[:, ::-1].argmax(axis=1))
        flips, onward[0] = np.zeros(len(onward), np.int32), 0
        at = np.arange(len(onward), dtype=np.int32)
        while at.any():
            flips, at = flips + (at > 0), onward[at]
        return flips

    def _following(self, columns: NDArray[np.intp]) -> Numbers:
        return self.after[np.arange(len(columns)), columns]

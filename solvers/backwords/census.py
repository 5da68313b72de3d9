"""Arrays that hold every word of one length, up to nine, to answer for all of them at once."""

from functools import cached_property
from math import factorial

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int32]
Words = NDArray[np.uint8]
"""Many words: a row for each place, and a column for each word."""


def number(words: Words) -> Numbers:
    """Give each word its number. Only the order of its symbols matters, and the goal is 0.

    The number has a digit for each place: how many earlier symbols are larger. So a flip of k
    changes only its remainder by k!, and larger symbols at home at the end change nothing.
    """
    numbers = np.zeros(words.shape[1], np.int32)
    for place in range(1, len(words)):
        larger = (words[:place] > words[place]).sum(axis=0, dtype=np.uint8)
        numbers += larger * np.int32(factorial(place))
    return numbers


class Census:
    """All the words of one length, by `number`, and where each flip takes them."""

    def __init__(self, length: int) -> None:
        self.words: Words = np.zeros((1, 1), np.uint8)
        self.after = np.empty((length - 1, factorial(length)), np.int32)
        """Row k is for flip k + 2."""
        for size in range(2, length + 1):
            self.words = _one_longer(self.words)
            unchanged = np.arange(0, factorial(length), factorial(size), dtype=np.int32)
            self.after[size - 2] = (unchanged[:, None] + number(self.words[::-1])).ravel()

    def routes(self, numbers: Numbers) -> Words:
        """Find each word's first optimal solution in dictionary order.

        There is a row for each step, which has the size of the flip, or 0 once the word is home.
        """
        (sizes, onward), steps = self._first_flips, []
        while numbers.any():
            steps.append(sizes.take(numbers))
            numbers = onward.take(numbers)
        return np.array(steps, np.uint8).reshape(len(steps), len(numbers))

    @cached_property
    def _first_flips(self) -> tuple[NDArray[np.uint8], Numbers]:
        """For each word, the smallest flip that leads nearer home, and the word that it leaves."""
        sizes = np.zeros(self.words.shape[1], np.uint8)
        onward = np.zeros(len(sizes), np.int32)
        sizes[0], level = 1, np.zeros(1, np.intp)  # The goal counts as found during the search.
        while len(level):
            was_found = sizes > 0
            for size, after in enumerate(self.after, 2):
                is_new = sizes.take(reached := after.take(level)) == 0
                new = reached[is_new]
                sizes[new], onward[new] = size, level[is_new]
            level = np.flatnonzero((sizes > 0) != was_found)
        sizes[0] = 0
        return sizes, onward

    def by_gap_method(self, ahead: int) -> Numbers:
        """Count the flips that the gap method takes on each word, in dictionary order.

        This is `gap_method.choose`, for all of them at once.
        """
        words, after, length = self.words.astype(np.int8), self.after, len(self.words)
        plated = np.pad(words, ((0, 1), (0, 0)), constant_values=length)
        gaps = np.count_nonzero(np.abs(np.diff(plated, axis=0)) != 1, axis=0).astype(np.int8)
        change = gaps[after] - gaps
        outlooks = (words[0] != 0).astype(np.int8)  # Twice `closes`, plus `ends_well`.
        for closes in range(ahead):
            outlooks[0] = 2 * closes + 1
            outlooks = ((outlooks[after] + 2) * (change < 0)).max(axis=0)
        outlooks[0] = 2 * ahead + 1
        merits = outlooks[after] - 8 * change
        at = np.arange(len(gaps), dtype=np.int32)
        onward = after[len(merits) - 1 - merits[::-1].argmax(axis=0), at]
        flips, onward[0] = np.zeros(len(onward), np.int32), 0
        while at.any():
            flips, at = flips + (at > 0), onward[at]
        # Turned back to front and upside down, the words are in dictionary order.
        return flips[number(length - 1 - self.words[::-1])]


def _one_longer(words: Words) -> Words:
    """Extend all the words of one length to all those of the next, in order of `number`."""
    endings = range(len(words), -1, -1)
    return np.hstack(
        [
            np.pad(words + (words >= last), ((0, 1), (0, 0)), constant_values=last)
            for last in endings
        ]
    )

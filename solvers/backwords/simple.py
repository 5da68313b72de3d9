"""The article's simple method: bring the largest misplaced symbol to the front, then home."""

from functools import cache

from solvers.backwords.words import Flips, Ranks, flip, seeded_below
from solvers.errors import InputError


def simple_flips(ranks: Ranks) -> Flips:
    flips, goal = [], sorted(ranks)
    for home in range(len(ranks) - 1, 0, -1):
        if ranks[home] != goal[home]:
            for size in (ranks.index(goal[home]) + 1, home + 1):
                if size > 1:
                    flips.append(size)
                    ranks = flip(ranks, size)
    return tuple(flips)


@cache
def simple_counts(length: int) -> tuple[int, ...]:
    """Count the words that the method solves in 0, 1, 2, ... flips.

    Wherever the largest symbol stands, putting it home leaves every shorter word exactly once.
    So each of its places adds a copy of the shorter column, moved down by the flips it costs.
    """
    if length <= 1:
        return (1,)
    shorter = simple_counts(length - 1)
    costs = [len(_homing_flips(place, length)) for place in range(length)]
    counts = [0] * (len(shorter) + max(costs))
    for cost in costs:
        for flips, words in enumerate(shorter):
            counts[flips + cost] += words
    return tuple(counts)


def word_with_simple_flips(length: int, flips: int, seed: int) -> Ranks:
    """Pick evenly among the words on which the method takes this many flips."""
    if not _words_taking(length, flips):
        most = len(simple_counts(length)) - 1
        raise InputError(f"The simple method takes 0 to {most} flips at length {length}.")
    return _numbered_word(length, flips, seeded_below(_words_taking(length, flips), seed))


def _numbered_word(length: int, flips: int, number: int) -> Ranks:
    """Follow the sum in `simple_counts` to one word, and play the method backwards to make it."""
    if length == 0:
        return ()
    for place in range(length):
        homing = _homing_flips(place, length)
        words = _words_taking(length - 1, flips - len(homing))
        if number < words:
            break
        number -= words
    ranks = (*_numbered_word(length - 1, flips - len(homing), number), length - 1)
    for size in reversed(homing):
        ranks = flip(ranks, size)
    return ranks


def _homing_flips(place: int, length: int) -> Flips:
    """Return the flips that take the largest symbol from this place to the end."""
    if place == length - 1:
        return ()
    return (place + 1, length) if place else (length,)


def _words_taking(length: int, flips: int) -> int:
    counts = simple_counts(length)
    return counts[flips] if 0 <= flips < len(counts) else 0

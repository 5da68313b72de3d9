"""Picking words that need a given number of flips, or on which the simple method does worst."""

import heapq
from itertools import count
from math import factorial
from typing import NamedTuple

from solvers.backwords.simple import simple_counts, simple_flips
from solvers.backwords.table import Table
from solvers.backwords.words import Ranks, flip, gaps, seeded_below, unrank
from solvers.errors import InputError

_MOST_DRAWS = 50_000
_LONGEST_COMPARED = 10


class Detour(NamedTuple):
    """A word, with the number of flips that the simple method takes and the fewest possible."""

    ranks: Ranks
    simple: int
    optimal: int


def word_at_distance(table: Table, distance: int, seed: int) -> Ranks:
    """Pick evenly among the words of the table's length that need this many flips.

    It draws until it hits: from all words where such words are common, and from walks away from
    the goal where they are rare.
    """
    length, farthest = table.length, len(table.counts) - 1
    if not 0 <= distance <= farthest:
        raise InputError(f"Words of {length} symbols need 0 to {farthest} flips, not {distance}.")
    walks = (length - 1) * (length - 2) ** (distance - 1) if distance else 1
    if min(walks, factorial(length)) > _MOST_DRAWS * table.counts[distance]:
        raise InputError(f"Words that need {distance} flips are too rare to draw. Ask for fewer.")

    def drawn(attempt: int) -> Ranks | None:
        ranks = unrank(seeded_below(factorial(length), seed, attempt), length)
        plausible = len(gaps(ranks)) <= distance and table.remainder(ranks) == distance % 3
        return ranks if plausible and table.distance(ranks) == distance else None

    def walked(attempt: int) -> Ranks | None:
        """Walk away from the goal. Keep the word only if that was its own route, to be even."""
        number, ranks = seeded_below(walks, seed, attempt), tuple(range(length))
        route: list[int] = []
        for _ in range(distance):
            sizes = [size for size in range(2, length + 1) if [size] != route[:1]]
            number, choice = divmod(number, len(sizes))
            route.insert(0, sizes[choice])
            ranks = flip(ranks, route[0])
        return ranks if list(table.route(ranks)) == route else None

    attempts = map(walked if walks < factorial(length) else drawn, count())
    return next(ranks for ranks in attempts if ranks is not None)


def worst_for_simple(length: int = 9, most: int = 10) -> list[Detour]:
    """List the words on which the simple method wastes most flips, nearest to the goal first.

    It searches outwards from the goal, and stops where no word can waste enough to matter.
    """
    if not 1 <= length <= _LONGEST_COMPARED:
        raise InputError(
            f"Methods are compared for 1 to {_LONGEST_COMPARED} symbols, not {length}."
        )
    longest = len(simple_counts(length)) - 1
    level = {tuple(range(length))}
    seen = set(level)
    worst: list[Detour] = []
    for distance in count():
        detours = [Detour(ranks, len(simple_flips(ranks)), distance) for ranks in level]
        worst = heapq.nsmallest(most, worst + detours, key=_worst_first)
        unbeatable = len(worst) == most and all(
            detour.simple - detour.optimal >= longest - (distance + 1) for detour in worst
        )
        if unbeatable or not level:
            break
        level = {flip(ranks, size) for ranks in level for size in range(2, length + 1)} - seen
        seen |= level
    return worst


def _worst_first(detour: Detour) -> tuple[int, int, Ranks]:
    return detour.optimal - detour.simple, detour.optimal, detour.ranks

"""Positions read as numbers, which is all that a rule may know of a game."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.exact import Graph
from solvers.games import Game

Numbers = tuple[int, ...]
Rows = NDArray[Any]
"""A row of numbers for each position. A short position is filled out with zeros."""

_LARGEST_QUICK = 2**48  # Beyond this a total might overflow, so Python's own integers are used.


def numbers_in(position: object) -> Numbers | None:
    """Return the numbers of a position that is a number or a tuple of them, and otherwise None."""
    parts = position if isinstance(position, tuple | list) else (position,)
    if all(type(part) is int or isinstance(part, Integral) for part in parts):
        return tuple(map(int, parts))
    return None


def numbers_written_in(text: str) -> Numbers:
    return tuple(map(int, re.findall(r"-?[0-9]{1,1000}", text)))


def numbers_of(graph: Graph) -> list[Numbers] | None:
    """Return the numbers of each node, or None if any position is something else."""
    found = []
    for position in graph.positions:
        if (numbers := numbers_in(position)) is None:
            return None
        found.append(numbers)
    return found


def has_symmetry(graph: Graph) -> bool:
    return type(graph.game).canonical is not Game.canonical


def ignores_order(graph: Graph) -> bool:
    """Say whether a game of numbers has one box for the same numbers in any order, as Nim has."""
    several = [each for each in graph.positions if isinstance(each, tuple) and len(set(each)) > 1]
    if not (several and has_symmetry(graph)):
        return False
    is_sorted = all(sorted(each) in (list(each), list(reversed(each))) for each in several)
    try:
        return is_sorted and all(graph.game.canonical(each[::-1]) == each for each in several)
    except Exception:  # Rules may do anything with what is not a position of theirs.
        return False


def as_rows(positions: Sequence[Numbers], largest_first: bool) -> Rows:
    width = max(1, *map(len, positions))
    rows = [
        (*(sorted(each, reverse=True) if largest_first else each), *[0] * (width - len(each)))
        for each in positions
    ]
    is_quick = max(map(max, rows)) < _LARGEST_QUICK and min(map(min, rows)) > -_LARGEST_QUICK
    return np.array(rows, np.int64 if is_quick else object)


def size_of(graph: Graph, node: int) -> tuple[int, Numbers, str]:
    """Rank a node by the total of its numbers or, with no numbers, by the moves still to come."""
    if (numbers := numbers_in(graph.positions[node])) is None:
        return int(graph.values.height[node]), (), graph.text(node)
    return sum(numbers), numbers, ""


def smallest_first(graph: Graph, nodes: Iterable[int]) -> list[int]:
    return sorted(nodes, key=partial(size_of, graph))

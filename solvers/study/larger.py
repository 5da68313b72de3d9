"""Larger games than hers, and the test of a rule on one of them."""

from collections.abc import Iterator, Sequence
from copy import copy
from math import ceil
from typing import Any, NamedTuple

import numpy as np

from solvers.errors import InputError
from solvers.exact import Graph
from solvers.exact.unfolding import unfold_checked, unfold_unchecked
from solvers.games.faults import is_built_in
from solvers.limits import LIMITS
from solvers.study.numbers import Numbers, as_rows, numbers_of, smallest_first
from solvers.study.rule import Rule

_SCALES = 2, 3, 5, 10
_LEAST_SCALE = 1.2
_QUICK_KINDS = 250_000  # About what can be unfolded in a second.
_COST_OF_CHECKING = 6  # So many times slower is someone's own game.


class Trial(NamedTuple):
    """How a rule did on the positions of a larger game that she has no box for."""

    graph: Graph
    tried: list[int]
    wrong: list[int]
    """Both are nodes of the larger game, smallest first."""


def larger_games(graph: Graph) -> Iterator[Graph]:
    """Yield the same game from ever larger starts, for as long as its rules make sense there."""
    if (numbers := numbers_of(graph)) is None or not (growing := _sizes(graph, numbers)):
        return
    budget = _QUICK_KINDS if is_built_in(graph.game) else _QUICK_KINDS // _COST_OF_CHECKING

    def within(kinds: int, scales: Sequence[float]) -> list[float]:
        # Each size multiplies the positions, and the moves in each position grow too.
        return [n for n in scales if len(graph.target) * n ** (len(growing) + 1) <= kinds]

    for scale in within(budget, _SCALES) or within(LIMITS.kinds, [_LEAST_SCALE]):
        start = [ceil(n * scale) if at in growing else n for at, n in enumerate(numbers[0])]
        larger = _unfolded_from(graph, start)
        if larger is None or not _extends(larger, graph):
            return
        yield larger


def further_nodes(larger: Graph, graph: Graph) -> list[int]:
    """List the larger game's positions that hers lacks, endings aside, smallest first."""
    nodes = np.flatnonzero(np.diff(larger.first)).tolist()
    return smallest_first(larger, (n for n in nodes if larger.positions[n] not in graph.nodes))


def try_rule(rule: Rule, larger: Graph, graph: Graph) -> Trial:
    if (numbers := numbers_of(larger)) is None:
        raise InputError(f"The positions of {larger.game.title} are not numbers, as hers are.")
    tried = np.array(further_nodes(larger, graph), np.intp)
    picked = np.zeros(len(tried), np.bool_)
    widths = np.array([len(numbers[node]) for node in tried])
    for width in set(widths):  # So that no position is filled out with zeros.
        rows = as_rows([numbers[node] for node in tried[widths == width]], rule.is_sorted)
        picked[widths == width] = rule.picks(rows)
    return Trial(larger, tried.tolist(), tried[picked != (larger.values.value[tried] < 0)].tolist())


def _sizes(graph: Graph, numbers: list[Numbers]) -> list[int]:
    """Find which numbers of the start are sizes, and neither fixed nor a sign of whose turn."""
    rows = as_rows(numbers, largest_first=False)
    rises = np.asarray((rows[graph.target] > rows[graph.source]).any(0))
    values = [len(set(column)) for column in rows.T.tolist()]
    return [at for at, size in enumerate(numbers[0]) if size > 0 and values[at] > 1 + rises[at]]


def _unfolded_from(graph: Graph, numbers: list[int]) -> Graph | None:
    """Unfold her game from another start. Return None if it fails there, or passes the limits."""
    game = copy(graph.game)
    kind: Any = type(game.start)
    is_tuple = isinstance(game.start, tuple)
    vars(game)["start"] = getattr(kind, "_make", kind)(numbers) if is_tuple else numbers[0]
    try:
        larger = unfold_unchecked(game) if is_built_in(game) else unfold_checked(game, False)
        names = [larger.text(node) for node in range(len(larger.positions))]
    except Exception:  # Rules may do anything with what is not a position of theirs.
        return None
    return larger if len(set(names)) == len(names) and numbers_of(larger) else None


def _extends(larger: Graph, graph: Graph) -> bool:
    """Say whether it is her game and more: it shares most of her positions, with their results."""
    shared = [(n, larger.nodes[at]) for n, at in enumerate(graph.positions) if at in larger.nodes]
    agrees = all(graph.values.value[hers] == larger.values.value[its] for hers, its in shared)
    return agrees and len(graph.positions) <= 2 * len(shared) and len(shared) < len(larger.nodes)

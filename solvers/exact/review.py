"""Judges a finished game against best play, move by move."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from solvers.exact.graph import Graph


class Judged(NamedTuple):
    """One move, with what its maker could get before and after it, as in `Graph.worth`."""

    number: int
    position: Any
    move: Any
    before: int
    after: int
    best: Any
    """The move that was made, unless another was worth more."""

    @property
    def is_slip(self) -> bool:
        return self.after < self.before


def judge(graph: Graph, positions: Sequence[Any], moves: Sequence[Any]) -> list[Judged]:
    judged = []
    for number, (position, move) in enumerate(zip(positions, moves, strict=False), 1):
        finest = best_edge(graph, graph.node_of(position))
        before, after = graph.worth[[finest, graph.edge_of(position, move)]].tolist()
        best = graph.move_of(position, finest) if after < before else move
        judged.append(Judged(number, position, move, before, after, best))
    return judged


def turning_point(judged: Sequence[Judged]) -> Judged | None:
    """Return the last slip, which decided the result, or None if there was none."""
    return next((each for each in reversed(judged) if each.is_slip), None)


def best_edge(graph: Graph, node: int) -> int:
    """Return the quickest win or the slowest loss; of equals, the one hardest to answer."""
    if graph.is_puzzle:
        return max(graph.edges(node), key=graph.worth.item)

    def merit(edge: int) -> tuple[int, int, float]:
        worth, reached = int(graph.worth[edge]), graph.target[edge]
        return worth, -worth * int(graph.values.length[reached]), share_of_slips(graph, reached)

    return max(graph.edges(node), key=merit)


def share_of_slips(graph: Graph, node: int) -> float:
    """Return the share of the node's moves that are worse than its best."""
    best = graph.values.best[graph.first[node] : graph.first[node + 1]]
    return 1 - float(best.mean()) if len(best) else 0

"""Who wins each position of a two-player game, worked back from the endings."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.exact.edges import Edges

Indices = NDArray[np.intp]


class Layer(NamedTuple):
    """Nodes whose edges all lead to earlier layers, so they can be worked out at once."""

    nodes: Indices
    edges: Indices
    targets: Indices
    starts: Indices
    """Where each node's edges start in `edges`, for numpy's `reduceat`."""


class Values:
    def __init__(self, graph: Edges) -> None:
        self.height = _heights(graph)
        """The most moves that a game can still last."""
        self.layers = _layers(graph, self.height)
        self.value = graph.outcome.copy()
        """1, 0 or -1 for the side to move, with best play."""
        for nodes, _, targets, starts in self.layers:
            self.value[nodes] = np.maximum.reduceat(-self.value[targets], starts)
        self.worth: NDArray[np.int8] = -self.value[graph.target]
        self.best: NDArray[np.bool_] = self.worth == self.value[graph.source]
        """The moves that keep the mover's best result: all of them, in a lost position."""

    @cached_property
    def length(self) -> Indices:
        """The moves still to come, if the winner hurries and the loser holds out."""
        length = np.zeros_like(self.height)
        for nodes, edges, targets, starts in self.layers:
            merit = np.where(self.worth[edges] > 0, -1, 1) * (length[targets] + 1)
            merit[~self.best[edges]] = -len(length) - 1
            length[nodes] = np.abs(np.maximum.reduceat(merit, starts))
        return length


def _heights(graph: Edges) -> Indices:
    height = np.zeros(len(graph.outcome), np.intp)
    playable = np.flatnonzero(np.diff(graph.first))
    targets = graph.target.astype(np.intp)
    for _ in range(len(playable) + 1):
        raised = 1 + np.maximum.reduceat(height[targets], graph.first[playable])
        if np.array_equal(raised, height[playable]):
            return height
        height[playable] = raised
    raise ValueError("This game can repeat a position, which only a puzzle may do")


def _layers(graph: Edges, height: Indices) -> list[Layer]:
    edge_height = height[graph.source]
    by_height = np.argsort(edge_height, kind="stable")
    layers = []
    for edges in np.split(by_height, np.cumsum(np.bincount(edge_height))[1:-1]):
        nodes, starts = np.unique(graph.source[edges], return_index=True)
        layers.append(
            Layer(nodes.astype(np.intp), edges, graph.target[edges].astype(np.intp), starts)
        )
    return layers

"""The shortest ways through a puzzle."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from solvers.exact.edges import Edges
from solvers.games import Outcome

NO_WAY = -1


class Routes:
    def __init__(self, graph: Edges) -> None:
        self._graph = graph
        self._distance = distance = np.where(graph.outcome == Outcome.WIN, 0, NO_WAY)
        for steps in range(len(distance)):
            arriving = graph.source[~graph.fatal & (distance[graph.target] == steps)]
            found = arriving[distance[arriving] == NO_WAY]
            if not len(found):
                break
            distance[found] = steps + 1
        hopeless = graph.fatal | (distance[graph.target] == NO_WAY)
        nearer = distance[graph.target] < distance[graph.source]
        self.worth: NDArray[np.int8] = np.where(hopeless, -1, nearer).astype(np.int8)

    def distance(self, node: int = 0) -> int | None:
        """Return the fewest moves to the goal, or None if it cannot be reached."""
        return None if self._distance[node] == NO_WAY else int(self._distance[node])

    def best(self, node: int) -> list[int]:
        edges = range(*self._graph.first[node : node + 2])
        return [edge for edge in edges if self.worth[edge] == 1]

    def shortest(self, node: int = 0) -> list[int]:
        """Return the edges of one shortest route, or [] if there is no route."""
        route = []
        while best := self.best(node):
            route.append(best[0])
            node = self._graph.target[best[0]]
        return route

    @cached_property
    def count(self) -> int:
        """The number of shortest routes from the start."""
        graph = self._graph
        ways = [int(steps == 0) for steps in self._distance]  # Python's integers never overflow.
        edges = np.flatnonzero(self.worth == 1)
        edges = edges[np.argsort(self._distance[graph.source[edges]])]
        for source, target in zip(graph.source[edges], graph.target[edges], strict=True):
            ways[source] += ways[target]
        return ways[0]

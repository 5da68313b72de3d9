"""Her boxes laid out: as large as they can be with all in view, or else in rows to scroll."""

from bisect import bisect_right
from collections.abc import Collection
from itertools import groupby
from math import ceil
from typing import NamedTuple

from textual.geometry import Region, Size

from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.matchboxes.box_fronts import BoxFront
from solvers.english import counted
from solvers.exact import Graph
from solvers.games import Seat


class Row(NamedTuple):
    y: int
    nodes: list[int]
    heading: str
    """Drawn on the line above."""


class Shelf:
    def __init__(self, graph: Graph, seat: Seat, room: Size, front: BoxFront) -> None:
        self._front, smallest, largest = front, front.smallest, front.largest
        groups = _groups(graph, seat)
        fits = [
            (Size(room.width // columns, height), columns)
            for columns in range(1, room.width // smallest.width + 1)
            if (height := _tallest(groups, columns, room.height)) >= smallest.height
        ]

        def scale(fit: tuple[Size, int]) -> tuple[float, int, int]:
            width, height = map(min, fit[0], largest)
            return min(width / smallest.width, height / smallest.height), width * height, fit[1]

        if fits:
            (pitch, height), columns = max(fits, key=scale)
            self._pitch = min(pitch, largest.width + 4)
        else:
            columns = max((room.width - 1) // smallest.width, 1)  # Less the scroll bar.
            self._pitch, height = (room.width - 1) // columns, smallest.height
        width = min(self._pitch - (self._pitch > smallest.width), largest.width)
        self._box = Size(width, min(height, largest.height))
        self._left = (room.width - (not fits) - columns * self._pitch + self._pitch - width) // 2
        self.rows: list[Row] = []
        y = 0
        for heading, nodes in groups:
            y += bool(heading)
            for first in range(0, len(nodes), columns):
                self.rows.append(Row(y, nodes[first : first + columns], "" if first else heading))
                y += self._box.height
        self.height = y
        self._top = max(room.height - y, 0) // 2
        self._row_of = {node: index for index, row in enumerate(self.rows) for node in row.nodes}

    def __contains__(self, node: int | None) -> bool:
        return node in self._row_of

    def area(self, node: int) -> Region:
        row = self.rows[self._row_of[node]]
        x = self._left + row.nodes.index(node) * self._pitch
        return Region(x, self._top + row.y, *self._box)

    def draw(self, canvas: Canvas, top: int = 0, route: Collection[int] = ()) -> dict[int, Region]:
        """Only the boxes in view from row `top`. Returns where they are."""
        first = bisect_right(self.rows, top - self._box.height, key=lambda row: row.y)
        last = bisect_right(self.rows, top + canvas.height, key=lambda row: row.y)
        areas = {}
        for row in self.rows[first:last]:
            for node in row.nodes:
                areas[node] = self.area(node).translate((0, -top))
                self._front.draw(canvas, areas[node], node, node in route)
            x, y = areas[row.nodes[0]].offset
            canvas.write(x + 1, y - 1, row.heading, "muted")
        return areas

    def neighbour(self, node: int, across: int, down: int) -> int:
        index = self._row_of[node]
        column = self.rows[index].nodes.index(node) + across
        if not 0 <= column < len(self.rows[index].nodes):
            wrapped = index + across
            return (
                self.rows[wrapped].nodes[min(across, 0)] if 0 <= wrapped < len(self.rows) else node
            )
        nodes = self.rows[min(max(index + down, 0), len(self.rows) - 1)].nodes
        return nodes[min(column, len(nodes) - 1)]


def _groups(graph: Graph, seat: Seat) -> list[tuple[str, list[int]]]:
    """By turn, in games where a box belongs to one."""
    boxes = graph.boxes(seat).tolist()
    if graph.is_puzzle or graph.seats[0] == int(Seat.BOTH):
        return [("", boxes)]
    groups = [(depth, list(nodes)) for depth, nodes in groupby(boxes, graph.depth.item)]
    return [
        (f"Her turn {depth // 2 + 1} · {counted(len(nodes), 'box')}", nodes)
        if seat is not Seat.BOTH
        else (f"Move {depth + 1} · {counted(len(nodes), 'box')}", nodes)
        for depth, nodes in groups
    ]


def _tallest(groups: list[tuple[str, list[int]]], columns: int, height: int) -> int:
    rows = sum(ceil(len(nodes) / columns) for _, nodes in groups)
    return (height - sum(bool(heading) for heading, _ in groups)) // max(rows, 1)

"""The shelf view: her boxes drawn as matchboxes, all in view or else in rows that scroll."""

from bisect import bisect_right
from math import ceil
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.matchboxes.board_front import BoardFront
from angela_tui.widgets.matchboxes.jar import draw_flight, draw_jar
from angela_tui.widgets.matchboxes.picture_front import PictureFront
from angela_tui.widgets.matchboxes.view import BoxesView, by_turn
from solvers.english import counted
from solvers.games.grid import GridGame

_JAR_WIDTH = 8


class _Row(NamedTuple):
    y: int
    nodes: list[int]
    heading: str


class _Grid(NamedTuple):
    box: Size
    columns: int
    gap: bool
    """Whether there is a row above each box, into which it opens."""


class Shelf(BoxesView):
    def __init__(self, scene: BoxesScene, room: Size, only: list[int] | None = None) -> None:
        """Lay out all her boxes and the jar, or `only` some boxes and no jar."""
        super().__init__(scene, room)
        self._front = (BoardFront if isinstance(self.graph.game, GridGame) else PictureFront)(scene)
        boxes = self.graph.boxes(scene.seat).tolist() if only is None else only
        self._boxes, has_jar = boxes, only is None
        fitting = self._fitting(len(boxes) + has_jar)
        self.fits, width = fitting is not None, room.width
        if fitting is None:
            width -= 1 + _JAR_WIDTH if has_jar else 1  # One is for the scroll bar.
        self._box, columns, self._gap = fitting or self._scrolling(width)
        self.shows_names = self._front.shows_names(self._box)
        self._pitch = min((width + 1) // columns, self._box.width + 3)
        self._left = (width - columns * self._pitch + self._pitch - self._box.width) // 2
        self._rows: list[_Row] = []
        y = 0
        for turn, nodes in [("", boxes)] if fitting else by_turn(self.graph, scene.seat, boxes):
            heading = f"{turn.capitalize()} · {counted(len(nodes), 'box')}" if turn else ""
            y += bool(heading) + bool(y)  # The row under a heading is for lids.
            for first in range(0, len(nodes), columns):
                self._rows.append(_Row(y + self._gap, nodes[first : first + columns], heading))
                y, heading = y + self._gap + self._box.height, ""
        self._row_of = {node: index for index, row in enumerate(self._rows) for node in row.nodes}
        self.jar, self._top, self.height = None, 0, y + 1
        if fitting:
            pitch = self._gap + self._box.height
            row, column = divmod(len(boxes), columns)
            self._top = (room.height - pitch * ceil((len(boxes) + has_jar) / columns)) // 2
            self.height = room.height
            if has_jar:
                wide = min(
                    (columns - column - 1) * self._pitch + self._box.width, max(self._box.width, 16)
                )
                x, y = self._left + column * self._pitch, self._top + row * pitch + self._gap
                self.jar = Region(x, y, wide, self._box.height - (self._box.height > 3))
        elif has_jar:
            tall = min(room.height - 1, 14)
            self.jar = Region(width + 1, room.height - 1 - tall, _JAR_WIDTH - 1, tall)

    def _fitting(self, count: int) -> _Grid | None:
        """Return the clearest grid that has this many boxes all in view, or None if none does."""
        front, (width, height), grids = self._front, self.room, []
        for columns in range(1, (width + 1) // (front.smallest.width + 1) + 1):
            for gap in (True, False):
                room = Size((width + 1) // columns - 1, height // ceil(count / columns) - gap)
                if room.height >= front.smallest.height:
                    grids.append(_Grid(Size(*map(min, room, front.largest)), columns, gap))

        def merit(grid: _Grid) -> tuple[bool, int, int]:
            width, height = grid.box  # A matchbox is about three cells wide for each one high.
            return grid.gap, front.clarity(grid.box), min(width, 3 * height)

        return max(grids, key=merit, default=None)

    def _scrolling(self, width: int) -> _Grid:
        least = self._front.scrolling or self._front.smallest
        columns = max((width + 1) // (max(least.width, 9) + 1), 1)
        return _Grid(Size((width + 1) // columns - 1, least.height), columns, True)

    def area(self, node: int) -> Region | None:
        met = self._in_order_met() or {}
        return self._place(next((place for place in met if met[place] == node), node))

    def _place(self, node: int) -> Region | None:
        if node not in self._row_of:
            return None
        row = self._rows[self._row_of[node]]
        return Region(
            self._left + row.nodes.index(node) * self._pitch, self._top + row.y, *self._box
        )

    def _in_order_met(self) -> dict[int, int] | None:
        """Map a shut puzzle's places to the boxes that the player has met, or else return None.

        The usual order is nearly that of the route, and so would give it away.
        """
        if not (self.scene.are_shut and self.graph.is_puzzle):
            return None
        return dict(zip(self._boxes, self.scene.visited, strict=False))

    def _in_view(self, top: int) -> list[_Row]:
        first = bisect_right(self._rows, top - self._box.height - 1, key=lambda row: row.y)
        last = bisect_right(self._rows, top + self.room.height + 2, key=lambda row: row.y)
        return self._rows[first:last]

    def draw(self, canvas: Canvas, top: int = 0, progress: float = 1) -> None:
        places: dict[int, Offset] = {}
        met = self._in_order_met()
        for row in self._in_view(top):
            y = self._top + row.y - top
            canvas.write(self._left, y - 2, row.heading, "muted")
            for column, node in enumerate(row.nodes if met is None else map(met.get, row.nodes)):
                area = Region(self._left + column * self._pitch, y, *self._box)
                if node is None or self.scene.is_shut(node):
                    self._front.draw_shut(canvas, area, node, self._gap)
                else:
                    places |= self._front.draw(canvas, area, node, self._gap, progress)
        if self.jar:
            mouth = draw_jar(canvas, self.jar, self.scene)
            for edge in self.scene.board.trail:
                if self.scene.leaving and self.scene.just_went(edge) and edge in places:
                    draw_flight(canvas, self.scene, edge, places[edge], mouth, progress)

    def box_at(self, place: Offset) -> int | None:
        nodes = (node for row in self._in_view(place.y - self._top - 1) for node in row.nodes)
        found = next((node for node in nodes if place in (self._place(node) or ())), None)
        return None if found is None else (self._in_order_met() or {}).get(found, found)

    def neighbour(self, node: int, across: int, down: int) -> int:
        index = self._row_of[node]
        column = self._rows[index].nodes.index(node) + across
        if not 0 <= column < len(self._rows[index].nodes):
            if not 0 <= index + across < len(self._rows):
                return node
            return self._rows[index + across].nodes[min(across, 0)]
        nodes = self._rows[min(max(index + down, 0), len(self._rows) - 1)].nodes
        return nodes[min(column, len(nodes) - 1)]

"""The shelf view: her boxes drawn as matchboxes, all in view or else a few whole rows at a time."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.matchboxes.box_fronts import BoxFront
from angela_tui.widgets.matchboxes.jar import draw_flight, draw_jar
from angela_tui.widgets.matchboxes.view import BoxesView

_JAR_WIDTH = 8


class _Grid(NamedTuple):
    columns: int
    box_width: int
    heights: list[int]
    """Of the boxes in each row. Above each row is a gap, into which a box opens."""


class Shelf(BoxesView):
    def __init__(self, front: BoxFront, room: Size, only: Sequence[int] | None = None) -> None:
        """Lay out all her boxes and the jar, or `only` some boxes and no jar."""
        super().__init__(front.scene, room)
        self._front = front
        self._has_jar = has_jar = only is None
        self._boxes = self.graph.boxes(self.scene.seat).tolist() if only is None else only
        self._index = {node: index for index, node in enumerate(self._boxes)}
        fitting = self._fitting(max(len(self._boxes) + has_jar, 1))
        self.fits, width = fitting is not None, room.width
        if fitting is None:
            width -= 1 + _JAR_WIDTH if has_jar else 1  # One is for the scroll bar.
        self._columns, self._box_width, self._heights = fitting or self._scrolling(width)
        self._pitch = min((width + 1) // self._columns, self._box_width + 3)
        self._left = (width - (self._columns - 1) * self._pitch - self._box_width) // 2
        self._tops = [1 + (room.height - sum(self._heights) - len(self._heights)) // 2 * self.fits]
        for height in self._heights[:-1]:
            self._tops.append(self._tops[-1] + height + 1)
        self.jar: Region | None = None
        if not self.fits:
            self.row_height = self._heights[0] + 1
            self.height += max(len(self._heights) - self._rows_in_view, 0) * self.row_height
        if has_jar and self.fits:
            x, y, _, tall = self._place(len(self._boxes))
            wide = min(room.width - self._left - x, max(self._box_width, 14))
            self.jar = Region(x, y - 1, wide, min(tall + 2, room.height - y + 1))
        elif has_jar:
            tall = min(room.height - 1, 14)
            self.jar = Region(width + 1, room.height - tall, _JAR_WIDTH - 1, tall)

    @property
    def _rows_in_view(self) -> int:
        return len(self._heights) if self.fits else max(self.room.height // self.row_height, 1)

    def _fitting(self, count: int) -> _Grid | None:
        """Return the clearest grid that has this many places all in view, or None if none does."""
        front, (width, height), grids = self._front, self.room, []
        for columns in range(1, min((width + 1) // (front.smallest.width + 1), count) + 1):
            wide, rows = min((width + 1) // columns - 1, front.largest.width), ceil(count / columns)
            if 3 * rows > height:
                continue
            least = [
                max((front.least_height(box, wide) for box in row), default=2)
                for row in (self._boxes[row * columns :][:columns] for row in range(rows))
            ]
            if (even := min(height // rows - 1, front.largest.height)) >= max(least):
                grids.append(_Grid(columns, wide, [even] * rows))
            elif sum(least) + rows <= height:  # Each row is only as tall as its fullest box.
                grids.append(_Grid(columns, wide, least))

        def merit(grid: _Grid) -> tuple[int, int]:
            size = Size(grid.box_width, min(grid.heights))
            # A matchbox is about three cells wide for each one high.
            return front.clarity(size), min(size.width, 3 * size.height)

        # Of equal grids, a few chosen boxes look best side by side.
        return max(grids if self._has_jar else grids[::-1], key=merit, default=None)

    def _scrolling(self, width: int) -> _Grid:
        least, most = self._front.smallest, self._front.largest
        columns = max((width + 1) // (least.width + 1), 1)
        in_view = max(self.room.height // (least.height + 1), 1)
        wide = min((width + 1) // columns - 1, most.width)
        tall = max(min(self.room.height // in_view - 1, most.height), least.height)
        return _Grid(columns, wide, [tall] * max(ceil(len(self._boxes) / columns), 1))

    def _place(self, index: int) -> Region:
        row, column = divmod(index, self._columns)
        x = self._left + column * self._pitch
        return Region(x, self._tops[row], self._box_width, self._heights[row])

    def area(self, node: int) -> Region | None:
        return self._place(self._index[node]) if node in self._index else None

    def _in_view(self, top: int) -> range:
        """Return the indices of the boxes that are drawn, from this row down."""
        first = top // self.row_height * self._columns
        return range(first, min(first + self._rows_in_view * self._columns, len(self._boxes)))

    def draw(self, canvas: Canvas, top: int = 0, progress: float = 1) -> None:
        places: dict[int, Offset] = {}
        if not self._boxes:
            is_losing = self.scene.only == "losing"
            words = "No box holds a move that loses." if is_losing else "No box is empty yet."
            canvas.centre(canvas.height // 2, words, "muted")
        for index in self._in_view(top):
            node, area = self._boxes[index], self._place(index).translate((0, -top))
            if self.scene.is_shut(node):
                self._front.draw_shut(canvas, area, node)
            else:
                places |= self._front.draw(canvas, area, node, progress)
        if self.jar:
            mouth = draw_jar(canvas, self.jar, self.scene)
            for edge in self.scene.board.trail if self.scene.looking.box is None else ():
                if self.scene.leaving and self.scene.just_went(edge) and edge in places:
                    draw_flight(canvas, self.scene, edge, places[edge], mouth, progress)

    def box_at(self, place: Offset) -> int | None:
        near = self._in_view(0 if self.fits else place.y)
        return next((self._boxes[at] for at in near if self._place(at).contains(*place)), None)

    def neighbour(self, node: int, across: int, down: int) -> int:
        row, column = divmod(self._index[node], self._columns)
        row = min(max(row + down, 0), (len(self._boxes) - 1) // self._columns)
        return self._boxes[min(max(row * self._columns + column + across, 0), len(self._boxes) - 1)]

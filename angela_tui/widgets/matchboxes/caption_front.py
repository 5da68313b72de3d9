"""The tray of a box that is known by its caption, in which each counter is a tile with its name."""

from collections.abc import Iterator
from functools import cache
from math import ceil
from typing import NamedTuple

import numpy as np
from textual.geometry import Offset, Region, Size

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.widgets.drawing.canvas import Canvas, shorten
from angela_tui.widgets.matchboxes.box_fronts import BoxFront
from angela_tui.widgets.matchboxes.counters import heap_heights, ink_of, look, mark_of

_MOST_MEASURED = 5000
_LONGEST_NAME = 16
_WIDEST, _MOST_ROWS = 33, 6
# The cells beside a counter's name, and the rows that it takes, from the finest down.
_BUILDS = ((2, 3), (1, 3), (1, 2), (0, 2), (1, 1), (0, 1))


class _Tile(NamedTuple):
    width: int
    height: int
    across: int
    """How many lie in a row. Each has a cell on its right, for its heap or the x-ray's mark."""


class CaptionFront(BoxFront):
    def __init__(self, scene: BoxesScene) -> None:
        super().__init__(scene)
        self._tile = cache(self._best_tile)
        names = map(self.counter_name, range(min(len(self.graph.target), _MOST_MEASURED)))
        self._name_width = min(max(map(len, names)), _LONGEST_NAME)
        self.tiles_width = min(
            ceil(self.most_kinds / (_MOST_ROWS // 2)) * (self._name_width + 1) + 1, _WIDEST
        )
        """The width that the fullest box's counters ask for."""
        width = max(min(len(self.graph.box_name(0)) + 2, _WIDEST), self.tiles_width, 7)
        self.smallest = Size(width, self._height_for(self.most_kinds, width))
        self.largest = Size(max(width, 30), 11)

    def least_height(self, node: int, width: int) -> int:
        return self._height_for(len(self.graph.edges(node)), width)

    def _height_for(self, counters: int, width: int) -> int:
        return 1 + min(ceil(counters / self._plain_tile(width).across), _MOST_ROWS)

    def clarity(self, size: Size) -> int:
        tile = self._tile(size)
        return tile.width * tile.height

    def _plain_tile(self, width: int) -> _Tile:
        return _Tile(self._name_width, 1, max((width - 1) // (self._name_width + 1), 1))

    def _best_tile(self, size: Size) -> _Tile:
        for margin, height in _BUILDS:
            width = self._name_width + 2 * margin
            across = (size.width - 1) // (width + 1)
            if across and ceil(self.most_kinds / across) * height < size.height:
                return _Tile(width, height, across)
        return self._plain_tile(size.width)

    def fill(self, canvas: Canvas, tray: Region, node: int, on: str) -> dict[int, Offset]:
        edges, tile = self.graph.edges(node), self._tile(Size(tray.width, tray.height + 1))
        if len(edges) > tile.across * (tray.height // tile.height):
            left = f"{np.count_nonzero(self.scene.machine.counters[edges])} of {len(edges)} left"
            canvas.write(tray.x, tray.y + tray.height // 2, left.center(tray.width), f"text{on}")
            return {}
        heaps = heap_heights(self.scene, node) if self.heaps else [0.0] * len(edges)
        return {
            edge: draw_tile(canvas, Region(*at, tile.width, tile.height), self, edge, heap, on)
            for (edge, at), heap in zip(_spread(edges, tray, tile), heaps, strict=True)
        }


def draw_tile(
    canvas: Canvas, area: Region, front: BoxFront, edge: int, heap: float, on: str
) -> Offset:
    """Draw a named counter, with its heap or its mark on the right. Return where its name is."""
    scene, name = front.scene, shorten(front.counter_name(edge), area.width)
    state, ink = look(scene, edge), ink_of(scene, edge)
    x, y = area.x + (area.width - len(name)) // 2, area.y + area.height // 2
    if state in ("in", "drawn"):
        if area.height > 1:
            canvas.trim(area.x, area.y, ("▄" if area.height > 2 else "▂") * area.width, ink + on)
        if area.height > 2:
            canvas.trim(area.x, y + 1, "▀" * area.width, ink + on)
        label, style = name, " underline" if state == "drawn" else ""
        if style and area.width > len(name) + 1:
            label, style = f"▸{name}◂", ""
        canvas.write(area.x, y, label.center(area.width), f"{ink} bold reverse{style}{on}")
    elif state == "out":
        canvas.write(x, y, "╌" * len(name), ink + on)
    else:
        gone = "-" * len(name) if canvas.plain else name  # Few terminals strike out without colour.
        canvas.write(x, y, gone, f"{'bad bold' if state == 'just gone' else 'faint'} strike{on}")
    if mark := mark_of(scene, edge)[0]:
        canvas.write(area.right, y, mark, f"{ink} bold{on}")
    elif heap:
        canvas.column(Region(area.right, area.y, 1, area.height), heap, f"muted{on}")
    return Offset(x, y)


def _spread(edges: range, tray: Region, tile: _Tile) -> Iterator[tuple[int, Offset]]:
    """Yield each counter's place, in even rows that are centred in the tray."""
    rows, pitch = ceil(len(edges) / tile.across), tile.width + 1
    across, top = ceil(len(edges) / rows), tray.y + (tray.height - rows * tile.height) // 2
    left = tray.x + (tray.width - pitch * across + 1) // 2
    for index, edge in enumerate(edges):
        row, column = divmod(index, across)
        yield edge, Offset(left + column * pitch, top + row * tile.height)

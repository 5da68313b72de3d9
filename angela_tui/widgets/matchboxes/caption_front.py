"""The tray of a box that is known by its caption: named counters, or shapes, or heaps."""

from collections.abc import Iterator
from functools import cache
from math import ceil
from typing import NamedTuple

import numpy as np
from textual.geometry import Offset, Region, Size

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.style.glyphs import COUNTERS
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.matchboxes.box_fronts import BoxFront
from angela_tui.widgets.matchboxes.counters import heap_heights, look, mark_of, shape_of
from angela_tui.widgets.theme import counter_ink, edge_ink

_MOST_NAMED = 5000
_WIDEST_LABEL = 28
# The cells beside a counter's name, and the rows that it takes, from the finest down.
_BUILDS = ((2, 3), (1, 3), (1, 2), (0, 2), (0, 1))


class _Tile(NamedTuple):
    width: int
    height: int
    across: int


class CaptionFront(BoxFront):
    def __init__(self, scene: BoxesScene) -> None:
        super().__init__(scene)
        self._tile = cache(self._best_tile)
        edges = range(len(self.graph.target))
        self._longest_name = (
            max(map(len, map(self.counter_name, edges))) if len(edges) < _MOST_NAMED else 0
        )
        shown = min(self.most_kinds, 2 * len(COUNTERS))
        width = max(
            min(len(self.graph.box_name(0)) + 2, _WIDEST_LABEL), 7, min(shown, len(COUNTERS))
        )
        self.smallest = Size(width, ceil(shown / width) + 1)
        self.largest = Size(max(width, 30), 11)

    def clarity(self, size: Size) -> int:
        if self.heaps:
            return min(size.height, 6) * min(size.width // self.most_kinds, 4)
        tile = self._tile(size)
        return 2 + tile.width * tile.height if tile else int(size.width >= self.most_kinds + 3)

    def shows_names(self, size: Size) -> bool:
        if self.heaps:
            return size.height > 3 and 0 < self._longest_name < (size.width + 1) // self.most_kinds
        return self._tile(size) is not None

    def _best_tile(self, size: Size) -> _Tile | None:
        for margin, height in _BUILDS if self._longest_name else ():
            width = self._longest_name + 2 * margin
            across = (size.width - 1) // (width + 1)
            if across and ceil(self.most_kinds / across) * height < size.height:
                return _Tile(width, height, across)
        return None

    def fill(self, canvas: Canvas, tray: Region, node: int, on: str) -> dict[int, Offset]:
        edges, size = self.graph.edges(node), Size(tray.width, tray.height + 1)
        if self.heaps and len(edges) <= tray.width:
            return self._draw_heaps(canvas, tray, node, on, self.shows_names(size))
        if not self.heaps and (tile := self._tile(size)):
            return {
                edge: self._draw_tile(canvas, Region(*at, tile.width, tile.height), edge, on)
                for edge, at in _spread(edges, tray, tile)
            }
        if len(edges) > tray.width * tray.height:
            left = f"{np.count_nonzero(self.scene.machine.counters[edges])} of {len(edges)}"
            canvas.write(tray.x, tray.y + tray.height // 2, left.center(tray.width), f"text{on}")
            return {}
        return self._draw_shapes(canvas, tray, edges, on)

    def _draw_tile(self, canvas: Canvas, area: Region, edge: int, on: str) -> Offset:
        name, kind, state = self.counter_name(edge), self.graph.kind(edge), look(self.scene, edge)
        x, y = area.x + (area.width - len(name)) // 2, area.y + area.height // 2
        if state in ("in", "drawn"):
            ink = counter_ink(kind)
            if area.height > 1:
                rim, rim_ink = ("▄", ink) if area.height > 2 else ("▂", edge_ink(kind))
                canvas.trim(area.x, area.y, rim * area.width, rim_ink + on)
            if area.height > 2:
                canvas.trim(area.x, y + 1, "▀" * area.width, ink + on)
            label, style = name, " underline" if state == "drawn" else ""
            if style and area.height > 2:  # Inside a tall counter, a line would cross it out.
                label, style = f"▸{name}◂" if area.width > len(name) + 1 else name, ""
            canvas.write(area.x, y, label.center(area.width), f"{ink} bold reverse{style}{on}")
        elif state == "out":
            canvas.write(x, y, "╌" * len(name), counter_ink(kind) + on)
        else:
            ink = "bad bold" if state == "just gone" else "faint"
            canvas.write(x, y, name, f"{ink} strike{on}")
        mark, ink = mark_of(self.scene, edge)
        if mark and area.height > 1:  # Between two counters, it could belong to either.
            canvas.write(area.x, y - 1, mark.center(area.width), f"{ink} bold{on}")
        else:
            canvas.write(area.right, y, mark, f"{ink} bold{on}")
        return Offset(x, y)

    def _draw_shapes(
        self, canvas: Canvas, tray: Region, edges: range, on: str
    ) -> dict[int, Offset]:
        """Draw the counters as shapes, with the x-ray's marks underneath or else beside them."""
        spaced = len(edges) <= (tray.width + 1) // 2 * tray.height
        tile = _Tile(int(spaced), 1, (tray.width + 1) // 2 if spaced else tray.width)
        places = dict(_spread(edges, tray, tile))
        below = places[edges[-1]].y + 1
        beneath = self.scene.looking.xray and len(edges) <= tile.across and below < canvas.height
        if beneath:
            canvas.fill(Region(tray.x, below, tray.width, 1), f"text{on}")
        for edge, (x, y) in places.items():
            shape, ink = shape_of(self.scene, edge)
            mark, mark_ink = mark_of(self.scene, edge)
            if beneath:
                canvas.write(x, y + 1, mark, mark_ink + on)
            elif spaced:
                canvas.write(x + 1, y, mark, mark_ink + on)
            elif mark == "✗":
                ink += " strike"
            canvas.write(x, y, "○" if edge == self.scene.counter_out else shape, ink + on)
        return places

    def _draw_heaps(
        self, canvas: Canvas, tray: Region, node: int, on: str, named: bool
    ) -> dict[int, Offset]:
        edges, footing = self.graph.edges(node), int(tray.height > 1)
        pitch = min((tray.width + 1) // len(edges), max(self._longest_name + 1, 5))
        thick = max(pitch - 1, 1)
        left, y = tray.x + (tray.width - pitch * len(edges) + pitch - thick) // 2, tray.bottom - 1
        places, heights = {}, heap_heights(self.scene, node)
        for kind, (edge, share) in enumerate(zip(edges, heights, strict=True)):
            x, (shape, ink) = left + kind * pitch, shape_of(self.scene, edge)
            heap = Region(x, tray.y, thick, tray.height - footing)
            canvas.column(heap, share, counter_ink(kind) + on)
            text = self.counter_name(edge) if named else shape
            places[edge] = at = Offset(x + (thick - len(text)) // 2, y)
            if footing or not share:
                canvas.write(*at, text, ink + on)
            mark, ink = mark_of(self.scene, edge)
            canvas.write(at.x + len(text), y, mark if pitch > 1 else "", ink + on)
        return places


def _spread(edges: range, tray: Region, tile: _Tile) -> Iterator[tuple[int, Offset]]:
    """Yield each counter's place, in even rows that are centred in the tray."""
    rows, pitch = ceil(len(edges) / tile.across), tile.width + 1
    across, top = ceil(len(edges) / rows), tray.y + (tray.height - rows * tile.height) // 2
    for row in range(rows):
        line = edges[row * across : (row + 1) * across]
        left = tray.x + (tray.width - pitch * len(line) + bool(tile.width)) // 2
        for column, edge in enumerate(line):
            yield edge, Offset(left + column * pitch, top + row * tile.height)

"""A box for Chomp: what is left of the bar, with each counter on the square that it eats."""

from textual.geometry import Offset, Region, Size

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.matchboxes.box_fronts import BoxFront
from angela_tui.widgets.matchboxes.caption_front import draw_tile
from angela_tui.widgets.matchboxes.counters import heap_heights

_PITCH = 3  # A square's name, and a cell for its mark.


class ChompBox(BoxFront):
    def __init__(self, scene: BoxesScene) -> None:
        super().__init__(scene)
        start = self.graph.game.start
        width = max(_PITCH * start[0] + 1, len(self.graph.box_name(0)) + 2)
        self.smallest, self.largest = Size(width, len(start) + 1), Size(width + 2, len(start) + 1)

    def clarity(self, size: Size) -> int:
        return 0

    def fill(self, canvas: Canvas, tray: Region, node: int, on: str) -> dict[int, Offset]:
        edges = self.graph.edges(node)
        heaps = heap_heights(self.scene, node) if self.heaps else [0.0] * len(edges)
        canvas.write(*self._square(tray, 0, 0).offset, "××", f"muted bold{on}")
        return {
            edge: draw_tile(
                canvas, self._square(tray, *self.graph.moves[edge]), self, edge, heap, on
            )
            for edge, heap in zip(edges, heaps, strict=True)
        }

    def fill_empty(self, canvas: Canvas, tray: Region, node: int, ink: str) -> None:
        for row, length in enumerate(self.graph.positions[node]):
            for column in range(length):
                canvas.write(*self._square(tray, column, row).offset, "▆▆", ink)

    def label(self, node: int, empty: bool) -> str:
        name = self.graph.box_name(node)
        return f"{name} empty" if empty and len(name) + 6 <= self.smallest.width else name

    def _square(self, tray: Region, column: int, row: int) -> Region:
        left = tray.x + (tray.width - _PITCH * self.graph.game.start[0] + 1) // 2
        return Region(left + column * _PITCH, tray.bottom - 1 - row, _PITCH - 1, 1)

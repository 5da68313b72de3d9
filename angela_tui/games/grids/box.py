"""The tray of a box that is known by a small board, with each counter where its move is."""

from functools import lru_cache

from textual.geometry import Offset, Region, Size

from angela_tui.controllers.play.scene import HER, RIVAL, BoxesScene
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.matchboxes.box_fronts import BoxFront
from angela_tui.widgets.matchboxes.counters import (
    heap_glyph,
    heap_heights,
    ink_of,
    look,
    mark_of,
    shape_of,
)
from solvers.games.grid import EMPTY, GridGame

_MOST_ROOMY_ROWS = 6


class GridBox(BoxFront):
    """A box that shows its board, with an arrow for moving a piece or a shape for placing one."""

    def __init__(self, scene: BoxesScene) -> None:
        super().__init__(scene)
        assert isinstance(self.graph.game, GridGame)
        self._game = game = self.graph.game
        self._middles = lru_cache(maxsize=256)(self._find_middles)
        self._arrows = self.graph.moves[0].source is not None
        self._heaps_width = self.most_kinds + 1 if self.heaps and self._arrows else 0
        rows = game.height * (2 if game.height <= _MOST_ROOMY_ROWS else 1)
        self.smallest = Size(4 * game.width + self._heaps_width, rows + 1)
        self.largest = Size(6 * game.width + self._heaps_width, 2 * game.height + 2)

    def _pitch(self, size: Size) -> Size:
        """Return the spacing of the squares. If it is two rows, an arrow has a row to itself."""
        across = (size.width - self._heaps_width) // self._game.width
        down = 2 if across > 2 and size.height >= 2 * self._game.height else 1
        return Size(min(across, 6 if down == 2 else 4), down)

    def clarity(self, size: Size) -> int:
        across, down = self._pitch(size)
        return across + 4 * down

    def fill_empty(self, canvas: Canvas, tray: Region, node: int, ink: str) -> None:
        for at, piece in zip(self._middles(tray), self.graph.positions[node].squares, strict=True):
            canvas.write(*at, "·" if piece == EMPTY else self._glyph(canvas, piece), ink)

    def _glyph(self, canvas: Canvas, piece: str) -> str:
        """Return a piece's picture. Without colour, only its letter can tell the sides apart."""
        return "♟" if self._arrows and not canvas.plain else piece.upper()

    def label(self, node: int, empty: bool) -> str:
        name = self.graph.box_name(node)
        return f"{name} empty" if empty else f"box {name}"

    def _find_middles(self, tray: Region) -> list[Offset]:
        game, (across, down) = self._game, self._pitch(Size(tray.width, tray.height + 1))
        left = tray.x + (tray.width - self._heaps_width - across * (game.width - 1) - 1) // 2
        top = tray.y + (tray.height - down * (game.height - 1) - 1) // 2
        return [
            Offset(left + column * across, top + row * down)
            for row in range(game.height)
            for column in range(game.width)
        ]

    def fill(self, canvas: Canvas, tray: Region, node: int, on: str) -> dict[int, Offset]:
        position, pitch = self.graph.positions[node], self._pitch(Size(tray.width, tray.height + 1))
        chequered = pitch.width > 2
        for square, (x, y) in enumerate(self._middles(tray)):
            piece = position.squares[square]
            if chequered and not sum(divmod(square, self._game.width)) % 2:
                cell = Region(x - (pitch.width - 1) // 2, y, *pitch).intersection(tray)
                canvas.fill(cell, "text on check")
            if piece != EMPTY:
                ink = HER if piece == position.mover else RIVAL
                canvas.speck(x, y, self._glyph(canvas, piece), f"{ink} bold")
        edges = self.graph.edges(node)
        heights = heap_heights(self.scene, node) if self.heaps else [0.0] * len(edges)
        draw = self._draw_arrow if self._arrows else self._draw_shape
        return {
            edge: draw(canvas, tray, edge, height, on)
            for edge, height in zip(edges, heights, strict=True)
        }

    def _draw_shape(self, canvas: Canvas, tray: Region, edge: int, heap: float, on: str) -> Offset:
        square: int = self.graph.moves[edge].target
        at, (shape, ink) = self._middles(tray)[square], shape_of(self.scene, edge)
        mark, mark_ink = mark_of(self.scene, edge)
        canvas.speck(at.x - bool(heap), at.y, shape, ink)
        canvas.speck(at.x + 1, at.y, mark, mark_ink)
        if heap:
            block = heap_glyph(heap)
            for x in (at.x, at.x + 1):
                canvas.speck(x, at.y, block, ink_of(self.scene, edge))
        if edge == self.scene.counter_out:
            canvas.speck(at.x - 1, at.y, "›", "text bold")
            canvas.speck(at.x + 1, at.y, "‹", "text bold")
        return at

    def _draw_arrow(self, canvas: Canvas, tray: Region, edge: int, heap: float, on: str) -> Offset:
        source, target = self.graph.moves[edge]
        (x, y), (to_x, to_y) = self._middles(tray)[source], self._middles(tray)[target]
        across, kind = self._game.heading(source, target)[1], self.graph.kind(edge)
        roomy = abs(to_y - y) > 1
        if roomy:
            at = Offset(x + across * max(abs(to_x - x) // 3, 1), (y + to_y) // 2)
        elif abs(to_x - x) == 2 and across > 0:  # Two that cross must not share the one gap.
            at = Offset(x + 1, y)
        else:
            at = Offset(to_x - across, to_y)
        state, arrow = look(self.scene, edge), self.counter_name(edge)
        mark, mark_ink = mark_of(self.scene, edge)
        if state == "just gone":
            canvas.speck(*at, "×", "bad bold")
        elif state != "gone":
            ink = f"{ink_of(self.scene, edge)} bold"
            if roomy or state != "in":
                ink += " reverse"
            if mark == "✗":
                ink += " strike"
            canvas.speck(*at, arrow, ink)
        elif roomy and not canvas.plain:
            canvas.speck(*at, arrow, "faint strike")
        if roomy:
            canvas.speck(at.x, to_y, mark, f"{mark_ink} bold")
        if heap:
            column = Region(tray.right - self._heaps_width + kind, tray.y, 1, tray.height)
            canvas.column(column, heap, ink_of(self.scene, edge) + on)
        return at

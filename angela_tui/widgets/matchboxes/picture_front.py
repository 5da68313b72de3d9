"""The tray of a box that shows the game's picture on the left, and the counters beside it."""

from functools import lru_cache

from textual.geometry import Offset, Region, Size

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.widgets.art.picture import Picture
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.matchboxes.caption_front import CaptionFront

_MOST_MEASURED = 200


class PictureFront(CaptionFront):
    """A box with the game's picture in it, if there is room for that."""

    def __init__(self, scene: BoxesScene) -> None:
        super().__init__(scene)
        self._picture = lru_cache(maxsize=512)(self._make_picture)
        nodes = range(min(len(self.graph.positions), _MOST_MEASURED))
        self._frame = Size(*map(max, zip(*(self._picture(n).size for n in nodes), strict=True)))
        width, height = self._frame
        self.largest = Size(self.largest.width + width, max(self.largest.height, height + 1))
        self._is_always_shown = 0 < width <= 10 and height <= 4
        if self._is_always_shown:
            rows = self._height_for(self.most_kinds, self.tiles_width)
            self.smallest = Size(width + 1 + self.tiles_width, max(height + 1, rows))

    def least_height(self, node: int, width: int) -> int:
        return self.smallest.height if self._is_always_shown else super().least_height(node, width)

    def _make_picture(self, node: int) -> Picture:
        game = self.graph.game
        return Picture(game.box_picture(self.graph.positions[node]), game.colours)

    def _room_for_counters(self, size: Size) -> Size | None:
        """Return the room for counters beside the picture, or None if both do not fit."""
        rest = Size(size.width - self._frame.width - 1, size.height)
        rows = self._height_for(self.most_kinds, rest.width)
        holds = rest.width >= self.tiles_width and rows <= size.height
        return rest if 0 < self._frame.height < size.height and holds else None

    def clarity(self, size: Size) -> int:
        rest = self._room_for_counters(size)
        return 100 + super().clarity(rest) if rest else super().clarity(size)

    def fill(self, canvas: Canvas, tray: Region, node: int, on: str) -> dict[int, Offset]:
        return super().fill(canvas, self._draw_picture(canvas, tray, node, on), node, on)

    def fill_empty(self, canvas: Canvas, tray: Region, node: int, ink: str) -> None:
        super().fill_empty(canvas, self._draw_picture(canvas, tray, node, "", ink), node, ink)

    def _draw_picture(
        self, canvas: Canvas, tray: Region, node: int, on: str, ink: str = ""
    ) -> Region:
        """Draw the picture if it fits, and return what is left of the tray."""
        if not self._room_for_counters(Size(tray.width, tray.height + 1)):
            return tray
        place = Offset(tray.x + 1, tray.y + (tray.height - self._frame.height) // 2)
        self._picture(node).draw(canvas, Region(*place, *self._frame), on=on, ink=ink)
        return tray.split_vertical(self._frame.width + 1)[1]

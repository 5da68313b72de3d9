"""Pictures in half blocks, two pixels to a cell, scaled to the room they are given."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise, zip_longest

from textual.geometry import Region

from angela_tui.style.glyphs import COUNTERS, counter_shape
from angela_tui.style.outlines import REACH, Outline, outline_of
from angela_tui.widgets.drawing.canvas import Canvas

_LARGEST = 41


class Sprite:
    """A picture that can be drawn at any size, from outlines or from bitmaps."""

    def __init__(self, outlines: Sequence[Outline], *bitmaps: str) -> None:
        """Bitmaps are for sizes too small to trace. Each is rows of # and ., between spaces.

        An outline inside another is a hole.
        """
        self._outlines = outlines
        self._bitmaps = [bitmap.split() for bitmap in bitmaps]
        self._smallest_traced = 11 if bitmaps else 5

    def pixels(self, width: int, height: int) -> list[str]:
        """Return the rows of the largest picture that fits, or no rows if none does."""
        side = min(width, height, _LARGEST)
        if self._outlines and side >= self._smallest_traced:
            return self._traced(side if side % 2 else side - 1)
        fitting = [rows for rows in self._bitmaps if len(rows[0]) <= width and len(rows) <= height]
        if not fitting:
            return []
        rows = fitting[-1]
        scale = min(width // len(rows[0]), height // len(rows))
        return ["".join(pixel * scale for pixel in row) for row in rows for _ in range(scale)]

    def _traced(self, side: int) -> list[str]:
        """Fill the outlines: a pixel is inside if a ray crosses them an odd number of times."""
        edges = [edge for outline in self._outlines for edge in pairwise([*outline, outline[0]])]
        steps = [REACH * ((2 * step + 1) / side - 1) for step in range(side)]
        rows = []
        for y in steps:
            crossings = [
                x1 + (y - y1) * (x2 - x1) / (y2 - y1)
                for (x1, y1), (x2, y2) in edges
                if (y1 > y) != (y2 > y)
            ]
            rows.append("".join(".#"[sum(x < cross for cross in crossings) % 2] for x in steps))
        return rows


def draw_counter(canvas: Canvas, area: Region, kind: int, ink: str) -> None:
    draw_sprite(canvas, area, _counter(kind % len(COUNTERS)), ink, counter_shape(kind))


def draw_sprite(canvas: Canvas, area: Region, sprite: Sprite, ink: str, letter: str = "") -> None:
    """Draw a sprite in the middle of the area, or the letter if no picture fits."""
    if not (lines := _half_blocks(sprite, *area.size)):
        canvas.write(area.x + (area.width - 1) // 2, area.y + (area.height - 1) // 2, letter, ink)
    for y, line in enumerate(lines, area.y):
        canvas.write(area.x + (area.width - len(line)) // 2, y, line, ink)


def draw_lettered(canvas: Canvas, area: Region, sprite: Sprite, ink: str, letter: str) -> None:
    """Draw a sprite with its letter on it, so that colour is never the only difference."""
    draw_sprite(canvas, area, sprite, ink, letter)
    x = area.x + (area.width - 1) // 2
    for y in reversed(range(max(area.y, 0), min(area.bottom, canvas.height))):
        if 0 <= x < canvas.width and canvas.cells[y][x] == "█":
            canvas.write(x, y, letter, f"{ink} bold reverse")
            return


@cache
def _counter(kind: int) -> Sprite:
    return Sprite([outline_of(kind)])


@lru_cache(maxsize=128)
def _half_blocks(sprite: Sprite, width: int, height: int) -> list[str]:
    if not (pixels := sprite.pixels(width, 2 * height)):
        return []
    pixels = [""] * ((2 * height - len(pixels) + 1) // 2) + pixels
    return [
        "".join(" ▄▀█"[2 * (above == "#") + (below == "#")] for above, below in zip_longest(*pair))
        for pair in zip_longest(pixels[::2], pixels[1::2], fillvalue="")
    ]

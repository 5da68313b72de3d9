"""Figures in several colours, drawn in half blocks at the largest size that fits."""

from collections.abc import Mapping
from functools import lru_cache

from textual.geometry import Region, Size

from angela_tui.widgets.drawing.canvas import Canvas


class Figure:
    def __init__(self, inks: Mapping[str, str], *bitmaps: str, letter: str = "") -> None:
        """A bitmap is an even number of rows between spaces, with a key of `inks` for each pixel.

        A dot is clear. The bitmaps go from the smallest to the largest. The `letter` is worn on
        the body, so that colour is never all that tells two figures apart.
        """
        self.inks, self.letter = inks, letter
        self.bitmaps = [bitmap.split() for bitmap in bitmaps]

    def draw(self, canvas: Canvas, area: Region, on: str = "background") -> None:
        """Stand it on the bottom of the area, against the colour `on`."""
        rows = _cells(self, area.size, on, canvas.plain)
        if not rows:
            canvas.write(area.x + (area.width - 1) // 2, area.bottom - 1, self.letter, "text bold")
        for y, row in enumerate(rows, area.bottom - len(rows)):
            for x, (glyph, ink) in enumerate(row, area.x + (area.width - len(row)) // 2):
                if glyph != " ":
                    canvas.put(x, y, glyph, ink)


@lru_cache(maxsize=64)
def _cells(figure: Figure, room: Size, on: str, plain: bool) -> list[list[tuple[str, str]]]:
    """Return each cell's glyph and ink, or no rows if even the smallest picture does not fit."""
    scales = [min(room.width // len(b[0]), 2 * room.height // len(b)) for b in figure.bitmaps]
    fitting = [
        (bitmap, scale) for bitmap, scale in zip(figure.bitmaps, scales, strict=True) if scale
    ]
    if not fitting:
        return []
    bitmap, scale = fitting[-1]
    pixels = [
        [figure.inks.get(pixel) for pixel in row for _ in range(scale)]
        for row in bitmap
        for _ in range(scale)
    ]
    rows = [
        [_cell(above, below, on, plain) for above, below in zip(*pair, strict=True)]
        for pair in zip(pixels[::2], pixels[1::2], strict=True)
    ]
    if figure.letter:
        y, x = len(rows) * 3 // 4, len(rows[0]) // 2
        rows[y][x] = figure.letter, f"{pixels[2 * y][x] or 'text'} bold reverse"
    return rows


def _cell(above: str | None, below: str | None, on: str, plain: bool) -> tuple[str, str]:
    """Show two pixels in one cell. Without colour, only the outline can be shown."""
    if above and below:
        return ("█", above) if plain or above == below else ("▀", f"{above} on {below}")
    return "▀" if above else "▄" if below else " ", f"{above or below} on {on}"

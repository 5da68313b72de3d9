"""Posters: the small pictures that stand for a game or a screen, and the parts that they share."""

from collections.abc import Callable, Sequence

from textual.geometry import Region

from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.sprites import Sprite, draw_counter, draw_sprite
from angela_tui.widgets.theme import counter_ink

Poster = Callable[[Canvas, Region], None]

LOGO = Sprite(
    [],
    ".###...#...#...####..#####..#.......###. "
    "#...#..##..#..#......#......#......#...# "
    "#####..#.#.#..#..##..####...#......##### "
    "#...#..#..##..#...#..#......#......#...# "
    "#...#..#...#...####..#####..#####..#...#",
)


def draw_counters(canvas: Canvas, area: Region) -> None:
    """Draw three counters, the poster of whatever has none of its own."""
    for place, slot in enumerate(three_slots(area)):
        draw_counter(canvas, slot, place, counter_ink(place))


def draw_figures(canvas: Canvas, area: Region, *figures: tuple[Sprite, str]) -> None:
    """Draw three sprites in a row, each in its ink."""
    for slot, figure in zip(three_slots(area), figures, strict=True):
        draw_sprite(canvas, slot, *figure)


def draw_bars(canvas: Canvas, area: Region, bars: Sequence[tuple[int, str]]) -> None:
    """Draw standing bars, each given as a height from 1 to 9 and an ink."""
    x, y, width, height = _stage(area)
    pitch = width // len(bars)
    x += (width - pitch * len(bars) + 1) // 2
    for place, (size, ink) in enumerate(bars):
        canvas.column(Region(x + place * pitch, y, max(pitch - 1, 1), height), size / 9, ink)


def three_slots(area: Region) -> list[Region]:
    """Divide the middle of an area among three figures."""
    x, y, width, height = _stage(area)
    third = width // 3
    gap = 1 + third // 10
    return [Region(x + at * third + (gap + 1) // 2, y, third - gap, height) for at in range(3)]


def _stage(area: Region) -> Region:
    """Return the middle of an area, which three roughly square figures would fill."""
    third = max(min((area.width - area.width // 12) // 3, 2 * area.height + 2), 3)
    height = min(area.height, third // 2 + 1)
    x, y = area.x + (area.width - 3 * third) // 2, area.y + (area.height - height) // 2
    return Region(x, y, 3 * third, height)

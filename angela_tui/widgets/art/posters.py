"""The pictures on the home screen. Each is a row of sprites, with their inks."""

from textual.geometry import Region

from angela_tui.widgets.art.pieces import CROSS, MAIDEN, NOUGHT, PAWN, VAMPIRE, draw_match
from angela_tui.widgets.art.word import SPECTRUM
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.sprites import Sprite, draw_counter, draw_sprite
from angela_tui.widgets.theme import counter_ink

LOGO = Sprite(
    [],
    ".###...#...#...####..#####..#.......###. "
    "#...#..##..#..#......#......#......#...# "
    "#####..#.#.#..#..##..####...#......##### "
    "#...#..#..##..#...#..#......#......#...# "
    "#...#..#...#...####..#####..#####..#...#",
)
_FIGURES: dict[str, list[tuple[Sprite, str]]] = {
    "lift": [(VAMPIRE, "hue4"), (MAIDEN, "hue1"), (VAMPIRE, "hue4")],
    "hexapawn": [(PAWN, "you"), (PAWN, "accent"), (PAWN, "you")],
    "noughts": [(CROSS, "accent"), (NOUGHT, "you"), (CROSS, "accent")],
}
_BARS = {"backwords": (3, 6, 9, 1, 4, 7, 2, 5, 8), "lab": (1, 4, 8, 9, 7, 5, 3, 2, 1)}


def draw_poster(canvas: Canvas, area: Region, name: str) -> None:
    """A game with no picture of its own gets three counters."""
    third = max(min((area.width - area.width // 12) // 3, 2 * area.height + 2), 3)
    height = min(area.height, third // 2 + 1)
    x, y = area.x + (area.width - 3 * third) // 2, area.y + (area.height - height) // 2
    if name in _BARS:
        pitch = 3 * third // len(_BARS[name])
        x += (3 * third - pitch * len(_BARS[name]) + 1) // 2
        for place, size in enumerate(_BARS[name]):
            ink = SPECTRUM[size - 1] if name == "backwords" else "you"
            canvas.column(Region(x + place * pitch, y, max(pitch - 1, 1), height), size / 9, ink)
        return
    for place in range(3):
        gap = 1 + third // 10
        slot = Region(x + place * third + (gap + 1) // 2, y, third - gap, height)
        if name == "nim":
            _pile(canvas, slot)
        elif name in _FIGURES:
            draw_sprite(canvas, slot, *_FIGURES[name][place])
        else:
            draw_counter(canvas, slot, place, counter_ink(place))


def _pile(canvas: Canvas, area: Region) -> None:
    pitch = max(area.width // 4, area.width // 3 - 1, 2)
    left = area.x + (area.width - 3 * pitch + 1) // 2
    for match in range(3):
        draw_match(canvas, Region(left + match * pitch, area.y, pitch, area.height))

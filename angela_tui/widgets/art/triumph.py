"""The celebration: a cup, and a shower of counters that settles."""

from collections.abc import Sequence
from random import Random

from textual.geometry import Region

from angela_tui.style.glyphs import counter_shape
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.sprites import Sprite, draw_sprite
from angela_tui.widgets.theme import counter_ink

TRIUMPH_SECONDS = 2.5
_CUP = Sprite(
    [],
    "########### #.#######.# #.#######.# .#########. "
    "...#####... .....#..... ....###.... ..#######..",
)


def draw_triumph(
    canvas: Canvas, area: Region, title: str, lines: Sequence[str], progress: float
) -> None:
    """Draw the cup over its words. The counters have settled when `progress` is 1."""
    tall = min(area.height - 2 - len(lines), 8 if area.height < 30 else 12)
    top = area.y + (area.height - tall - 2 - len(lines)) // 2
    margin = area.width // 2 - max(tall * 3 // 2, 8)
    middle = Region(area.x, top, area.width, tall + 2 + len(lines)).shrink((0, margin, 0, margin))
    dice = Random(1)
    for kind in range(area.area // 14):
        x, resting, lag = dice.randrange(area.width), dice.randrange(area.height), dice.random()
        y = round(resting - (1 - progress) * area.height * (1 + lag))
        if not middle.contains(area.x + x, y):
            canvas.write(area.x + x, y, counter_shape(kind), counter_ink(kind))
    draw_sprite(canvas, Region(area.x, top, area.width, tall), _CUP, "accent")
    words = [(title.upper(), "accent bold reverse"), *((line, "text") for line in lines)]
    for y, (line, ink) in enumerate(words, top + tall + 1):
        canvas.write(area.x + (area.width - len(line)) // 2 - 1, y, f" {line} ", ink)

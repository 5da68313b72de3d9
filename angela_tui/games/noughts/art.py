"""The nought, the cross, and their game's poster."""

from math import cos, pi, sin

from textual.geometry import Region

from angela_tui.style.outlines import arc
from angela_tui.widgets.art.posters import draw_figures
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.sprites import Sprite

_ARM = (0, -0.3), (0.76, -1.06), (1.06, -0.76)
CROSS = Sprite(
    [
        [
            (x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn))
            for turn in (0, pi / 2, pi, 3 * pi / 2)
            for x, y in _ARM
        ]
    ],
    "#...# .#.#. ..#.. .#.#. #...#",
    "##.....## ###...### .###.###. ..#####.. ...###... ..#####.. .###.###. ###...### ##.....##",
)

NOUGHT = Sprite(
    [arc(0, 0, 1.08), arc(0, 0, 0.68)],
    ".###. #...# #...# #...# .###.",
    "..#####.. .#######. ###...### ##.....## ##.....## ##.....## ###...### .#######. ..#####..",
)


def draw_poster(canvas: Canvas, area: Region) -> None:
    draw_figures(canvas, area, (CROSS, "accent"), (NOUGHT, "you"), (CROSS, "accent"))

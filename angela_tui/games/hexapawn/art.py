"""The pawn, and Hexapawn's poster."""

from textual.geometry import Region

from angela_tui.style.outlines import arc, mirrored
from angela_tui.widgets.art.posters import draw_figures
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.sprites import Sprite

_COLLAR = (0.46, -0.24), (0.46, -0.06), (0.2, -0.02)
_FOOT = (0.28, 0.35), (0.44, 0.62), (0.74, 0.76), (0.82, 0.9), (0.82, 1.1)
PAWN = Sprite(
    [mirrored(*arc(0, -0.66, 0.42, 140), *_COLLAR, *_FOOT)],
    ".#. .#. ### ###",
    "..#.. .###. ..#.. .###. #####",
    "...###... ..#####.. ..#####.. ...###... ..#####.. ...###... ...###... .#######. #########",
)


def draw_poster(canvas: Canvas, area: Region) -> None:
    draw_figures(canvas, area, (PAWN, "you"), (PAWN, "accent"), (PAWN, "you"))

"""The vampire, the maiden, and their puzzle's poster."""

from textual.geometry import Region

from angela_tui.style.outlines import arc, mirrored
from angela_tui.widgets.art.posters import draw_figures
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.sprites import Sprite

_EAR = (0.1, -0.62), (0.32, -1.1), (0.36, -0.45), (0.28, -0.18)
_WING = (0.6, -0.3), (0.95, -0.8), (1.1, -0.25), (1.1, 0.6), (0.86, 0.25), (0.7, 0.65), (0.48, 0.3)
_CLAW = (0.32, 0.7), (0.28, 1.1), (0.1, 1.1), (0.08, 0.8)
VAMPIRE = Sprite(
    [mirrored(*_EAR, *_WING, *_CLAW)],
    ".#.#. .###. ##### ##### #.#.#",
    "...#.#... ...###... #..###..# ##..#..## ######### ######### ##.###.## #..#.#..# ...#.#...",
)

_SLEEVE = (0.1, -0.36), (0.34, -0.32), (0.86, 0.12), (0.72, 0.28), (0.28, -0.04)
_SKIRT = (0.2, 0.1), (0.76, 0.88), (0.3, 0.88), (0.3, 1.1), (0.1, 1.1), (0.1, 0.88)
MAIDEN = Sprite(
    [mirrored(*arc(0, -0.76, 0.34, 160), *_SLEEVE, *_SKIRT)],
    ".###. .###. ..#.. .###. #####",
    "...###... ...###... ....#.... .#######. #..###..# ..#####.. .#######. ######### ...#.#...",
)


def draw_poster(canvas: Canvas, area: Region) -> None:
    draw_figures(canvas, area, (VAMPIRE, "hue4"), (MAIDEN, "hue1"), (VAMPIRE, "hue4"))

"""The pawn, the marks, the people and the match. Small ones are set pixel by pixel."""

from math import cos, pi, radians, sin
from typing import NamedTuple

from textual.geometry import Region

from angela_tui.style.outlines import Outline
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.sprites import Sprite


def _arc(x: float, y: float, radius: float, degrees: int = 360) -> Outline:
    """Clockwise from the top."""
    angles = map(radians, range(0, degrees + 1, 10))
    return [(x + radius * sin(angle), y - radius * cos(angle)) for angle in angles]


def _mirrored(*right_half: tuple[float, float]) -> Outline:
    return [*right_half, *((-x, y) for x, y in reversed(right_half))]


_COLLAR = (0.46, -0.24), (0.46, -0.06), (0.2, -0.02)
_FOOT = (0.28, 0.35), (0.44, 0.62), (0.74, 0.76), (0.82, 0.9), (0.82, 1.1)
PAWN = Sprite(
    [_mirrored(*_arc(0, -0.66, 0.42, 140), *_COLLAR, *_FOOT)],
    ".#. .#. ### ###",
    "..#.. .###. ..#.. .###. #####",
    "...###... ..#####.. ..#####.. ...###... ..#####.. ...###... ...###... .#######. #########",
)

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
    [_arc(0, 0, 1.08), _arc(0, 0, 0.68)],
    ".###. #...# #...# #...# .###.",
    "..#####.. .#######. ###...### ##.....## ##.....## ##.....## ###...### .#######. ..#####..",
)

_EAR = (0.1, -0.62), (0.32, -1.1), (0.36, -0.45), (0.28, -0.18)
_WING = (0.6, -0.3), (0.95, -0.8), (1.1, -0.25), (1.1, 0.6), (0.86, 0.25), (0.7, 0.65), (0.48, 0.3)
_CLAW = (0.32, 0.7), (0.28, 1.1), (0.1, 1.1), (0.08, 0.8)
VAMPIRE = Sprite(
    [_mirrored(*_EAR, *_WING, *_CLAW)],
    ".#.#. .###. ##### ##### #.#.#",
    "...#.#... ...###... #..###..# ##..#..## ######### ######### ##.###.## #..#.#..# ...#.#...",
)

_SLEEVE = (0.1, -0.36), (0.34, -0.32), (0.86, 0.12), (0.72, 0.28), (0.28, -0.04)
_SKIRT = (0.2, 0.1), (0.76, 0.88), (0.3, 0.88), (0.3, 1.1), (0.1, 1.1), (0.1, 0.88)
MAIDEN = Sprite(
    [_mirrored(*_arc(0, -0.76, 0.34, 160), *_SLEEVE, *_SKIRT)],
    ".###. .###. ..#.. .###. #####",
    "...###... ...###... ....#.... .#######. #..###..# ..#####.. .#######. ######### ...#.#...",
)


class _Build(NamedTuple):
    least_width: int
    least_height: int
    head: tuple[str, ...]
    stick: str
    lit_head: tuple[str, ...]
    lit_stick: str


_BUILDS = (
    _Build(5, 8, ("▄██▄", "████", "▀██▀"), " ██ ", (" ▒▒ ", "▒▒▒▒", "▒▒▒▒"), " ▒▒ "),
    _Build(4, 4, ("██",), "▐▌", ("▒▒",), "▐▌"),
    _Build(0, 2, ("●",), "┃", ("●",), "║"),
    _Build(0, 0, (), "┃", (), "║"),
)


def draw_match(canvas: Canvas, area: Region, lit: str = "") -> None:
    """A lit one has that ink, and differs in shape too."""
    build, x = _placed(area)
    head, stick = (build.lit_head, build.lit_stick) if lit else (build.head, build.stick)
    for y, line in enumerate(head, area.y):
        canvas.write(x, y, line, lit or "hue0")
    for y in range(area.y + len(head), area.bottom):
        canvas.write(x, y, stick, lit or "wood")


def draw_empty_place(canvas: Canvas, area: Region, ink: str = "") -> None:
    """One that was emptied by the last move has that mover's ink."""
    build, x = _placed(area)
    x += (len(build.stick) - 1) // 2
    canvas.write(x, area.y, "·", ink or "line")
    if ink or area.height > 3:
        for y in range(area.y + 1, area.bottom):
            canvas.write(x, y, "┊", ink or "line")


def _placed(area: Region) -> tuple[_Build, int]:
    build = next(
        build
        for build in _BUILDS
        if area.width >= build.least_width and area.height >= build.least_height
    )
    return build, area.x + (area.width - len(build.stick)) // 2

"""The match at each size, and Nim's poster."""

from typing import NamedTuple

from textual.geometry import Region

from angela_tui.widgets.art.posters import three_slots
from angela_tui.widgets.drawing.canvas import Canvas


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
    """Draw a match. One that is highlighted has the ink `lit`, and a different shape."""
    build, x = _placed(area)
    head, stick = (build.lit_head, build.lit_stick) if lit else (build.head, build.stick)
    for y, line in enumerate(head, area.y):
        canvas.write(x, y, line, lit or "hue0")
    for y in range(area.y + len(head), area.bottom):
        canvas.write(x, y, stick, lit or "wood")


def mark_match(canvas: Canvas, area: Region, ink: str) -> None:
    """Point at a match from the row beneath it."""
    build, x = _placed(area)
    canvas.write(x, area.bottom, ("▲" * len(build.stick.strip())).center(len(build.stick)), ink)


def draw_empty_place(canvas: Canvas, area: Region, ink: str = "") -> None:
    """Draw where a match was. Give the mover's ink if the last move took it."""
    build, x = _placed(area)
    x += (len(build.stick) - 1) // 2
    canvas.write(x, area.y, "·", ink or "line")
    if ink or area.height > 3:
        for y in range(area.y + 1, area.bottom):
            canvas.write(x, y, "┊", ink or "line")


def _placed(area: Region) -> tuple[_Build, int]:
    """Return the largest build of match that fits the area, and the column that centres it."""
    build = next(
        build
        for build in _BUILDS
        if area.width >= build.least_width and area.height >= build.least_height
    )
    return build, area.x + (area.width - len(build.stick)) // 2


def draw_poster(canvas: Canvas, area: Region) -> None:
    for pile in three_slots(area):
        pitch = max(pile.width // 4, pile.width // 3 - 1, 2)
        left = pile.x + (pile.width - 3 * pitch + 1) // 2
        for match in range(3):
            draw_match(canvas, Region(left + match * pitch, pile.y, pitch, pile.height))

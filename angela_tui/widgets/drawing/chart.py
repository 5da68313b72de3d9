"""Line charts in braille, small enough for a pane four rows high."""

from collections.abc import Callable, Sequence
from math import expm1, log1p

from textual.geometry import Region

from angela_tui.widgets.drawing.canvas import Canvas

DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
BRAILLE = 0x2800
_LONGEST_LINEAR = 2000


class GameAxis:
    """An axis of game numbers. A long one is logarithmic, so that early learning stays visible."""

    def __init__(self, x: int, width: int, games: int) -> None:
        self.x, self.width, self.games = x, max(width, 2), games
        self.logarithmic = games > _LONGEST_LINEAR

    def share(self, game: int) -> float:
        return log1p(game) / log1p(self.games) if self.logarithmic else game / max(self.games, 1)

    def game_at(self, share: float) -> int:
        return round(expm1(share * log1p(self.games)) if self.logarithmic else share * self.games)

    def column(self, game: int) -> int:
        return self.x + round(self.share(game) * (self.width - 1))

    def samples(self) -> list[int]:
        """Return the game number at each braille dot along the axis."""
        dots = 2 * self.width
        return [self.game_at(dot / (dots - 1)) for dot in range(dots)]


def plot(canvas: Canvas, area: Region, shares: Sequence[float], ink: str) -> None:
    """Draw a line through values from 0 to 1, one for each dot across and so two to a cell."""
    lowest = 4 * area.height - 1
    cells: dict[tuple[int, int], int] = {}
    previous = None
    for x, share in enumerate(shares):
        y = round((1 - share) * lowest)
        previous = y if previous is None else previous
        for dot in range(min(y, previous + 1), max(y, previous - 1) + 1):
            cell = x // 2, dot // 4
            cells[cell] = cells.get(cell, 0) | DOTS[x % 2][dot % 4]
        previous = y
    for (x, y), dots in cells.items():
        canvas.write(area.x + x, area.y + y, chr(BRAILLE + dots), ink)


def scale(canvas: Canvas, area: Region, label: Callable[[float], str] = "{:.0%}".format) -> None:
    """Label the y axis in the five cells left of a plot, and rule lines across a tall one."""
    steps = 4 if area.height >= 17 else 2 if area.height >= 5 else 1
    for step in range(steps + 1):
        y = area.y + min(area.height * step // steps, area.height - 1)
        canvas.write(area.x - 5, y, label(1 - step / steps).rjust(4), "muted")
        if 0 < step < steps:
            canvas.write(area.x, y, "╌" * area.width, "square")

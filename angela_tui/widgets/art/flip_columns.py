"""Columns that say how many words take each number of flips, as figures and as bars."""

from collections.abc import Callable, Sequence

from textual.geometry import Region

from angela_tui.controllers.backwords.columns import ROWS, Column
from angela_tui.widgets.drawing.canvas import Canvas
from solvers.backwords.table import mean_flips


def row_places(area: Region) -> tuple[int, int]:
    """Return the first row's y and the rows' spacing, leaving lines for the titles and means."""
    pitch = max((area.height - 3) // (ROWS - 1), 1)
    return area.y + 1 + (area.height - 3 - pitch * (ROWS - 1)) // 2, pitch


def draw_columns(
    canvas: Canvas,
    area: Region,
    columns: Sequence[Column],
    chosen: tuple[int, int] | None = None,
    offer: Callable[[Region, int, int], None] = lambda area, column, row: None,
) -> None:
    """Draw each count as a figure and a share of its column. The last row includes longer ones."""
    (top, pitch), width = row_places(area), (area.width - 5) // len(columns)
    most = next(max(counts) / sum(counts) for _, _, counts in columns if counts)
    canvas.write(area.x, area.y, "flips", "muted")
    canvas.write(area.x + 1, area.bottom - 1, "mean", "muted")
    for row in range(ROWS):
        canvas.write(area.x + 1, top + row * pitch, f"{row:>4}", "muted")
    for column, (name, ink, counts) in enumerate(columns):
        x = area.x + 5 + column * width
        canvas.write(x, area.y, f"{name:>8}", f"{ink} bold")
        if not counts:
            continue
        canvas.write(x, area.bottom - 1, f"{mean_flips(counts):>8.3f}", f"{ink} bold")
        for row in range(ROWS):
            y, words = top + row * pitch, sum(counts[row : row + 1 if row + 1 < ROWS else None])
            figure = "you bold reverse" if (column, row) == chosen else "text" if words else "line"
            canvas.write(x, y, f"{words:>8,}", figure)
            bar = Region(x + 9, y, width - 9, max(pitch - 1, 1))
            canvas.bar(bar, min(words / sum(counts) / most, 1), ink)
            offer(Region(x, y, width, pitch), column, row)

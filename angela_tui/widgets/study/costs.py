"""What each size of game costs her in boxes and games, beside what it takes to say the answer."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from angela_tui.widgets.drawing.canvas import Canvas, shorten
from angela_tui.widgets.drawing.lettering import draw_large


class CostRow(NamedTuple):
    title: str
    boxes: int
    games: int
    answer: str


def draw_costs(canvas: Canvas, costs: Sequence[CostRow], is_counting: bool) -> None:
    if len(costs) == 1 and not is_counting:
        _draw_only_cost(canvas, costs[0])
        return
    pitch = min(max((canvas.height - 3) // 5, 1), 5)
    title = min(max((len(cost.title) for cost in costs), default=0), 22) + 3
    bars, top = title + 21, max((canvas.height - 5 * pitch - 1) // 2, 0)
    room = canvas.width - bars - max((len(cost.answer) for cost in costs), default=0) - 4
    canvas.write(title, top, f"{'boxes':>7}{'games':>12}", "accent bold")
    canvas.right(top, "the answer", "good bold", margin=2)
    most = max((cost.games for cost in costs), default=0) or 1
    for row, cost in enumerate(costs):
        y = top + 2 + row * pitch
        canvas.write(2, y, shorten(cost.title, title - 3), "text bold")
        canvas.write(title, y, f"{cost.boxes:>7,}{cost.games:>12,}")
        canvas.bar(Region(bars, y, room, max(pitch // 2, 1)), cost.games / most, "accent")
        canvas.right(y, cost.answer, "good", margin=2)
    if is_counting:
        canvas.write(2, top + 2 + len(costs) * pitch, "Training a fresh Angela…", "muted")


def _draw_only_cost(canvas: Canvas, cost: CostRow) -> None:
    """Draw one game's figures large, since there is nothing to compare them with."""
    wide, top = canvas.width // 2, max((canvas.height - 10) // 2, 0)
    for x, figure, noun in ((0, cost.boxes, "boxes"), (wide, cost.games, "games")):
        draw_large(canvas, Region(x, top, wide, 4), [f"{figure:,}"], "accent")
        canvas.write(x, top + 5, f"{noun} to learn it all".center(wide), "text bold")
    canvas.centre(top + 8, f"The answer: {cost.answer}", "good bold")

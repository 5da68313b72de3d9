"""Her whole life along one row, and above it her chance of losing."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial

from textual.geometry import Region

from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.chart import GameAxis, percent_scale, plot
from solvers.matchbox.life import Life


def draw_timeline(
    canvas: Canvas, life: Life, viewed: int, seek: Callable[[int], object], x: int = 1
) -> GameAxis:
    """On the bottom row. A click anywhere above a game goes to it."""
    y, end = canvas.height - 1, f"{life.games:,}"
    axis = GameAxis(x, canvas.width - x - max(len(end), 3) - 2, life.games)
    here = axis.column(viewed) if life.games else x
    canvas.write(x, y, "─" * axis.width, "line")
    canvas.write(x, y, "━" * (here - x), "muted")
    if axis.logarithmic:
        for power, label in ((1, "10"), (3, "1k"), (5, "100k"), (7, "10M"), (9, "1G")):
            if (column := axis.column(10**power)) + len(label) < x + axis.width:
                canvas.write(column, y, label, "muted")
    canvas.write(x + axis.width + 1, y, end, "muted")
    canvas.write(here, y, "◆", "you bold" if viewed < life.games else "accent")
    for column in range(axis.width):
        game = min(axis.game_at(column / (axis.width - 1)), life.games)
        canvas.target(Region(x + column, 0, 1, canvas.height), partial(seek, game))
    return axis


def draw_curve(
    canvas: Canvas, life: Life, viewed: int, now: float, seek: Callable[[int], object]
) -> None:
    canvas.write(1, canvas.height - 1, "game", "muted")
    axis = draw_timeline(canvas, life, viewed, seek, x=6)
    area = Region(axis.x, 0, axis.width, canvas.height - 1)
    percent_scale(canvas, area)
    checkpoints, seat = life.history.checkpoints, life.training.seat
    games = [checkpoint.game for checkpoint in checkpoints]
    if viewed < life.games:
        for y in range(area.height):
            canvas.write(axis.column(viewed), y, "┊", "you")
    chances = [
        now if game == viewed else checkpoints[bisect_right(games, game) - 1].chances.of(seat)
        for game in axis.samples()
    ]
    plot(canvas, area, chances if life.games else chances[:2], "accent")
    for y, moment in enumerate(life.moments()[1 - area.height :]):
        label, column = str(moment), axis.column(moment.game)
        ink = "good" if moment.welcome else "bad"
        if column - len(label) > axis.x:
            canvas.write(column - len(label) - 1, y, f"{label} ▾", ink)
        else:
            canvas.write(column, y, f"▾ {label}", ink)
    if not life.games:
        canvas.centre(area.height // 2, " The line falls as she learns. ", "muted")

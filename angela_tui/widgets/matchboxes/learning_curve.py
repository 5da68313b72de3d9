"""The timeline of her games, and the chart of her losing counters and her chance of losing."""

from collections.abc import Callable
from functools import lru_cache, partial

from textual.geometry import Region

from angela_tui.controllers.verdicts import milestone_in_words
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.chart import GameAxis, plot
from angela_tui.widgets.matchboxes.counters import brief
from solvers.english import percent
from solvers.games import Seat
from solvers.matchbox.audit import chances_of_losing, losing_counters
from solvers.matchbox.history import HumanGame, TrainingRun, unpack
from solvers.matchbox.life import Life
from solvers.matchbox.machine import Machine


def draw_timeline(
    canvas: Canvas, games: int, viewed: int, seek: Callable[[int], object], x: int = 1
) -> GameAxis:
    """Draw the timeline on the bottom row. A click anywhere in a game's column seeks that game."""
    y, end = canvas.height - 1, f"{games:,}"
    axis = GameAxis(x, canvas.width - x - max(len(end), 4) - 2, games)
    here = axis.column(viewed) if games else x
    canvas.write(x, y, "─" * axis.width, "line")
    canvas.write(x, y, "━" * (here - x), "muted")
    if axis.logarithmic:
        for power, label in ((1, "10"), (3, "1k"), (5, "100k"), (7, "10M"), (9, "1G")):
            if (column := axis.column(10**power)) + len(label) < x + axis.width:
                canvas.write(column, y, label, "muted")
    canvas.write(x + axis.width + 1, y, end, "muted")
    canvas.write(here, y, "◆", "you bold" if viewed < games else "accent")
    for column in range(axis.width):
        game = axis.game_at(column / (axis.width - 1))
        canvas.target(Region(x + column, 0, 1, canvas.height), partial(seek, game))
    return axis


class LearningCurve:
    """The chart of her learning. Each game is judged in the seat that she had at the time."""

    def __init__(self, life: Life, seat: Seat) -> None:
        """`seat` is the one in which she is shown now."""
        self._life, self._seat = life, seat
        self._losing_in = lru_cache(maxsize=4096)(self._count_losing)
        self._audited: tuple[object, float, int] = (None, 0.0, 0)
        self._drawn: tuple[object, Canvas] = (None, Canvas(0, 0))

    def audit(self, machine: Machine) -> tuple[float, int]:
        """Return her chance of losing and her number of losing counters, cached until a change."""
        seat = self._seat
        if (state := (machine.games, int(machine.totals.sum()), seat)) != self._audited[0]:
            chance = chances_of_losing(machine).of(seat)
            self._audited = state, chance, len(losing_counters(machine, seat))
        return self._audited[1:]

    def is_unbeatable_after(self, games: int) -> bool:
        """Say whether she is unbeatable in this seat, and already was after so many games."""
        moments = self._life.history.moments
        since = [
            each.game for each in moments if each.what == "unbeatable" and each.seat & self._seat
        ]
        return self._life.verdict_in(self._seat).unbeatable and max(since, default=0) <= games

    def _count_losing(self, packed: bytes, seat: Seat) -> int:
        graph = self._life.graph
        held = unpack(packed, len(graph.target)) > 0
        return int((held & (graph.worth < 0) & graph.kinds(seat)).sum())

    def _seat_in(self, game: int) -> Seat:
        history, now = self._life.history, self._life.training.seat
        match history.chapters[history.chapter_of(max(game - 1, 0)) :][:1]:
            case [TrainingRun(training=training)]:
                return training.seat
            case [HumanGame(record=record)] if now is not Seat.BOTH:
                return record.seat
        return now

    def _audit_after(self, game: int) -> tuple[float, int]:
        checkpoint, seat = self._life.history.checkpoint_before(game), self._seat_in(game)
        return checkpoint.chances.of(seat), self._losing_in(checkpoint.counters, seat)

    def draw(
        self, canvas: Canvas, shown: Machine, games: int, seek: Callable[[int], object]
    ) -> None:
        """Draw the chart up to `games`, which in training may be fewer than she has played."""
        history, seat = self._life.history, self._seat
        past = games, len(history.chapters), len(history.moments), seat
        state = canvas.width, canvas.height, shown.games, self.audit(shown), past
        if state == self._drawn[0]:
            canvas.become(self._drawn[1])
        else:
            self._draw(canvas, shown, games, seek)
            self._drawn = state, canvas

    def _draw(
        self, canvas: Canvas, shown: Machine, games: int, seek: Callable[[int], object]
    ) -> None:
        canvas.write(1, canvas.height - 1, "game", "muted")
        axis = draw_timeline(canvas, games, shown.games, seek, x=6)
        samples = axis.samples()
        past = {game: self._audit_after(game) for game in set(samples)}
        past[shown.games] = self.audit(shown)
        chances, losing = zip(*(past[game] for game in samples), strict=True)
        area = Region(axis.x, 0, axis.width, canvas.height - 1)
        bars, line = area.split_horizontal(-max(area.height // 3, 1))
        most = max(*losing, 1)
        for column in range(axis.width if games else 1):
            bar = Region(axis.x + column, 0, 1, bars.height)
            canvas.column(bar, losing[2 * column + 1] / most, "debt")
        canvas.write(1, 0, f"{brief(most):>4}", "bad")
        if games:
            level = round((bars.height - 1) * (1 - losing[-1] / most))
            canvas.write(bars.right + 1, level, brief(losing[-1]) or "0", "bad")
        canvas.write(1, line.y, "risk", "accent")
        # A perfect player may never beat her, and yet a careless one can.
        is_misleading = not chances[-1] and not self.is_unbeatable_after(games)
        risk = "some" if is_misleading else percent(chances[-1])
        canvas.write(line.right + 1, line.bottom - 1, risk, "accent")
        if shown.games < games:
            for y in range(area.height):
                canvas.write(axis.column(shown.games), y, "┊", "you")
        plot(canvas, line, chances if games else chances[:2], "accent")
        milestones = [each for each in self._life.history.moments if each.game <= games]
        for y, milestone in enumerate(milestones[-bars.height :]):
            label, column = str(milestone), axis.column(milestone.game)
            if milestone.seat is not self._seat:
                label = milestone_in_words(milestone)
            ink = "good bold" if milestone.welcome else "bad"
            if column - len(label) > axis.x:
                canvas.write(column - len(label) - 1, y, f"{label} ▾", ink)
            else:
                canvas.write(column, y, f"▾ {label}", ink)
        if not games:
            canvas.centre(area.height // 2, " Train her, and watch both fall. ", "muted")

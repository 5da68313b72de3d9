"""The pane that shows how far she has got: a learning curve, a puzzle's routes, or a pupil's."""

from collections.abc import Callable
from functools import lru_cache

from angela_tui.controllers.play.modes.mode import Mode
from angela_tui.controllers.play.modes.teach_her import TeachHer
from angela_tui.controllers.play.scene import HER, RIVAL
from angela_tui.controllers.verdicts import when
from angela_tui.screens.common.background import Jobs
from angela_tui.widgets.drawing.canvas import Canvas, shorten
from angela_tui.widgets.matchboxes.learning_curve import LearningCurve, draw_timeline
from solvers.english import counted, percent
from solvers.matchbox.audit import judged_seats

Captions = tuple[str, str]


class Progress:
    def __init__(self, mode: Mode, jobs: Jobs, seek: Callable[[int], object]) -> None:
        """A click on a game of her life calls `seek`."""
        self._mode, self._play, self._jobs, self._seek = mode, mode.play, jobs, seek
        self._curve_of = lru_cache(maxsize=1)(LearningCurve)

    def draw(self, canvas: Canvas) -> Captions:
        """Draw whichever the mode lists, and return the pane's two captions."""
        if "pupil" in self._mode.PANES:
            assert isinstance(self._mode, TeachHer)
            return self._draw_pupil(canvas, self._mode)
        return (self._draw_routes if "routes" in self._mode.PANES else self._draw_curve)(canvas)

    def _draw_curve(self, canvas: Canvas) -> Captions:
        """Draw her learning, and judge her in the seat that she has on the board."""
        life, boxes = self._play.life, self._play.scene.boxes
        machine, seat, curve = boxes.machine, boxes.seat, self._curve_of(life, boxes.seat)
        chance, losing = curve.audit(machine)
        curve.draw(canvas, machine, self._play.games_shown, self._seek)
        counters, seats = counted(losing, "losing counter"), when(judged_seats(life.graph, seat))
        if curve.is_unbeatable_after(machine.games):
            if losing:
                return f"Unbeatable {seats}", f"{counters}, never reached"
            return f"Clean {seats}", "no losing counter is left"
        risk = f"risk of losing to perfect play: {percent(chance)}"
        if not chance:
            risk = "perfect play cannot beat her, but a trap can"
        is_trained_here = seat in life.training.seat
        if life.graph.is_lost(seat) and not (losing and is_trained_here):
            return f"Beatable {seats}", "best play wins, whatever she learns"
        return f"{counters} left" if is_trained_here else f"Not trained for {seats}", risk

    def _draw_routes(self, canvas: Canvas) -> Captions:
        life, graph = self._play.life, self._play.life.graph
        step, fewest, games = graph.game.step, graph.routes.distance(), self._play.games_shown
        route = life.route() if games == life.games else None
        shortest = "there is no route"
        if fewest is not None:
            shortest = f"{counted(fewest, step)}, by {counted(graph.routes.count, 'route')}"
        tried = counted(games, "attempt")
        if route:
            hers = f"{counted(len(route.edges), step)}, found in {tried}"
        elif life.verdict.impossible and games == life.games:
            hers = f"proved impossible in {tried}"
        else:
            hers = f"none yet, after {tried}" if games else "press t to watch her search"
        roomy = canvas.height >= 8
        longest = max(fewest or 1, len(route.edges) if route else 1)
        rows = (
            ("Shortest", shortest, fewest, "good"),
            ("Angela's", hers, route and len(route.edges), HER),
        )
        for index, (label, text, length, ink) in enumerate(rows):
            y = 1 + 3 * index if roomy else index
            canvas.spans(
                1, y, (f"{label}  ", f"{ink} bold"), (shorten(text, canvas.width - 12), "text")
            )
            if roomy and length:
                canvas.write(11, y + 1, "━" * max(length * (canvas.width - 13) // longest, 1), ink)
        canvas.write(1, canvas.height - 1, "attempt", "muted")
        draw_timeline(canvas, games, self._play.scene.boxes.machine.games, self._seek, x=11)
        return "Routes", ""

    def _draw_pupil(self, canvas: Canvas, teaching: TeachHer) -> Captions:
        par = self._jobs.result(teaching.par_job)
        lengths = {"You": self._play.life.games, "Par": par, "Best": teaching.best}
        longest, width = max(each or 1 for each in lengths.values()), canvas.width - 20
        pitch = max(canvas.height // 4, 1)
        learned = 1 - teaching.to_go / max(teaching.at_first, 1)
        _draw_row(canvas, 0, "Learned", learned, width, f"{learned:.0%}", "good")
        for row, (name, length) in enumerate(lengths.items(), 1):
            unknown = "…" if name == "Par" and not teaching.par_job.done() else "none"
            words = unknown if length is None else counted(length, "game")
            ink = RIVAL if name == "You" else "muted"
            _draw_row(canvas, row * pitch, name, (length or 0) / longest, width, words, ink)
        left = f"{counted(teaching.to_go, 'losing counter')} to go"
        return left if teaching.to_go else "Unbeatable", "those that she can still reach"


def _draw_row(
    canvas: Canvas, y: int, name: str, share: float, width: int, words: str, ink: str
) -> None:
    canvas.write(1, y, name, f"{ink} bold")
    canvas.write(9, y, "─" * width, "square")
    canvas.write(9, y, "━" * round(share * width), ink)
    canvas.write(10 + width, y, words)

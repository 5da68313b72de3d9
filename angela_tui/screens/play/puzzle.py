"""The matchboxes' screen for a puzzle."""

from collections.abc import Callable
from dataclasses import replace

from angela_tui.controllers.play.puzzle import PuzzleController
from angela_tui.controllers.play.scene import HER
from angela_tui.screens.play.keys import PLAYING, REVIEW, TRAINING, key, under
from angela_tui.screens.play.page import MachinePage
from angela_tui.widgets.drawing.canvas import Canvas, shorten
from angela_tui.widgets.matchboxes.learning_curve import draw_timeline
from solvers.english import counted


class PuzzlePage(MachinePage):
    CONTROLLER = PuzzleController
    BINDINGS = [
        *under(PLAYING, replace(REVIEW, key="e")),  # The lift has v for its vampires.
        *under(TRAINING, key("r", "compare", "Routes", "Replay her route beside the shortest")),
    ]

    def rules(self) -> str:
        return (
            f"{self.life.graph.game.instructions}\n\nAngela has a matchbox for each position, and "
            "in it a counter for each move, even a fatal one. She starts at the first box and "
            "draws. When a move is fatal, or leads to an empty box, or to where this attempt has "
            "been already, its counter is thrown away and she starts again. She stops at her "
            "first arrival, or when her first box is empty, which proves that there is no route."
        )

    def draw_progress(self, canvas: Canvas, seek: Callable[[int], object]) -> None:
        life, graph = self.life, self.life.graph
        step, fewest, games = graph.game.step, graph.routes.distance(), self.controller.games_shown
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
        self.progress.caption("Routes")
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
        draw_timeline(canvas, games, self.scene.machine.games, seek, x=11)

    def show_compare(self) -> None:
        from angela_tui.screens.play.compare_routes import CompareRoutesPage

        self.app.push_screen(CompareRoutesPage(self.life))

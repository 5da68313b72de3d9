"""The matchboxes' screen for a puzzle."""

from collections.abc import Sequence

from angela_tui.controllers.machine.human_play import ClassAttempt, PuzzleByHand
from angela_tui.controllers.machine.playback import Activity
from angela_tui.controllers.machine.scene import HER, RIVAL
from angela_tui.glyphs import Span
from angela_tui.screens.machine.keys import PUZZLE_KEYS
from angela_tui.screens.machine.page import MachinePage
from angela_tui.widgets.drawing.canvas import Canvas, shorten
from angela_tui.widgets.matchboxes.learning_curve import draw_timeline
from solvers.english import counted


class PuzzlePage(MachinePage):
    BINDINGS = PUZZLE_KEYS
    RESTING_KEYS = ("routes", "hint", "undo", "train", "new_game", "set_up", "xray", "fresh")

    def rules(self) -> str:
        return (
            f"{self.life.graph.game.instructions}\n\nAngela has a matchbox for each position, and "
            "in it a counter for each move, even a fatal one. She starts at the first box and "
            "draws. When a move is fatal, or leads to an empty box, or to where this attempt has "
            "been already, its counter is thrown away and she starts again. She stops at her "
            "first arrival, or when her first box is empty, which proves that there is no route."
        )

    def new_activity(self) -> Activity:
        return ClassAttempt(self.playback) if self.in_class else PuzzleByHand(self.playback)

    def status(self) -> Sequence[Span]:
        if isinstance(self.activity, PuzzleByHand):
            steps = counted(len(self.activity.edges), self.life.graph.game.step)
            return [(f"{steps} so far", f"{RIVAL} bold")]
        machine = self.scene.machine
        return [(f"attempt {machine.games + (self.scene.since == machine.games):,}", f"{HER} bold")]

    def draw_progress(self, canvas: Canvas) -> None:
        life, graph = self.life, self.life.graph
        step, fewest, route = graph.game.step, graph.routes.distance(), life.route()
        shortest = "there is no route"
        if fewest is not None:
            shortest = f"{counted(fewest, step)}, by {counted(graph.routes.count, 'route')}"
        tried = counted(life.games, "attempt")
        if route:
            hers = f"{counted(len(route.edges), step)}, found in {tried}"
        elif life.verdict.impossible:
            hers = f"proved impossible in {tried}"
        else:
            hers = f"none yet, after {tried}" if life.games else "press t to watch her search"
        self._progress.caption("Routes")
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
        draw_timeline(canvas, life, self.scene.machine.games, self.seek, x=11)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "routes":
            return self.life.verdict.solved
        if action == "hint":
            return isinstance(self.activity, PuzzleByHand) and not self.activity.over
        return super().check_action(action, parameters)

    def action_class_mode(self) -> None:
        """In class it is Angela who tries the puzzle."""
        super().action_class_mode()
        if isinstance(self.activity, ClassAttempt | PuzzleByHand):
            self.begin(self.new_activity())

    def action_hint(self) -> None:
        assert isinstance(self.activity, PuzzleByHand)
        self.activity.hint()
        self.redraw()

    def action_routes(self) -> None:
        from angela_tui.screens.machine.compare_routes import CompareRoutesPage

        self.app.push_screen(CompareRoutesPage(self.life))

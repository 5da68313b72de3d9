"""Angela's route through a puzzle, replayed beside a shortest one."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.scene import HER, BoardScene, MadeMove
from angela_tui.games import board_for
from angela_tui.screens.common.page import Page
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas, in_view, shorten
from angela_tui.widgets.drawing.widget import Drawing
from solvers.english import counted
from solvers.matchbox.life import Life
from solvers.matchbox.record import GameRecord


class _Route:
    def __init__(self, name: str, life: Life, record: GameRecord, ink: str) -> None:
        self.positions, self.moves = record.on_board(life.graph)
        self.ink, self.game = ink, life.graph.game
        self.scene = BoardScene(life.graph, self.positions[0])
        self.board = board_for(self.scene)
        self.board.can_focus = False
        self.board.caption(f"{name} · {counted(len(self.moves), self.game.step)}")

    def show(self, step: int) -> None:
        step, scene = min(step, len(self.moves)), self.scene
        if scene.position is not self.positions[step]:
            forward = step > 0 and scene.position is self.positions[step - 1]
            made = MadeMove(self.positions[step - 1], self.moves[step - 1], self.ink, forward)
            scene.position, scene.played = self.positions[step], [made] if step else []
        scene.prompt = "arrived" if step == len(self.moves) else ""

    def draw_moves(self, canvas: Canvas, step: int) -> None:
        for y, index in enumerate(in_view(len(self.moves), step - 1, canvas.height)):
            move = self.game.describe(self.positions[index], self.moves[index])
            ink = f"{self.ink} bold" if index + 1 == step else "text" if index < step else "muted"
            canvas.write(1, y, shorten(f"{index + 1:>3}  {move}", canvas.width - 2), ink)


class CompareRoutesPage(Page):
    DEFAULT_CSS = """
    CompareRoutesPage Vertical > .board { width: 100%; height: 1fr; }
    CompareRoutesPage .moves { height: 27%; }
    """

    def __init__(self, life: Life) -> None:
        super().__init__()
        hers, graph = life.route(), life.graph
        assert hers is not None
        shortest = GameRecord.of(graph, True, graph.routes.shortest())
        self._life, self._step, self._playing = life, 0, True
        self._routes = (
            _Route("Angela's", life, hers, HER),
            _Route("Shortest", life, shortest, "good"),
        )
        self._last = len(hers.edges)

    def heading(self) -> tuple[str, str]:
        return self._life.graph.game.title, "her route, and a shortest one"

    def rules(self) -> str:
        return (
            "Angela's route is her first attempt that arrived, so it can wander. The other comes "
            "from a table of every position's distance from the goal, and none is shorter."
        )

    def status(self) -> Sequence[Span]:
        return [(f"{self._life.graph.game.step} {self._step:,} of {self._last:,}", "text bold")]

    def narration(self) -> Span:
        spare, step = self._last - len(self._routes[1].moves), self._life.graph.game.step
        attempts = counted(self._life.games, "attempt")
        wasted = counted(spare, step) if spare else "nothing"
        return f"She needed {attempts} to find a route, and it wastes {wasted}.", "text"

    def commands(self) -> list[Command]:
        return [
            Command("space", self._toggle, "Play or pause", "Let the two routes run, or hold them"),
            Command("left", partial(self._move, -1), "Back", "Go back a step"),
            Command("right", partial(self._move, 1), "On", "Go on a step"),
        ]

    def body(self) -> ComposeResult:
        with Horizontal():
            for route in self._routes:
                with Vertical():
                    yield route.board
                    yield Drawing(partial(self._draw_moves, route), classes="pane moves")

    def on_mount(self) -> None:
        self.set_interval(min(0.9, 30 / self._last), self._advance)

    def _draw_moves(self, route: _Route, canvas: Canvas) -> None:
        route.draw_moves(canvas, self._step)

    def _advance(self) -> None:
        if self._playing and self.is_active:
            self._move(1)
            self._playing = self._step < self._last

    def _move(self, steps: int) -> None:
        self._playing, self._step = False, min(max(self._step + steps, 0), self._last)
        for route in self._routes:
            route.show(self._step)
        self.redraw()

    def _toggle(self) -> None:
        playing = self._playing
        self._move(-self._step if self._step == self._last else 0)
        self._playing = not playing

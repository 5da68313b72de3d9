"""Angela's route through a puzzle, replayed beside a shortest one."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical

from angela_tui.controllers.play.scene import HER, LastMove, Scene
from angela_tui.games import board_for
from angela_tui.screens.common.page import Page
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas, shorten
from angela_tui.widgets.drawing.widget import Drawing
from solvers.english import counted
from solvers.games import Seat
from solvers.matchbox.life import Life
from solvers.matchbox.record import Record


class _Route:
    def __init__(self, name: str, life: Life, record: Record, ink: str) -> None:
        self.positions, self.moves = record.on_board(life.graph)
        self.ink, self.game = ink, life.graph.game
        self.scene = Scene(life.machine, Seat.FIRST, self.positions[0])
        self.board = board_for(self.scene)
        self.board.can_focus = False
        self.board.caption(f"{name} · {counted(len(self.moves), self.game.step)}")

    def show(self, step: int) -> None:
        step, scene = min(step, len(self.moves)), self.scene
        if scene.position is not self.positions[step]:
            forward = step > 0 and scene.position is self.positions[step - 1]
            made = LastMove(self.positions[step - 1], self.moves[step - 1], self.ink, forward)
            scene.position, scene.played = self.positions[step], [made] if step else []
        scene.prompt = "arrived" if step == len(self.moves) else ""

    def draw_moves(self, canvas: Canvas, step: int) -> None:
        first = max(min(step - canvas.height // 2 - 1, len(self.moves) - canvas.height), 0)
        for y, index in enumerate(range(first, min(first + canvas.height, len(self.moves)))):
            move = self.game.describe(self.positions[index], self.moves[index])
            ink = f"{self.ink} bold" if index + 1 == step else "text" if index < step else "muted"
            canvas.write(1, y, shorten(f"{index + 1:>3}  {move}", canvas.width - 2), ink)


class CompareRoutesPage(Page):
    DEFAULT_CSS = """
    CompareRoutesPage Vertical > .board { width: 100%; height: 1fr; }
    CompareRoutesPage .moves { height: 27%; }
    """
    BINDINGS = [
        Binding("space", "play", "Play or pause", tooltip="Let the two routes run, or hold them"),
        Binding("left", "step(-1)", "Back", tooltip="Go back a step"),
        Binding("right", "step(1)", "On", tooltip="Go on a step"),
    ]

    def __init__(self, life: Life) -> None:
        super().__init__()
        hers, graph = life.route(), life.graph
        assert hers is not None
        shortest = Record.of(graph, True, graph.routes.shortest())
        self._life, self._step, self._playing = life, 0, True
        self._routes = (
            _Route("Angela's", life, hers, HER),
            _Route("Shortest", life, shortest, "good"),
        )
        self._last = len(hers.edges)

    def heading(self) -> tuple[str, str]:
        return self._life.graph.game.title, "blind trial against a table"

    def rules(self) -> str:
        return (
            "Angela's route is her first attempt that arrived, so it can wander. The other comes "
            "from a table of every position's distance from the goal, and none is shorter."
        )

    def status(self) -> Sequence[Span]:
        return [(f"{self._life.graph.game.step} {self._step:,} of {self._last:,}", "text bold")]

    def body(self) -> ComposeResult:
        with Horizontal():
            for route in self._routes:
                with Vertical():
                    yield route.board
                    yield Drawing(partial(self._draw_moves, route), classes="pane moves")

    def on_mount(self) -> None:
        self.set_interval(min(0.9, 30 / self._last), self._advance)
        spare = self._last - len(self._routes[1].moves)
        verdict = (
            f"wastes {counted(spare, self._life.graph.game.step)}" if spare else "wastes nothing"
        )
        self.say(
            f"She needed {counted(self._life.games, 'attempt')} to find a route, and it {verdict}."
        )

    def _draw_moves(self, route: _Route, canvas: Canvas) -> None:
        route.draw_moves(canvas, self._step)

    def _advance(self) -> None:
        if self._playing and self.is_active:
            self.action_step(1)
            self._playing = self._step < self._last

    def action_step(self, steps: int) -> None:
        self._playing, self._step = False, min(max(self._step + steps, 0), self._last)
        for route in self._routes:
            route.show(self._step)
        self.redraw()

    def action_play(self) -> None:
        playing = self._playing
        self.action_step(-self._step if self._step == self._last else 0)
        self._playing = not playing

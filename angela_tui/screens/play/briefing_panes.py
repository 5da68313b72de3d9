"""The panes of a mode that sets a task: a briefing, over a large board and the box in her hand."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.modes.find_the_win import FindTheWin
from angela_tui.controllers.play.modes.mode import Mode
from angela_tui.controllers.play.sparring import CLEAN
from angela_tui.screens.common.page import Page
from angela_tui.widgets.board import BoardWidget
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.prose import draw_prose
from angela_tui.widgets.drawing.widget import Drawing
from angela_tui.widgets.matchboxes.open_box import OpenBox
from angela_tui.widgets.matchboxes.streak import draw_streak
from angela_tui.widgets.matchboxes.xray import draw_xray


class BriefingPanes(Vertical):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    BriefingPanes {
        #briefing { height: 4; }
        &.-streak #briefing { height: 5; }
        .board { width: 1fr; height: 100%; }
        #open-box, #xray { width: 44%; max-width: 60; height: 100%; }
    }
    .-wide.-tall BriefingPanes.-streak #briefing { height: 8; }
    """
    CONTROLS: list[tuple[str, str]] = []

    def __init__(self, page: Page, mode: Mode, board: BoardWidget) -> None:
        super().__init__(classes=" ".join(f"-{pane}" for pane in mode.PANES))
        self._mode, self._board, self._scene = mode, board, mode.play.scene.boxes
        self._briefing = Drawing(self._draw_briefing, id="briefing", classes="pane")
        self._her_box = OpenBox(self._scene, lambda edge: None, lambda edge: None, CLEAN)
        self._her_box.can_focus = False
        self._xray = Drawing(self._draw_xray, id="xray", classes="pane")

    def compose(self) -> ComposeResult:
        yield self._briefing
        with Horizontal():
            yield from (self._board, self._her_box, self._xray)

    def commands(self) -> list[Command]:
        return []

    def follow_scene(self) -> None:
        """Show her box or the x-ray beside the board, as the scene calls for."""
        self._xray.display = self._scene.looking.xray
        self._her_box.display = not (self._scene.graph.is_puzzle or self._scene.looking.xray)
        self._board.caption(self._board.title(playing=True), self._mode.under_the_board())

    def _draw_briefing(self, canvas: Canvas) -> None:
        title, text = self._mode.briefing()
        self._briefing.caption(title)
        draw_prose(canvas, text)
        if "streak" in self._mode.PANES:
            assert isinstance(self._mode, FindTheWin)
            draw_streak(canvas, 2, self._mode.scores)

    def _draw_xray(self, canvas: Canvas) -> None:
        self._xray.caption("X-ray")
        draw_xray(canvas, self._board.mathematics(), self._scene, self._board.position)

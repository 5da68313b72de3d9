"""A large board against a clean Angela: practice, Find the win and the lesson."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal

from angela_tui.controllers.play.find_the_win import FindTheWin, next_challenge
from angela_tui.controllers.play.lesson import Lesson
from angela_tui.controllers.play.sparring import SparringController
from angela_tui.controllers.play.table import TICK
from angela_tui.screens.common.background import after_waiting
from angela_tui.screens.play import keys
from angela_tui.screens.play.keys import key
from angela_tui.screens.play.table import TablePage
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.prose import draw_prose
from angela_tui.widgets.drawing.widget import Drawing
from angela_tui.widgets.matchboxes.open_box import OpenBox
from angela_tui.widgets.matchboxes.streak import draw_streak

_CLEAN = (
    "A clean Angela has thrown away every losing counter, so she never lets a win go. Where every "
    "move loses her box is empty. She says so, and then holds out as long as she can."
)


class SparringPage(TablePage):
    DEFAULT_CSS = """
    SparringPage {
        #briefing { height: 4; }
        .board { width: 1fr; height: 100%; }
        #open-box, #xray { width: 44%; max-width: 60; height: 100%; }
        #xray, &.-xray #open-box { display: none; }
        &.-xray #xray { display: block; }
    }
    """
    BINDINGS = [keys.HINT]
    TICK_SECONDS = TICK

    controller: SparringController

    def __init__(self, controller: SparringController) -> None:
        super().__init__()
        self.sit_down(controller)
        self._briefing = Drawing(self.draw_briefing, id="briefing", classes="pane")
        self._her_box = OpenBox(self.scene, lambda edge: None, lambda edge: None, _CLEAN)
        self._her_box.can_focus = False
        self._xray = Drawing(self._draw_xray, id="xray", classes="pane")

    def heading(self) -> tuple[str, str]:
        return self.controller.heading()

    def rules(self) -> str:
        game = self.scene.graph.game
        clean = "" if self.scene.graph.is_puzzle else _CLEAN
        return f"{game.instructions}\n\n{self.controller.briefing()[1]}\n\n{clean}".rstrip()

    def body(self) -> ComposeResult:
        yield self._briefing
        with Horizontal():
            yield from (self.board, self._her_box, self._xray)

    def on_mount(self) -> None:
        if self.scene.graph.is_puzzle:
            self._her_box.display = False

    def tick(self) -> None:
        if self.is_active and self.controller.playback.tick(TICK):
            self.redraw()

    def redraw(self) -> None:
        self.controller.refresh()
        self.set_class(self.scene.xray, "-xray")
        self.board.caption(self.board.title(playing=True))
        super().redraw()

    def draw_briefing(self, canvas: Canvas) -> None:
        title, text = self.controller.briefing()
        self._briefing.caption(title)
        draw_prose(canvas, text)

    def _draw_xray(self, canvas: Canvas) -> None:
        self.draw_xray(self._xray, canvas, 1)  # The rest is about what she has learned.


class PracticePage(SparringPage):
    BINDINGS = [
        keys.UNDO,
        keys.XRAY,
        keys.REVIEW,
        key("n", "play_again", "Again", "Start again from the same position"),
        keys.LESSON,
    ]


class FindTheWinPage(SparringPage):
    DEFAULT_CSS = """
    FindTheWinPage #briefing { height: 5; }
    FindTheWinPage.-wide.-tall #briefing { height: 8; }
    """
    BINDINGS = [
        keys.XRAY,
        keys.REVIEW,
        key("n", "play_again", "Next", "Go on to the next position, once this game is over"),
        keys.LESSON,
        keys.RECORD,
    ]

    controller: FindTheWin

    def draw_briefing(self, canvas: Canvas) -> None:
        super().draw_briefing(canvas)
        draw_streak(canvas, 2, self.controller.scores)

    def show_play_again(self) -> None:
        game, scores = self.controller.game, self.controller.scores
        after_waiting(
            self.app,
            "Making her matchboxes",
            lambda _: next_challenge(game, scores),
            partial(self.action_do, "take_on"),
        )


class LessonPage(SparringPage):
    DEFAULT_CSS = """
    LessonPage #briefing { height: 5; }
    LessonPage Horizontal > #open-box { display: none; }
    """
    BINDINGS = [
        key("n", "part(1)", "Next part", "Go on to the next part"),
        key("p", "part(-1)", "Previous", "Go back a part"),
        keys.FIND_THE_WIN,
    ]

    controller: Lesson

    def show_play_again(self) -> None:
        if self.controller.is_last:
            self.show_find_the_win()
        else:
            self.controller.part(1)

    def show_find_the_win(self) -> None:
        self.angela.navigator.open_find_the_win(self.scene.graph.game, replacing=self)

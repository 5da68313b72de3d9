"""The matchboxes' screen with an Angela who is there for one purpose: the guide, and Teach her."""

from collections.abc import Callable
from functools import partial

from angela_tui.controllers.play.scene import RIVAL
from angela_tui.controllers.play.teaching import TeachingController
from angela_tui.controllers.play.tutorial import NEXT_GAME, TutorialController
from angela_tui.screens.common.background import when_done
from angela_tui.screens.common.dialogs import Confirm
from angela_tui.screens.play.keys import PLAYING, key, under
from angela_tui.screens.play.two_player import TwoPlayerPage
from angela_tui.storage.library import Saved
from angela_tui.storage.requests import Request
from angela_tui.widgets.drawing.canvas import Canvas
from solvers.english import counted
from solvers.games import read_game
from solvers.matchbox.lab.par import par
from solvers.threads import in_background

_TEACHING = (
    "{game}\n\nMake this fresh Angela unbeatable, in as few games as you can. She learns only "
    "when she loses, and then only that her last draw was wrong. So beat her whenever she slips, "
    "and steer her into boxes that still hold losing counters.\n\nPar is the median of thousands "
    "of machines that were trained by a perfect player. A hint, an undo or the x-ray makes it a "
    "try with help, which has a best of its own. If you leave, she waits for you."
)


class GuidePage(TwoPlayerPage):
    CONTROLLER = TutorialController
    IS_KEPT = False
    BINDINGS = under(
        PLAYING, key("n", "play_on", "Skip the guide", "Go on to three piles of three")
    )

    def show_play_again(self) -> None:
        self.angela.navigator.open_machine(Request(read_game(NEXT_GAME)), replacing=self)

    show_play_on = show_play_again

    def show_go_on(self) -> None:
        (self.show_play_on if self.controller.is_at_rest else self.controller.go_on)()

    def standing(self) -> str:
        return "guide"


class TeachingPage(TwoPlayerPage):
    CONTROLLER = TeachingController
    IS_KEPT = False

    controller: TeachingController

    def __init__(self, saved: Saved, aided: bool) -> None:
        super().__init__(saved)
        self.controller.enrol(self.angela.scorebook, aided)
        self._par = in_background(partial(par, self.life.graph))

    def heading(self) -> tuple[str, str]:
        return "Teach her", " · ".join(super().heading())

    def rules(self) -> str:
        return _TEACHING.format(game=self.life.graph.game.instructions)

    def standing(self) -> str:
        return "your pupil"

    def on_mount(self) -> None:
        when_done(self, self._par, self._take_par)

    def _take_par(self) -> None:
        self.controller.par = self._par.result()
        self.redraw()

    def draw_progress(self, canvas: Canvas, seek: Callable[[int], object]) -> None:
        controller, games = self.controller, self.life.games
        left = f"{counted(controller.to_go, 'losing counter')} to go"
        self.progress.caption(
            left if controller.to_go else "Unbeatable", "those that she can still reach"
        )
        lengths = {"You": games, "Par": controller.par, "Best": controller.best(controller.aided)}
        longest, width = max(each or 1 for each in lengths.values()), canvas.width - 20
        pitch = max(canvas.height // 4, 1)
        learned = 1 - controller.to_go / max(controller.at_first, 1)
        _draw_row(canvas, 0, "Learned", learned, width, f"{learned:.0%}", "good")
        for row, (name, length) in enumerate(lengths.items(), 1):
            unknown = "…" if name == "Par" and not self._par.done() else "none"
            words = unknown if length is None else counted(length, "game")
            ink = RIVAL if name == "You" else "muted"
            _draw_row(canvas, row * pitch, name, (length or 0) / longest, width, words, ink)

    def show_play_again(self) -> None:
        if self.controller.to_go:
            self.controller.restart()
        else:
            self.show_teach_her()

    def show_teach_her(self) -> None:
        self.angela.navigator.choose_pupil(self.life.graph.game, replacing=self)

    def show_fresh(self) -> None:
        def start_again(yes: bool | None) -> None:
            if yes:
                self.controller.forget()
                self.angela.navigator.open_teaching(self.life.graph.game, replacing=self)

        if self.controller.to_go and self.life.games:
            question = f"She will forget your {counted(self.life.games, 'game')}."
            self.app.push_screen(Confirm("Start again?", question, "Start again"), start_again)
        else:
            start_again(True)


def _draw_row(
    canvas: Canvas, y: int, name: str, share: float, width: int, words: str, ink: str
) -> None:
    canvas.write(1, y, name, f"{ink} bold")
    canvas.write(9, y, "─" * width, "square")
    canvas.write(9, y, "━" * round(share * width), ink)
    canvas.write(10 + width, y, words)

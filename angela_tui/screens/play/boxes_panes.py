"""The panes of a mode that shows all her boxes: the board, the boxes, one box, and her progress."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Region

from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.commands.boxes import (
    VIEWS,
    look_inside,
    pick_counter,
    trace_counter,
)
from angela_tui.controllers.play.commands.classroom import enter_draw
from angela_tui.controllers.play.modes.mode import Mode
from angela_tui.controllers.play.narration import headlines
from angela_tui.controllers.play.scene import HER, RIVAL
from angela_tui.screens.common.chrome import tabs
from angela_tui.screens.common.page import Page
from angela_tui.screens.play.progress import Progress
from angela_tui.widgets.board import BoardWidget
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.lettering import LETTER_ROWS, draw_large
from angela_tui.widgets.drawing.prose import draw_log
from angela_tui.widgets.drawing.widget import Drawing
from angela_tui.widgets.matchboxes.all_boxes import AllBoxes
from angela_tui.widgets.matchboxes.counters import as_boxes_show, box_title
from angela_tui.widgets.matchboxes.open_box import OpenBox, draw_big_box
from angela_tui.widgets.matchboxes.xray import draw_xray

Value = TypeVar("Value")


class BoxesPanes(Vertical):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    PlayPage.-boxes {
        #upper { height: 1fr; }
        #lower { height: 6; }
        .board, #open-box { width: 35%; height: 100%; }
        #boxes, #progress, #notes, #big-box { width: 1fr; height: 100%; }
        #notes, #big-box { display: none; }
        &.-tall #lower { height: 28%; max-height: 14; }
        &.-wide .board { width: 32%; }
        /* A map needs the height more than the chart does. */
        &.-short.-map #lower { display: none; }

        &.-wide #open-box { width: 27%; }
        &.-wide #progress { width: 4fr; }
        &.-wide #notes { width: 3fr; display: block; }

        &.-wide.-inspecting #open-box { width: 60%; }
        &.-narrow.-inspecting #open-box { width: 100%; }
        &.-narrow.-inspecting #progress, &.-inspecting #lower #notes { display: none; }

        &.-class #boxes, &.-class #lower { display: none; }
        #headlines { height: 4; display: none; }
        &.-tall #headlines { height: 25%; }
        &.-class #big-box, &.-class #headlines { display: block; }
        &.-class #upper .board { width: 1fr; }
    }
    """
    CONTROLS = [("tab", "Go to the boxes; again, to the counters in one")]

    def __init__(self, page: Page, mode: Mode, board: BoardWidget) -> None:
        super().__init__()
        self._page, self._mode, self._board = page, mode, board
        self._play = play = mode.play
        self._scene = scene = play.scene.boxes
        self.boxes = AllBoxes(scene, self._obeyed(scene.looking.open))
        scene.has_room_for_names = lambda: not play.in_class and self.boxes.shelf.shows_names
        pick, trace = (self._obeyed(partial(each, play)) for each in (pick_counter, trace_counter))
        self._open_box = OpenBox(scene, pick, trace)
        self._progress = Progress(mode, page.jobs, self._obeyed(play.seek))
        self._lower = Drawing(self._draw_lower, id="progress", classes="pane")
        self._notes = Drawing(self._draw_notes, id="notes", classes="pane")
        self._big_box = Drawing(self._draw_big_box, id="big-box", classes="pane")

    def compose(self) -> ComposeResult:
        with Horizontal(id="upper"):
            yield from (self._board, self.boxes, self._big_box)
        with Horizontal(id="lower"):
            yield from (self._open_box, self._lower, self._notes)
        yield Drawing(self._draw_headlines, id="headlines")

    def commands(self) -> list[Command]:
        """List the digits by which, in class, a counter from a real box is typed."""
        digits = "1234567890" if self._play.in_class else ""
        return [
            Command(digit, partial(enter_draw, self._play, kind))
            for kind, digit in enumerate(digits)
        ]

    def follow_scene(self) -> None:
        """Show and caption the panes that the scene calls for."""
        play, page, looking = self._play, self._page, self._scene.looking
        page.set_class(play.in_class, "-class")
        page.set_class(self._scene.view == "map", "-map")
        if looking.box is None and page.has_class("-inspecting"):
            page.remove_class("-inspecting").set_focus(self._board)
        self._board.caption(self._board.title(play.activity.BY_HAND), self._mode.under_the_board())
        legend = play.activity.caption() or self._legend()
        self.boxes.caption(self._boxes_title(), f"x-ray · {legend}" if looking.xray else legend)

    def on_descendant_focus(self) -> None:
        """Open a box while the focus is among the boxes, and shut it when the focus leaves."""
        focused = self._page.focused
        self._page.set_class(inspecting := focused in (self.boxes, self._open_box), "-inspecting")
        if inspecting:
            self._page.obey(partial(look_inside, self._play, focused is self._open_box))
        else:
            self._page.obey(partial(self._scene.looking.open, None))

    def _obeyed(self, action: Callable[[Value], object]) -> Callable[[Value], None]:
        """Wrap a widget's response to a click, so that the page shows what came of it."""
        return lambda value: self._page.obey(partial(action, value))

    def _boxes_title(self) -> Content:
        """Make a tab for each view, and count her counters."""
        scene, machine = self._scene, self._scene.machine
        counters = machine.counters[scene.graph.kinds(scene.seat)]
        is_cramped = len(counters) > 99 and self._page.has_class("-narrow")
        of = "" if machine.rule.shows_counts or is_cramped else f" of {len(counters):,}"
        return Content.assemble(
            tabs(VIEWS, VIEWS.index(scene.view)),
            (f" {counters.sum():,}{of} counters", "not bold $foreground-muted"),
        )

    def _legend(self) -> str:
        scene, game = self._scene, self._scene.graph.game
        if scene.are_shut:
            return "shut, so as not to spoil it · Tab looks inside"
        if scene.looking.xray and scene.view == "overview":
            return "red still holds a losing counter"
        if scene.looking.xray:
            return "✓ shortest · ✗ hopeless" if scene.graph.is_puzzle else "✓ wins · ✗ loses"
        by_name = scene.has_room_for_names() and game.caption(scene.board.position)
        usual = "a counter names the box that it leads to" if by_name else self._board.LEGEND
        return self.boxes.view.legend or usual

    def _draw_lower(self, canvas: Canvas) -> None:
        if self._scene.looking.xray and self._page.has_class("-narrow"):
            self._draw_xray(self._lower, canvas)
        else:
            self._lower.caption(*self._progress.draw(canvas))

    def _draw_notes(self, canvas: Canvas) -> None:
        if self._scene.looking.xray:
            self._draw_xray(self._notes, canvas)
        else:
            self._notes.caption("Log")
            latest = list(self._play.scene.words.log)[-canvas.height :]
            draw_log(canvas, [(as_boxes_show(self._scene, text), ink) for text, ink in latest])

    def _draw_xray(self, pane: Drawing, canvas: Canvas) -> None:
        pane.caption("X-ray")
        paragraphs = self._board.mathematics(), self._board.agreement(self._scene.machine)
        draw_xray(canvas, list(filter(None, paragraphs)), self._scene, self._board.position)

    def _draw_big_box(self, canvas: Canvas) -> None:
        box = self._scene.in_hand
        self._big_box.caption(*(("Her box",) if box is None else box_title(self._scene, box)))
        draw_big_box(canvas, self._scene, self._obeyed(partial(enter_draw, self._play)))

    def _draw_headlines(self, canvas: Canvas) -> None:
        lines = headlines(self._play.scene)[: canvas.height // (LETTER_ROWS + 1)]
        tall = canvas.height // max(len(lines), 1)
        for index, line in enumerate(lines):
            ink = "text" if index else RIVAL if self._scene.board.your_turn else HER
            draw_large(canvas, Region(0, index * tall, canvas.width, min(tall, 6)), [line], ink)

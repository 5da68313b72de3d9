"""The panes of a mode that shows all her boxes: the board, the boxes, and one pane that varies.

That one lies under the board. It is a box that has been picked, the x-ray or the chart of her
training, and while none of those is wanted it is not there.
"""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.geometry import Region

from angela_tui.controllers.commands import Command
from angela_tui.controllers.play.commands.boxes import look_inside, pick_counter, trace_counter
from angela_tui.controllers.play.commands.classroom import enter_draw
from angela_tui.controllers.play.modes.mode import Mode
from angela_tui.controllers.play.narration import headlines, likeness
from angela_tui.controllers.play.scene import HER, RIVAL
from angela_tui.games import front_for
from angela_tui.screens.common.page import Page
from angela_tui.screens.play.status_row import StatusRow
from angela_tui.style.glyphs import Span
from angela_tui.widgets.board import BoardWidget
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.lettering import LETTER_ROWS, draw_large
from angela_tui.widgets.drawing.widget import Drawing
from angela_tui.widgets.matchboxes.all_boxes import AllBoxes
from angela_tui.widgets.matchboxes.class_box import draw_class_box
from angela_tui.widgets.matchboxes.losses import draw_losses
from angela_tui.widgets.matchboxes.open_box import OpenBox
from angela_tui.widgets.matchboxes.xray import draw_xray
from solvers.english import counted


class BoxesPanes(Vertical):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    BoxesPanes {
        #panes { layout: grid; grid-size: 2 2; grid-columns: 29 1fr; grid-rows: 1fr 8; }
        #panes > * { width: 100%; height: 100%; }
        &.-puzzle #panes { grid-columns: 36 1fr; }
        &.-class #panes { grid-columns: 2fr 3fr; }
        &.-board-leads #panes { grid-columns: 1fr 29; }
        #status { height: 1; }
        #headlines { height: 4; }
    }
    .-wide BoxesPanes #panes { grid-columns: 1fr 2fr; }
    .-wide BoxesPanes.-puzzle #panes, .-wide BoxesPanes.-class #panes { grid-columns: 2fr 3fr; }
    .-wide BoxesPanes.-board-leads #panes { grid-columns: 1fr 40; }
    .-tall BoxesPanes #panes { grid-rows: 1fr 13; }
    .-tall BoxesPanes #headlines { height: 25%; }
    """
    CONTROLS = [("tab", "Pick a box, to see inside it; a click does the same")]

    def __init__(self, page: Page, mode: Mode, board: BoardWidget) -> None:
        super().__init__(classes="-puzzle" if mode.play.life.graph.is_puzzle else "")
        self._page, self._mode, self._board = page, mode, board
        self._play = play = mode.play
        self._scene = scene = play.scene.boxes
        self.boxes = AllBoxes(front_for(scene), scene.looking.open)
        self._open_box = OpenBox(scene, partial(pick_counter, play), partial(trace_counter, play))
        self._aside = Drawing(self._draw_aside, id="aside", classes="pane")
        self._class_box = Drawing(self._draw_class_box, id="class-box", classes="pane")
        self._status = Drawing(StatusRow(mode).draw, id="status")
        self._headlines = Drawing(self._draw_headlines, id="headlines")

    def compose(self) -> ComposeResult:
        with Container(id="panes"):
            yield from (self._board, self.boxes, self._class_box, self._open_box, self._aside)
        yield from (self._status, self._headlines)

    def commands(self) -> list[Command]:
        """List the digits by which, in class, a counter from a real box is typed."""
        digits = "1234567890" if self._play.in_class else ""
        return [
            Command(digit, partial(enter_draw, self._play, kind))
            for kind, digit in enumerate(digits)
        ]

    def follow_scene(self) -> None:
        """Show and caption the panes that the scene calls for."""
        play, looking = self._play, self._scene.looking
        if looking.box is None and self._open_box.display and self._page.focused is not self._board:
            self._page.set_focus(self._board)
        alone, in_class = play.shows_only_the_board, play.in_class
        has_boxes, is_picked = not (alone or in_class), looking.box is not None
        has_chart = not (play.activity.BY_HAND or play.life.graph.is_puzzle)
        has_aside = (looking.xray or has_chart) and not (is_picked or in_class)
        self.set_class(in_class, "-class").set_class(alone, "-board-leads")
        self.boxes.display, self._open_box.display = has_boxes, has_boxes and is_picked
        self._class_box.display = self._headlines.display = in_class
        self._aside.display, self._status.display = has_aside, has_boxes
        is_under_board = has_boxes and (is_picked or has_aside)
        _span(self._board, 1 if is_under_board else 2, 2 if alone and not has_aside else 1)
        _span(self._aside, 2 if alone else 1)
        for pane in (self.boxes, self._class_box):
            _span(pane, 2)
        self._board.caption(self._board.title(play.activity.BY_HAND), self._mode.under_the_board())
        if has_boxes:
            self.boxes.caption(self._boxes_title(), self.boxes.view.key or self._legend())

    def on_descendant_focus(self) -> None:
        """Open a box while the focus is among the boxes, and shut it when the focus leaves."""
        focused = self._page.focused
        if focused in (self.boxes, self._open_box):
            self._page.obey(partial(look_inside, self._play, focused is self._open_box))
        else:
            self._page.obey(partial(self._scene.looking.open, None))

    def _boxes_title(self) -> str:
        scene, machine = self._scene, self._scene.machine
        counters = machine.counters[scene.graph.kinds(scene.seat)]
        of = "" if machine.rule.shows_counts else f" of {len(counters):,}"
        boxes = counted(len(scene.graph.boxes(scene.seat)), "box")
        if (narrowed := scene.narrowed) is not None:
            kind = "Empty" if scene.only == "empty" else "Risky"
            return f"{kind}: {len(narrowed):,} of her {boxes} · v shows all"
        return f"Her {boxes} · {counters.sum():,}{of} counters"

    def _legend(self) -> str | list[Span]:
        scene = self._scene
        if scene.are_shut:
            return "shut, so as not to spoil it · pick to look"
        if scene.looking.xray and scene.graph.is_puzzle:
            return [("✓ shortest", "good"), ("= longer", "muted"), ("✗ hopeless", "bad")]
        if scene.looking.xray:
            ties = [("= ties", "muted")] if (scene.graph.worth == 0).any() else []
            return [("✓ wins", "good"), *ties, ("✗ loses", "bad")]
        if scene.only == "empty":
            return "she resigns at an empty box"
        if scene.machine.rule.shows_counts and scene.machine.games:
            return "the bar by a counter shows how many she has"
        is_named = scene.graph.game.caption(scene.board.position)
        unlike = likeness(scene.board, scene.board.as_on_board(scene.inspected or 0))
        return unlike if unlike and (scene.looking.box or not is_named) else self._board.legend

    def _draw_aside(self, canvas: Canvas) -> None:
        scene, life, seek = self._scene, self._play.life, self._play.seek
        if scene.looking.xray:
            self._aside.caption("X-ray")
            draw_xray(canvas, self._board.mathematics(), scene, self._board.position)
        else:
            now = scene.machine if self._play.activity.is_training else life.machine
            scale = draw_losses(canvas, life.history, now.tally, scene.machine.games, seek)
            self._aside.caption("Games that she lost", scale)

    def _draw_class_box(self, canvas: Canvas) -> None:
        scene, box = self._scene, self._scene.in_hand
        if box is None:
            self._class_box.caption("Her box")
        else:
            unlike = likeness(scene.board, scene.board.as_on_board(box))
            self._class_box.caption(f"Box {scene.graph.box_name(box)}", unlike)
        draw_class_box(canvas, scene, partial(enter_draw, self._play))

    def _draw_headlines(self, canvas: Canvas) -> None:
        lines = headlines(self._play.scene)[: canvas.height // (LETTER_ROWS + 1)]
        tall = canvas.height // max(len(lines), 1)
        for index, line in enumerate(lines):
            ink = "text" if index else RIVAL if self._scene.board.your_turn else HER
            draw_large(canvas, Region(0, index * tall, canvas.width, min(tall, 6)), [line], ink)


def _span(pane: Drawing, rows: int, columns: int = 1) -> None:
    """Set how much of the grid a pane takes. Any setting lays the screen out, so skip a repeat."""
    if (pane.styles.row_span, pane.styles.column_span) != (rows, columns):
        pane.styles.row_span, pane.styles.column_span = rows, columns

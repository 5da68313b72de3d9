"""The panes of a machine's screen, and what each of them shows."""

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal

from angela_tui.controllers.machine.human_play import HumanPlay
from angela_tui.controllers.machine.playback import Activity, Playback
from angela_tui.controllers.machine.rewind import Rewind
from angela_tui.controllers.machine.training import DEFAULT_SPEED, SPEEDS, TrainingActivity
from angela_tui.glyphs import Span
from angela_tui.screens.common.page import Page
from angela_tui.storage.autosave import Autosaver
from angela_tui.storage.library import Saved
from angela_tui.widgets.boards import board_for
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.prose import draw_log
from angela_tui.widgets.drawing.widget import Drawing
from angela_tui.widgets.matchboxes.all_boxes import AllBoxes
from angela_tui.widgets.matchboxes.counters import box_title
from angela_tui.widgets.matchboxes.open_box import OpenBox, draw_big_box
from angela_tui.widgets.matchboxes.xray import draw_xray


class MachineLayout(Page):
    DEFAULT_CSS = """
    MachineLayout {
        #upper { height: 1fr; }
        #lower { height: 6; }
        .board, #open-box { width: 35%; height: 100%; }
        #boxes, #progress, #notes, #big-box { width: 1fr; height: 100%; }
        #notes, #big-box { display: none; }
        &.-tall #lower { height: 33%; max-height: 14; }

        &.-wide #open-box { width: 27%; }
        &.-wide #progress { width: 4fr; }
        &.-wide #notes { width: 3fr; display: block; }

        &.-wide.-inspecting #open-box { width: 60%; }
        &.-narrow.-inspecting #open-box { width: 100%; }
        &.-narrow.-inspecting #progress, &.-inspecting #lower #notes { display: none; }

        &.-class #boxes, &.-class #lower { display: none; }
        &.-class #big-box { display: block; }
        &.-class .board { width: 1fr; }
    }
    """
    AUTO_FOCUS = ".board"

    def __init__(self, saved: Saved) -> None:
        super().__init__()
        self.saved, self.life = saved, saved.life
        self.playback = Playback(self.life)
        self.scene = self.playback.scene
        self.activity = Activity(self.playback)
        self.autosaver = Autosaver(saved, self.angela.warn, self.angela.saving)
        self.board = board_for(self.scene)
        self._boxes, self._open_box = AllBoxes(self.scene), OpenBox(self.scene)
        self._progress = Drawing(self._draw_lower, id="progress", classes="pane")
        self._notes = Drawing(self._draw_notes, id="notes", classes="pane")
        self._big_box = Drawing(self._draw_big_box, id="big-box", classes="pane")
        self._speed = min(max(self.angela.settings.get("speed", DEFAULT_SPEED), 0), DEFAULT_SPEED)

    def draw_progress(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        with Horizontal(id="upper"):
            yield from (self.board, self._boxes, self._big_box)
        with Horizontal(id="lower"):
            yield from (self._open_box, self._progress, self._notes)

    def heading(self) -> tuple[str, str]:
        return self.life.graph.game.title, self.life.graph.game.aim

    def controls(self) -> list[tuple[str, str]]:
        return [*self.board.CONTROLS, ("tab", "Go to the boxes; again, to the counters in one")]

    def narration(self) -> Span:
        return self.scene.narration

    def say(self, text: str, ink: str = "text") -> None:
        self.scene.say(text, ink, log=False)
        self.redraw()

    def redraw(self) -> None:
        scene, machine = self.scene, self.scene.machine
        self.autosaver.keep()
        scene.waiting = self.playback.waiting
        kept = "not saved" if self.autosaver.behind else self.saved.name
        self.board.caption(
            self.board.title(isinstance(self.activity, HumanPlay)),
            "" if kept == self.heading()[0] else kept,
        )
        counters = machine.counters[self.life.graph.kinds(scene.seat)]
        of = f" of {len(counters):,}" if machine.rule.last_only else ""
        self._boxes.caption(f"Matchboxes · {counters.sum():,}{of} counters", self._doing())
        super().redraw()

    def _doing(self) -> str:
        if self.coach:
            training, speed = self.life.training, SPEEDS[self._speed].name
            where = " · from anywhere" if training.anywhere else ""
            return f"{'paused' if self.playback.paused else 'training'}{where} · {speed}"
        if self.viewed < self.life.games:
            return f"as they were after game {self.viewed:,} of {self.life.games:,}"
        if isinstance(self.activity, Rewind) and self.playback.busy:
            return f"replaying game {self.viewed:,}"
        if self.scene.xray:
            return "✓ shortest · ✗ hopeless" if self.life.graph.is_puzzle else "✓ wins · ✗ loses"
        return self.board.LEGEND

    def _draw_lower(self, canvas: Canvas) -> None:
        if self.scene.xray and self.has_class("-narrow"):
            self._draw_xray(self._progress, canvas)
        else:
            self.draw_progress(canvas)

    def _draw_notes(self, canvas: Canvas) -> None:
        if self.scene.xray:
            self._draw_xray(self._notes, canvas)
        else:
            self._notes.caption("Log")
            draw_log(canvas, self.scene.log)

    def _draw_xray(self, pane: Drawing, canvas: Canvas) -> None:
        pane.caption("X-ray")
        draw_xray(canvas, self.board.mathematics(), self.life.graph, self.board.position)

    def _draw_big_box(self, canvas: Canvas) -> None:
        box = self.scene.box
        self._big_box.caption(*(("Her box",) if box is None else box_title(self.scene, box)))
        draw_big_box(canvas, self.scene, self.enter_draw)

    @property
    def coach(self) -> TrainingActivity | None:
        return (
            self.activity
            if isinstance(self.activity, TrainingActivity) and self.playback.busy
            else None
        )

    @property
    def in_class(self) -> bool:
        return self.has_class("-class")

    @property
    def viewed(self) -> int:
        return self.activity.past.game if isinstance(self.activity, Rewind) else self.life.games

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        scene = self.scene
        inspecting = self.focused in (self._boxes, self._open_box)
        self.set_class(inspecting, "-inspecting")
        boxes = self.life.graph.boxes(scene.seat).tolist()
        if not inspecting or not boxes:
            scene.open(None)
        else:
            if scene.opened is None:
                scene.open(scene.box if scene.box in boxes else boxes[0])
            if self.focused is self._open_box and scene.picked is None:
                scene.picked = self.life.graph.edges(scene.opened or 0)[0]
        self.redraw()

    @on(AllBoxes.Opened)
    @on(OpenBox.Picked)
    def _show_inside(self) -> None:
        self.redraw()

    @on(OpenBox.Chosen)
    def _trace_counter(self, event: OpenBox.Chosen) -> None:
        if not self.scene.machine.counters[event.edge]:
            self.seek(int(self.scene.machine.gone_at[event.edge]))

    def _close_box(self) -> None:
        self.scene.open(None)
        self.set_focus(self.board)

    def seek(self, game: int) -> None:
        raise NotImplementedError

    def enter_draw(self, edge: int) -> None:
        raise NotImplementedError

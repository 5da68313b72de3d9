"""The panes of a machine's screen. Keys go to its controller, and the panes draw the scene."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import ClassVar, get_args

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Region

from angela_tui.controllers.play.controller import (
    FirstAction,
    MachineController,
    Successor,
)
from angela_tui.controllers.play.narration import headlines
from angela_tui.controllers.play.scene import HER, RIVAL, View
from angela_tui.controllers.play.table import TICK
from angela_tui.screens.common.background import after_waiting
from angela_tui.screens.common.chrome import tab
from angela_tui.screens.play.keys import MACHINE_KEYS
from angela_tui.screens.play.set_up import set_up
from angela_tui.screens.play.table import TablePage
from angela_tui.screens.play.unsaved import save_or_ask
from angela_tui.storage.autosave import Autosaver
from angela_tui.storage.library import Saved
from angela_tui.storage.requests import Request
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.lettering import TALL, draw_large
from angela_tui.widgets.drawing.prose import draw_log
from angela_tui.widgets.drawing.widget import DIGITS, Drawing
from angela_tui.widgets.matchboxes.all_boxes import AllBoxes
from angela_tui.widgets.matchboxes.counters import box_title, spelled
from angela_tui.widgets.matchboxes.open_box import OpenBox, draw_big_box
from solvers.matchbox.education import finished


class MachinePage(TablePage):
    DEFAULT_CSS = """
    MachinePage {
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
    BINDINGS = MACHINE_KEYS
    TICK_SECONDS = TICK
    CONTROLLER: ClassVar[type[MachineController]]
    IS_KEPT: ClassVar[bool] = True
    """Whether she is one of the saved machines."""

    controller: MachineController

    def __init__(self, saved: Saved, then: FirstAction = "new_game") -> None:
        super().__init__()
        angela = self.angela
        self.autosaver = Autosaver(saved, self._warn_of_failure, angela.saving and self.IS_KEPT)
        self.sit_down(self.CONTROLLER(self.autosaver, angela.settings, self._notice, angela.clock))
        self.controller.playback.report = angela.scorebook.add
        self.life, self._then = saved.life, then
        self._boxes = AllBoxes(self.scene, partial(self.action_do, "open_box"))
        pick, trace = (partial(self.action_do, f"{verb}_counter") for verb in ("pick", "trace"))
        self._open_box = OpenBox(self.scene, pick, trace)
        self.progress = Drawing(self._draw_lower, id="progress", classes="pane")
        self._notes = Drawing(self._draw_notes, id="notes", classes="pane")
        self._big_box = Drawing(self._draw_big_box, id="big-box", classes="pane")
        self._notices: set[str] = set()
        self._boxes_are_due = False

    def body(self) -> ComposeResult:
        with Horizontal(id="upper"):
            yield from (self.board, self._boxes, self._big_box)
        with Horizontal(id="lower"):
            yield from (self._open_box, self.progress, self._notes)
        yield Drawing(self._draw_headlines, id="headlines")

    def heading(self) -> tuple[str, str]:
        return self.life.graph.game.title, self.life.graph.game.aim

    def controls(self) -> list[tuple[str, str]]:
        return [*super().controls(), ("tab", "Go to the boxes; again, to the counters in one")]

    def actions(self) -> Iterator[Binding]:
        withheld = self.controller.WITHHELD
        return (
            each for each in super().actions() if str(each.id).partition("(")[0] not in withheld
        )

    def footer(self) -> list[Binding]:
        following = self.controller.following_view.capitalize()
        return [
            replace(each, description=following) if each.id == "next_view" else each
            for each in super().footer()
        ]

    def standing(self) -> str:
        """For under the board."""
        name = self.controller.saved.name
        return "not saved" if self.autosaver.behind else name * (name != self.heading()[0])

    def redraw(self) -> None:
        self._label_panes()
        self._boxes_are_due = False
        super().redraw()

    def _label_panes(self) -> None:
        controller = self.controller
        controller.refresh()
        self.set_class(controller.in_class, "-class")
        self.set_class(self.scene.view == "map", "-map")
        if self.scene.opened is None and self.has_class("-inspecting"):
            self.remove_class("-inspecting").set_focus(self.board)
        self.board.caption(self.board.title(controller.activity.BY_HAND), self.standing())
        shelf = self._boxes.shelf
        controller.boxes_fit = shelf.fits
        self.scene.named = shelf.shows_names and not controller.in_class
        doing = controller.activity.caption()
        self._boxes.caption(self._tabs(), "x-ray · " * self.scene.xray + (doing or self._legend()))

    def _tabs(self) -> Content:
        """The three views, each a click away, and her counters."""
        machine = self.scene.machine
        counters = machine.counters[self.life.graph.kinds(self.scene.seat)]
        is_brief = machine.rule.shows_counts or (len(counters) > 99 and self.has_class("-narrow"))
        of = "" if is_brief else f" of {len(counters):,}"
        return Content.assemble(
            *(
                tab(view, view == self.scene.view, f"do('view', '{view}')")
                for view in get_args(View)
            ),
            (f" {counters.sum():,}{of} counters", "not bold $foreground-muted"),
        )

    def _legend(self) -> str:
        if self.scene.shut:
            return "shut, so as not to spoil it · Tab looks inside"
        if self.scene.xray and self.scene.view == "overview":
            return "red still holds a losing counter"
        if self.scene.xray:
            return "✓ shortest · ✗ hopeless" if self.life.graph.is_puzzle else "✓ wins · ✗ loses"
        by_name = self.scene.named and self.life.graph.game.caption(self.scene.position)
        usual = "a counter names the box that it leads to" if by_name else self.board.LEGEND
        return self._boxes.view.legend or usual

    def draw_progress(self, canvas: Canvas, seek: Callable[[int], object]) -> None:
        raise NotImplementedError

    def _draw_lower(self, canvas: Canvas) -> None:
        if self.scene.xray and self.has_class("-narrow"):
            self.draw_xray(self.progress, canvas)
        else:
            self.draw_progress(canvas, partial(self.action_do, "seek"))

    def _draw_notes(self, canvas: Canvas) -> None:
        if self.scene.xray:
            self.draw_xray(self._notes, canvas)
        else:
            self._notes.caption("Log")
            latest = list(self.scene.log)[-canvas.height :]
            draw_log(canvas, [(spelled(self.scene, text), ink) for text, ink in latest])

    def _draw_big_box(self, canvas: Canvas) -> None:
        box = self.scene.box
        self._big_box.caption(*(("Her box",) if box is None else box_title(self.scene, box)))
        draw_big_box(canvas, self.scene, partial(self.action_do, "enter_draw"))

    def _draw_headlines(self, canvas: Canvas) -> None:
        lines = headlines(self.scene)[: canvas.height // (TALL + 1)]
        tall = canvas.height // max(len(lines), 1)
        for index, line in enumerate(lines):
            ink = "text" if index else RIVAL if self.scene.yours else HER
            draw_large(canvas, Region(0, index * tall, canvas.width, min(tall, 6)), [line], ink)

    def _notice(self, text: str, seconds: float) -> None:
        if text not in self._notices:
            self._notices.add(text)
            self.set_timer(seconds, lambda: self._notices.remove(text))
            self.notify(text, timeout=seconds, markup=False)

    def _warn_of_failure(self, failure: str) -> None:
        self.angela.warn(f"{failure} Play goes on, but she is not being saved.")

    def on_mount(self) -> None:
        self.action_do(self._then)
        if self.IS_KEPT:
            self.angela.settings.set("last played", self.life.graph.game.name)

    def tick(self) -> None:
        """A dialog holds everything still, and a key on its way goes first. A picture of training
        takes two ticks, so that a key never waits behind all of it. Her boxes come second: a key
        in between draws them anyway, but finds the chart ready."""
        held = not self.is_active or self.angela.answering
        if self._boxes_are_due and not held:
            self._boxes_are_due = False
            self._label_panes()
            self._boxes.redraw()
        elif self.controller.tick(held):
            if self.controller.activity.is_training:
                self._boxes_are_due = True
                for drawing in self.drawings():
                    if drawing is not self._boxes:
                        drawing.redraw()
            else:
                self.redraw()

    def on_resize(self) -> None:
        self.call_after_refresh(self.redraw)

    def on_screen_resume(self) -> None:
        if self.autosaver.closed:  # By the machines screen.
            self.angela.leave(self)

    def on_descendant_focus(self) -> None:
        inspecting = self.focused in (self._boxes, self._open_box)
        self.set_class(inspecting, "-inspecting")
        if inspecting:
            self.action_do("inspect", self.focused is self._open_box)
        else:
            self.action_do("open_box", None)

    def on_key(self, event: events.Key) -> None:
        if event.key in DIGITS:
            self.action_do("enter_draw", (int(event.key) - 1) % 10)

    def follow(self, answer: Successor | None) -> None:
        if answer:
            self.before_leaving("Go on", partial(self._go_on_with, answer))

    def _go_on_with(self, successor: Successor) -> None:
        page = type(self)(successor.saved, successor.then)
        self.angela.replace(self, page)
        page.autosaver.save(even_unchanged=True)
        self.app.notify(successor.notice, markup=False)

    def show_set_up(self) -> None:
        def switch(request: Request, refused: Callable[[str], object]) -> None:
            go = partial(
                self.angela.navigator.open_machine, request, replacing=self, refused=refused
            )
            self.before_leaving("Go on", go)

        set_up(self.app, self.life, partial(self.action_do, "restart"), switch)

    def show_kit(self) -> None:
        from angela_tui.screens.play.kit_dialog import KitDialog

        past = self.controller.activity.past
        self.app.push_screen(
            KitDialog(past.fork() if past else self.life, self.autosaver.saved.name)
        )

    def show_findings(self) -> None:
        from angela_tui.screens.play.findings import StrategyPage, TheoryPage

        if not self.controller.has_learned:
            goal = "has solved it" if self.life.graph.is_puzzle else "is unbeatable"
            self._notice(f"There is nothing to show until she {goal}.", 4)
            return
        life, theory = self.life, self.life.graph.game.theory()
        if theory is None or life.machine.rule.shows_counts:
            self.app.push_screen(StrategyPage(life))
            return
        after_waiting(
            self.app,
            "Finishing her education, on a copy",
            partial(finished, life.machine.copy(), life.training.seed),
            lambda machine: self.app.push_screen(TheoryPage(life, machine, theory)),
        )

    def show_lab(self) -> None:
        from angela_tui.screens.lab.page import LabPage

        self.app.push_screen(LabPage(self.life))

    def show_machines(self) -> None:
        from angela_tui.screens.library.page import LibraryPage

        self.save()
        self.app.push_screen(LibraryPage(self.autosaver, self))

    def stop(self) -> bool:
        stopped = self.controller.escape()
        self.redraw()
        return stopped

    def save(self) -> None:
        self.autosaver.save()

    def before_leaving(self, verb: str, leave: Callable[[], object]) -> None:
        self.controller.catch_up()
        save_or_ask(self.app, self.autosaver, verb, leave)

    def release(self) -> None:
        self.controller.catch_up()
        self.autosaver.close()
        super().release()
        if lost := self.autosaver.at_risk:
            self.angela.losses.append(f"{lost} went unsaved. {self.autosaver.failure}")
            self.autosaver.settle()

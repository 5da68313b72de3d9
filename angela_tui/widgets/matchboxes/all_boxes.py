"""All her matchboxes, in one scrolling widget that draws only those in view."""

from collections.abc import Callable
from functools import partial

from textual.binding import Binding
from textual.geometry import Size
from textual.scroll_view import ScrollView

from angela_tui.controllers.machine.scene import Scene
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import Drawing
from angela_tui.widgets.matchboxes.box_fronts import front_for
from angela_tui.widgets.matchboxes.shelf import Shelf
from solvers.games import Seat


class AllBoxes(ScrollView, Drawing, can_focus=True):
    DEFAULT_CSS = "AllBoxes { overflow: hidden auto; scrollbar-size-vertical: 1; }"
    BINDINGS = [
        Binding("left", "browse(-1, 0)"),
        Binding("right", "browse(1, 0)"),
        Binding("up", "browse(0, -1)"),
        Binding("down", "browse(0, 1)"),
        Binding("pageup", "browse(0, -5)"),
        Binding("pagedown", "browse(0, 5)"),
        Binding("home", "browse(0, -50000)"),
        Binding("end", "browse(0, 50000)"),
        Binding("enter", "app.focus_next"),
    ]

    def __init__(self, scene: Scene, open_box: Callable[[int], object]) -> None:
        super().__init__(id="boxes", classes="pane")
        self._scene, self._open_box = scene, open_box
        self._front = front_for(scene)
        self._shelves: dict[tuple[Seat, Size], Shelf] = {}
        self._followed: tuple[int | None, Shelf] | None = None

    @property
    def _shelf(self) -> Shelf:
        seat, room = key = self._scene.seat, self.size
        if key not in self._shelves:
            self._shelves = {key: Shelf(self._scene.graph, seat, room, self._front)}
        return self._shelves[key]

    def draw(self, canvas: Canvas) -> None:
        scene, shelf, top = self._scene, self._shelf, round(self.scroll_y)
        route = set(scene.graph.source[scene.drawn].tolist())
        for node, area in shelf.draw(canvas, top, route).items():
            canvas.target(area, partial(self._open, node))
        if self._followed != (scene.inspected, shelf):
            self._followed = (scene.inspected, shelf)
            self.call_later(self._follow)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        if round(old_value) != round(new_value):
            self.redraw()

    def action_browse(self, across: int, down: int) -> None:
        if (node := self._scene.opened) is not None and node in self._shelf:
            self._open(self._shelf.neighbour(node, across, down))

    def _open(self, node: int) -> None:
        if self.screen.focused is self:
            self._open_box(node)

    def _follow(self) -> None:
        """Bring the box that matters into view."""
        shelf, node = self._shelf, self._scene.inspected
        if self.virtual_size != (size := Size(1, shelf.height)):
            self.virtual_size = size
            self.call_after_refresh(self._follow)
        elif node is not None and node in shelf:
            area, height = shelf.area(node), self.size.height
            if not self.scroll_target_y <= area.y <= self.scroll_target_y + height - area.height:
                self.scroll_to(y=area.y - (height - area.height) // 2, duration=0.25)

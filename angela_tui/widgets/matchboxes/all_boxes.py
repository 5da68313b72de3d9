"""All her matchboxes in one scrolling widget, which shows whichever view the scene asks for."""

from collections.abc import Callable
from functools import lru_cache, partial

from textual import events
from textual.binding import Binding
from textual.geometry import Offset, Size
from textual.scroll_view import ScrollView

from angela_tui.controllers.play.scene import View
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.widget import Drawing, Glide
from angela_tui.widgets.matchboxes.box_fronts import BoxFront
from angela_tui.widgets.matchboxes.map import Map
from angela_tui.widgets.matchboxes.overview import Overview
from angela_tui.widgets.matchboxes.shelf import Shelf
from angela_tui.widgets.matchboxes.view import BoxesView
from solvers.games import Seat

_LEAST = Size(30, 6)  # It is asked about its layout before it has been given any room.


class AllBoxes(ScrollView, Drawing, can_focus=True):
    DEFAULT_CSS = "AllBoxes { overflow: hidden auto; scrollbar-size-vertical: 1; }"
    BINDINGS = [
        Binding("left", "browse(-1, 0)"),
        Binding("right", "browse(1, 0)"),
        Binding("up", "browse(0, -1)"),
        Binding("down", "browse(0, 1)"),
        Binding("pageup", "browse(0, -5)"),
        Binding("pagedown", "browse(0, 5)"),
        Binding("home", "go_to(0)"),
        Binding("end", "go_to(-1)"),
        Binding("enter,tab", "go_inside"),
    ]

    def __init__(self, front: BoxFront, open_box: Callable[[int], object]) -> None:
        super().__init__(id="boxes", classes="pane")
        self._front, self._scene = front, front.scene
        self._open_box = open_box
        self._laid_out = lru_cache(maxsize=4)(self._lay_out)
        self._glide = Glide(self)
        self._followed: tuple[int | None, BoxesView] | None = None

    def _lay_out(
        self, view: View, seat: Seat, only: tuple[int, ...] | None, room: Size
    ) -> BoxesView:
        if view == "boxes":
            return Shelf(self._front, room, only)
        return (Map if view == "map" else Overview)(self._scene, room)

    @property
    def view(self) -> BoxesView:
        room = Size(*map(max, self.size, _LEAST))
        return self._laid_out(self._scene.view, self._scene.seat, self._scene.narrowed, room)

    def draw(self, canvas: Canvas) -> None:
        scene, view = self._scene, self.view
        self._glide.follow(scene.cue, scene.cue.seconds if scene.cue else 0)
        view.draw(canvas, self._top(), self._glide.progress)
        if self._followed != (scene.inspected, view):
            self._followed = (scene.inspected, view)
            self.call_later(self._scroll_to_inspected)

    def _top(self) -> int:
        return self._whole_rows(min(self.scroll_y, max(self.view.height - self.size.height, 0)))

    def _whole_rows(self, top: float) -> int:
        """Round a scroll position to the start of a row, so that no box is ever cut off."""
        return round(top / self.view.row_height) * self.view.row_height

    def on_click(self, event: events.Click) -> None:
        place = event.get_content_offset(self)
        node = None if place is None else self.view.box_at(place + Offset(0, self._top()))
        if node is not None:
            self._open(node)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        if round(old_value) != round(new_value):
            self.redraw()

    def scroll_rows(self, rows: int) -> None:
        self.scroll_to(y=self._top() + rows * self.view.row_height, animate=False)

    def action_browse(self, across: int, down: int) -> None:
        if (node := self._scene.looking.box) is not None and self.view.area(node):
            self._open(self.view.neighbour(node, across, down))

    def action_go_inside(self) -> None:
        """Focus the open box by name: just after it opens, it has no place in the order of Tab."""
        if self._scene.looking.box is None:
            self.screen.focus_next()
        else:
            self.screen.query_one("#open-box").focus()

    def action_go_to(self, index: int) -> None:
        if boxes := self._scene.on_show:
            self._open(boxes[index])

    def _open(self, node: int) -> None:
        if self.screen.focused is self:
            self.obey(partial(self._open_box, node))

    def _scroll_to_inspected(self) -> None:
        view, node, height = self.view, self._scene.inspected, self.size.height
        size = Size(1, view.height if view.height > _LEAST.height else 0)
        if self.virtual_size != size:
            self.virtual_size = size
            self.call_after_refresh(self._scroll_to_inspected)
        elif node is not None and view.height > height and (area := view.area(node)):
            top = self._whole_rows(self.scroll_target_y)
            if not top < area.y <= top + height - area.height:
                above = (height // view.row_height - 1) // 2 * view.row_height
                self.scroll_to(y=area.y - 1 - above, animate=False)

"""The inside of one box: each counter, its move, and its chance or the game in which it went."""

from collections.abc import Callable
from functools import partial
from math import ceil

from textual.binding import Binding
from textual.geometry import Region

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.prose import draw_prose
from angela_tui.widgets.drawing.widget import Drawing
from angela_tui.widgets.matchboxes.counters import (
    XRAY,
    draw_sign,
    fate_of,
    fitted_move_of,
    ink_of,
    worth_in_words,
)

_COLUMN = 36
_TALLEST_LINE = 3


class OpenBox(Drawing, can_focus=True):
    BINDINGS = [
        Binding("up,left", "pick(-1)"),
        Binding("down,right", "pick(1)"),
        Binding("enter", "choose"),
    ]

    def __init__(
        self,
        scene: BoxesScene,
        pick: Callable[[int], object],
        choose: Callable[[int], object],
        meanwhile: str = "",
    ) -> None:
        """`meanwhile` is the text to show while no box is open."""
        super().__init__(id="open-box", classes="pane")
        self._scene, self._pick, self._choose = scene, pick, choose
        self._meanwhile = meanwhile

    def draw(self, canvas: Canvas) -> None:
        scene, node = self._scene, self._scene.inspected
        if node is None or scene.is_shut(node):
            self.caption("Her box")
            draw_prose(canvas, self._meanwhile, "muted")
            return
        edges = scene.graph.edges(node)
        columns = max(min(canvas.width // _COLUMN, ceil(len(edges) / canvas.height)), 1)
        room, width = columns * canvas.height, canvas.width // columns
        marked = [edge for edge in (scene.looking.counter, *scene.drawn[::-1]) if edge in edges]
        first = max(marked[0] - edges.start - room + 1, 0) if marked and marked[0] else 0
        more = f"{len(edges) - room} more: Tab, then ↓" if self.can_focus else "and more"
        note, picked = more if len(edges) > room else "", scene.looking.counter
        if picked is None and scene.looking.box is not None and self.can_focus:
            note = note or "Tab or click: a counter"
        if picked is not None and (went := scene.machine.gone_at[picked]) and self.can_focus:
            note = f"Enter: see {scene.graph.game_noun} {went:,}"
        self.caption(f"Box {scene.graph.box_name(node)}", note)
        tall = max(min(canvas.height // len(edges), _TALLEST_LINE), 1)
        if tall == 1:
            width = min(width, _COLUMN + 16)  # With no bar, the eye would lose its way across.
        for index, edge in enumerate(edges[first : first + room]):
            column, y = divmod(index * tall, canvas.height)
            area = Region(column * width, y, width, tall)
            self._draw_counter(canvas, area, edge)
            canvas.target(area, partial(self._choose, edge))

    def _draw_counter(self, canvas: Canvas, area: Region, edge: int) -> None:
        """Draw a counter's words and, if there is room, a bar for its chance."""
        scene = self._scene
        self._draw_words(canvas, area, edge)
        if area.height > 1:
            machine, length = scene.machine, area.width - 4
            chance = machine.counters[edge] / max(machine.totals[scene.graph.source[edge]], 1)
            canvas.write(area.x + 3, area.y + 1, "─" * length, "square")
            canvas.write(area.x + 3, area.y + 1, "━" * ceil(chance * length), ink_of(scene, edge))

    def _draw_words(self, canvas: Canvas, area: Region, edge: int) -> None:
        scene, narrow = self._scene, area.width < _COLUMN
        left = bool(scene.machine.counters[edge])
        fate = fate_of(scene, edge, area.width - (30 if scene.looking.xray else 19))
        ink = "" if left or scene.just_went(edge) else "line strike"
        x = draw_sign(canvas, area.x + (not narrow), area.y, scene, edge, ink)
        right = area.right - 1 - len(fate)
        canvas.write(right, area.y, fate, "muted" if left else "bad")
        if scene.looking.xray:
            worth = int(scene.graph.worth[edge])
            mark, ink = XRAY[worth]
            if not narrow:
                mark += f" {worth_in_words(scene.graph, worth):<5}"
            right -= len(mark) + (1 if narrow else 2)
            canvas.write(right, area.y, mark, ink)
        ink = "you bold reverse" if edge == scene.looking.counter else "text" if left else "muted"
        if edge in scene.drawn and edge != scene.looking.counter and left:
            ink = "accent bold"
        canvas.write(x, area.y, fitted_move_of(scene, edge, right - x - 1), ink)

    def action_pick(self, step: int) -> None:
        if (node := self._scene.looking.box) is not None:
            edges, picked = self._scene.graph.edges(node), self._scene.looking.counter
            place = 0 if picked is None else (picked - edges.start + step) % len(edges)
            self.obey(partial(self._pick, edges[place]))

    def action_choose(self) -> None:
        if self._scene.looking.counter is not None:
            self.obey(partial(self._choose, self._scene.looking.counter))

"""The inside of one box: each counter, its move, and its chance or the game in which it went."""

from collections.abc import Callable
from functools import partial
from math import ceil

from textual.binding import Binding
from textual.geometry import Region

from angela_tui.controllers.play import narration
from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.widgets.drawing.canvas import Canvas, wrap
from angela_tui.widgets.drawing.lettering import LETTER_ROWS, draw_large
from angela_tui.widgets.drawing.prose import draw_prose
from angela_tui.widgets.drawing.sprites import draw_counter
from angela_tui.widgets.drawing.widget import Drawing
from angela_tui.widgets.matchboxes.counters import (
    XRAY,
    as_boxes_show,
    box_title,
    brief_move_of,
    draw_sign,
    fate_of,
    fitted_move_of,
    large_ink,
    mark_of,
    move_of,
    shape_of,
    worth_in_words,
)
from angela_tui.widgets.theme import counter_ink

_COLUMN = 36
_TALLEST_LINE = 6


def _introduction(scene: BoxesScene) -> str:
    """Return the text to show while no box is open, with one of her counters as an example."""
    graph, boxes = scene.graph, scene.graph.boxes(scene.seat)
    if not len(boxes):
        return "She has no box, for she never has a move to make."
    if scene.are_shut:
        return "Her boxes would give it away, so they are shut. Tab or a click opens them."
    edge = graph.edges(boxes[0])[0]
    example = f"{narration.named(graph, edge)} means {brief_move_of(scene, edge)}"
    return as_boxes_show(scene, f"A counter is a move: {example}. Tab or a click opens a box.")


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
        self._scene, self._on_pick, self._choose = scene, pick, choose
        self._meanwhile = meanwhile

    def draw(self, canvas: Canvas) -> None:
        scene, node = self._scene, self._scene.inspected
        if node is None or scene.is_shut(node):
            self.caption("Her box")
            draw_prose(canvas, self._meanwhile or _introduction(scene), "muted")
            return
        edges = scene.graph.edges(node)
        columns = max(min(canvas.width // _COLUMN, ceil(len(edges) / canvas.height)), 1)
        room, width = columns * canvas.height, canvas.width // columns
        marked = [edge for edge in (scene.looking.counter, *scene.drawn[::-1]) if edge in edges]
        first = max(marked[0] - edges.start - room + 1, 0) if marked and marked[0] else 0
        title, likeness = box_title(scene, node)
        some = f"{len(edges) - room} more: Tab" if len(edges) > room else ""
        if some and scene.looking.box is not None:
            some = f"{len(edges) - room} more: arrows"
        self.caption(title, likeness or some)
        tall = max(min(canvas.height // len(edges), _TALLEST_LINE), 1)
        if tall == 1:
            width = min(width, _COLUMN + 16)  # With no bar, the eye would lose its way across.
        for index, edge in enumerate(edges[first : first + room]):
            column, y = divmod(index * tall, canvas.height)
            area = Region(column * width, y, width, tall)
            self._draw_counter(canvas, area, edge)
            canvas.target(area, partial(self._choose, edge), partial(self._pick, edge))

    def _draw_counter(self, canvas: Canvas, area: Region, edge: int) -> None:
        """Draw a counter's words and, if there is room, a bar for its chance and its picture."""
        scene, kind = self._scene, self._scene.graph.kind(edge)
        if area.height >= 4 and area.width >= _COLUMN + 2 * area.height:
            side = 2 * area.height - 1
            draw_counter(canvas, Region(1, area.y, side, area.height), kind, large_ink(scene, edge))
            area = Region(side + 1, area.y + (area.height - 1) // 2, area.width - side - 1, 2)
        self._draw_words(canvas, area, edge)
        if area.height > 1:
            machine, length = scene.machine, area.width - 4
            chance = machine.counters[edge] / max(machine.totals[scene.graph.source[edge]], 1)
            canvas.write(area.x + 3, area.y + 1, "─" * length, "square")
            canvas.write(area.x + 3, area.y + 1, "━" * ceil(chance * length), counter_ink(kind))

    def _draw_words(self, canvas: Canvas, area: Region, edge: int) -> None:
        scene, narrow = self._scene, area.width < _COLUMN
        left = bool(scene.machine.counters[edge])
        fate = fate_of(scene, edge, area.width - (30 if scene.looking.xray else 19))
        x = area.x + 1
        ink = "" if left or scene.just_went(edge) else "line strike"
        if not scene.has_room_for_names():
            x = draw_sign(canvas, x, area.y, scene, edge, ink) + 1
        elif narrow:
            x = draw_sign(canvas, x - 1, area.y, scene, edge, ink)
        else:  # Its shape too, by which a printed kit knows it.
            x = canvas.spans(x, area.y, shape_of(scene, edge))
            x = draw_sign(canvas, x, area.y, scene, edge, ink)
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
        if (node := self._scene.inspected) is not None:
            edges, picked = self._scene.graph.edges(node), self._scene.looking.counter
            self._pick(
                edges[(picked - edges.start + step) % len(edges) if picked is not None else 0]
            )

    def action_choose(self) -> None:
        if self._scene.looking.counter is not None:
            self._choose(self._scene.looking.counter)

    def _pick(self, edge: int) -> None:
        if self._scene.looking.box is not None and edge != self._scene.looking.counter:
            self._on_pick(edge)


_CAPTION = 3
_NARROWEST = 12


def draw_big_box(canvas: Canvas, scene: BoxesScene, enter: Callable[[int], object]) -> None:
    """Draw the box in her hand, large enough for the back of a classroom."""
    if scene.in_hand is None:
        canvas.centre(canvas.height // 2, "Her box opens here on her turn.", "muted")
        return
    name, heading = (
        scene.graph.box_name(scene.in_hand),
        LETTER_ROWS if canvas.height < 24 else 2 * LETTER_ROWS,
    )
    draw_large(canvas, Region(0, 0, canvas.width, heading), [f"Box {name}", name], "card")
    edges, height = scene.graph.edges(scene.in_hand), canvas.height - 1 - heading

    def sprite_size(columns: int) -> int:
        rows = ceil(len(edges) / columns)
        return min(canvas.width // columns - 2, 2 * (height // rows - _CAPTION - 1))

    columns = max(range(1, max(canvas.width // _NARROWEST, 1) + 1), key=sprite_size)
    if sprite_size(columns) < 4:  # Too many for pictures: a cell each.
        columns = max(ceil(len(edges) / max(height, 1)), 1)
    wide, rows = canvas.width // columns, ceil(len(edges) / columns)
    tall = max(min(height // rows, wide // 2 + _CAPTION + 2), 1)
    top = heading + max(height - rows * tall, 0) // 2
    for kind, edge in enumerate(edges):
        row, column = divmod(kind, columns)
        indent = (columns - min(len(edges) - row * columns, columns)) * wide // 2  # The last row.
        area = Region(indent + column * wide, top + row * tall, wide, tall)
        _draw_big_counter(canvas, area, scene, edge)
        canvas.target(area, partial(enter, kind))
    if scene.awaits_draw:
        canvas.centre(canvas.height - 1, "Type or click the real draw", "you bold")


def _draw_big_counter(canvas: Canvas, area: Region, scene: BoxesScene, edge: int) -> None:
    kind, left = scene.graph.kind(edge), bool(scene.machine.counters[edge])
    key = str((kind + 1) % 10) if kind < 10 and scene.awaits_draw and left else ""
    if area.height <= _CAPTION + 1:
        shortcut = f"{key} ".lstrip(), "you bold"
        x = canvas.spans(area.x + 1, area.y, shortcut, shape_of(scene, edge), mark_of(scene, edge))
        canvas.write(x + 1, area.y, fitted_move_of(scene, edge, area.right - x - 1))
        return
    picture = Region(area.x + 1, area.y + 1, area.width - 2, area.height - _CAPTION - 1)
    draw_counter(canvas, picture, kind, large_ink(scene, edge))
    words = wrap(move_of(scene, edge), area.width - 2)
    if len(words) > 2:
        words = wrap(brief_move_of(scene, edge), area.width - 2)
    if key:
        note = f"press {key}", "you"
    elif scene.looking.xray and left:
        note = f"{fate_of(scene, edge, area.width - 1)} {mark_of(scene, edge)[0]}", "muted"
    else:
        note = fate_of(scene, edge, area.width - 1), "muted" if left else "bad"
    ink = "accent bold reverse" if edge in scene.drawn else "text"
    for y, span in enumerate([*((line, ink) for line in words[:2]), note], area.bottom - _CAPTION):
        canvas.spans(area.x + (area.width - len(span[0])) // 2, y, span)

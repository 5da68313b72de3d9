"""Her boxes joined by their counters. A game too large for that shows one box's neighbours."""

from collections import defaultdict
from functools import lru_cache
from math import hypot

from textual.geometry import Offset, Region, Size

from angela_tui.controllers.machine.scene import Scene
from angela_tui.glyphs import Span
from angela_tui.theme import counter_ink
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.chart import BRAILLE, DOTS
from angela_tui.widgets.matchboxes.counters import XRAY, mark_of
from angela_tui.widgets.matchboxes.map_layout import (
    Columns,
    Link,
    arrange,
    is_box,
    neighbourhood,
    whole_game,
)
from angela_tui.widgets.matchboxes.view import BoxesView
from solvers.english import squeezed
from solvers.games import Outcome

Dots = dict[tuple[int, int], int]
# Where lines share a cell, the last of these has it to itself.
_LAYERS = "square", "line", "muted", "good", "bad", "accent", "you bold", "text bold", "bad bold"


class _Drawn:
    """One set of places and lines, ready to draw."""

    def __init__(
        self, columns: Columns, links: list[Link], room: Size, widths: dict[int, int], polish: int
    ) -> None:
        inset = int(room.height >= max(20, *(len(column) + 2 for column in columns)))
        places = arrange(columns, links, room - (0, 2 * inset), max(widths.values()) // 2, polish)
        self.places = {place: (x, y + inset) for place, (x, y) in places.items()}
        self.areas = {
            place: Region(x - widths[place] // 2, y, widths[place], 1)
            for place, (x, y) in self.places.items()
        }
        pairs = {link[:2] for link in links}
        self.lines = {
            link: _dots(self.places[link.start], self.places[link.end], link[1::-1] in pairs)
            for link in links
        }


class Map(BoxesView):
    def __init__(self, scene: Scene, room: Size) -> None:
        super().__init__(scene, room)
        self._boxes = self.graph.boxes(scene.seat).tolist()
        self._around = lru_cache(maxsize=32)(self._lay_out_around)
        self._centre = self._boxes[0] if self._boxes else 0
        self._whole = None
        if (whole := whole_game(self.graph, scene.seat)) and whole[0]:
            widths = self._widths(whole[0])
            needed = sum(max(widths[place] for place in column) + 1 for column in whole[0])
            if needed <= room.width and max(map(len, whole[0])) <= room.height:
                self._whole = _Drawn(*whole, room, widths, polish=5)
        others = "✗ fatal" if self.graph.is_puzzle else "gold leads to an empty box"
        if not self.graph.is_puzzle and not is_box(
            self.graph, scene.seat, self.graph.target[self.graph.first[self._centre]]
        ):
            others = "○ your turn · ✗ you can win"
        self.legend = (
            f"a line a counter · {others}"
            if self._whole
            else "too many boxes: these are the nearest"
        )

    def _widths(self, columns: Columns) -> dict[int, int]:
        padding = 2 * (self.room.width >= 9 * len(columns))
        names = {place: self._name(place) for column in columns for place in column}
        return {place: max(len(name), 1) + padding * bool(name) for place, name in names.items()}

    def _name(self, place: int) -> str:
        if is_box(self.graph, self.scene.seat, place):
            return squeezed(self.graph.box_name(place))
        return squeezed(self.graph.game.caption(self.graph.positions[place])) if place >= 0 else ""

    def _lay_out_around(self, box: int) -> _Drawn:
        columns, links = neighbourhood(self.graph, self.scene.seat, box, self.room.height // 2)
        return _Drawn(columns, links, self.room, self._widths(columns), polish=0)

    @property
    def _drawn(self) -> _Drawn:
        if (box := self.scene.inspected) is not None and is_box(self.graph, self.scene.seat, box):
            self._centre = box
        return self._whole or self._around(self._centre)

    def draw(self, canvas: Canvas, top: int = 0, progress: float = 1) -> None:
        drawn, scene = self._drawn, self.scene
        alive = {
            link.end
            for link in drawn.lines
            if scene.machine.counters[link.edge] and is_box(self.graph, scene.seat, link.start)
        }
        layers: dict[str, Dots] = defaultdict(lambda: defaultdict(int))
        for link, dots in drawn.lines.items():
            if ink := self._ink(link, alive):
                layer = layers[ink]
                for cell, bits in dots.items():
                    layer[cell] |= bits
        for ink in _LAYERS:
            for (x, y), bits in layers[ink].items():
                canvas.put(x, y, chr(BRAILLE + bits), ink)
        for link, dots in drawn.lines.items() if self.graph.is_puzzle or scene.xray else ():
            if not (is_box(self.graph, scene.seat, link.start) and (ink := self._ink(link, alive))):
                continue
            onward = drawn.places[link.end] > drawn.places[link.start]  # A puzzle can go back.
            mark = mark_of(scene, link.edge)[0] or "◂▸"[onward] * (
                link.end >= 0 and self.graph.is_puzzle
            )
            canvas.write(*list(dots)[3 * len(dots) // 5], mark, ink)
        for place, area in drawn.areas.items():
            canvas.spans(area.x, area.y, self._label(place, area.width, place in alive))
        for link in drawn.lines:  # The counter in her hand travels down its line.
            if link.edge == scene.out or (scene.leaving and scene.just_went(link.edge)):
                (x, y), (to_x, to_y) = drawn.places[link.start], drawn.places[link.end]
                share = 0.5 if scene.leaving else 0.75 * progress
                bead = (
                    ("✗", "bad bold")
                    if scene.leaving
                    else ("●", counter_ink(self.graph.kind(link.edge)))
                )
                at = round(x + (to_x - x) * share), round(y + (to_y - y) * share)
                if not any(area.contains(*at) for area in drawn.areas.values()):
                    canvas.put(*at, *bead)

    def _ink(self, link: Link, alive: set[int]) -> str:
        scene, machine, (start, end, edge) = self.scene, self.scene.machine, link
        hers = is_box(self.graph, scene.seat, start)
        if hers and scene.leaving and scene.just_went(edge):
            return "bad bold"
        if (edge in scene.trail or edge == scene.out) and (
            machine.counters[edge] or edge not in scene.drawn
        ):
            return "text bold" if edge in scene.drawn else "you bold"
        if not hers:
            return "line" if start in alive or not self._whole else ""
        if not machine.counters[edge]:
            return ""
        if start == scene.opened and scene.picked in (None, edge):
            return "you bold"
        if scene.xray:
            return XRAY[int(self.graph.worth[edge])][1]
        if machine.rule.shows_counts:
            share = machine.counters[edge] / machine.totals[start]
            return "accent" if share > 0.6 else "muted" if share > 0.1 else "square"
        wins = (
            not self.graph.is_puzzle
            and is_box(self.graph, scene.seat, end)
            and not machine.totals[end]
        )
        return (
            "accent"
            if wins
            else "line"
            if self._name(end) and not self.graph.is_puzzle
            else "muted"
        )

    def _label(self, place: int, width: int, reached: bool) -> Span:
        scene, graph, name = self.scene, self.graph, self._name(place).center(width)
        if is_box(graph, scene.seat, place):
            empty = not scene.machine.totals[place]
            ink = (
                "you"
                if place == scene.opened
                else "bad"
                if empty
                else "accent"
                if place == scene.box
                else "card"
            )
            marked = place in (scene.opened, scene.box, scene.resigned_at)
            return name, f"{ink} bold reverse{' strike' * empty}{' underline' * marked}"
        if name.strip():
            return name, "good bold reverse" if graph.is_puzzle else "muted reverse"
        if not reached and self._whole:
            return "", "text"
        if place < 0 or (graph.outcome[graph.target[graph.edges(place)]] == Outcome.LOSS).any():
            return "✗", "bad bold"
        return ("★", "good bold") if graph.outcome[place] == Outcome.LOSS else ("○", "you")

    def area(self, node: int) -> Region | None:
        return self._drawn.areas.get(node)

    def _boxes_in_view(self) -> dict[int, tuple[int, int]]:
        places = self._drawn.places
        return {
            place: at for place, at in places.items() if is_box(self.graph, self.scene.seat, place)
        }

    def box_at(self, place: Offset) -> int | None:
        areas = self._drawn.areas
        return next(
            (
                box
                for box in self._boxes_in_view()
                if areas[box].grow((0, 1, 0, 1)).contains(*place)
            ),
            None,
        )

    def neighbour(self, node: int, across: int, down: int) -> int:
        """Up and down go round a column, and left and right to the nearest box in the next."""
        boxes = self._boxes_in_view()
        x, y = boxes[node]
        if down and not self._whole:  # Its column holds it alone.
            return int(
                self._boxes[min(max(self._boxes.index(node) + down, 0), len(self._boxes) - 1)]
            )
        if down:
            column = sorted((box for box in boxes if boxes[box][0] == x), key=boxes.__getitem__)
            return column[(column.index(node) + down) % len(column)]
        beyond = [box for box in boxes if (boxes[box][0] - x) * across > 0]
        return min(
            beyond, key=lambda box: (abs(boxes[box][0] - x), abs(boxes[box][1] - y)), default=node
        )


def _dots(start: tuple[int, int], end: tuple[int, int], two_way: bool) -> Dots:
    """In braille, from the middle of one cell to another's. Of two ways, each keeps to its left."""
    (x, y), (to_x, to_y) = ((2 * x + 0.5, 4 * y + 1.5) for x, y in (start, end))
    across, down = to_x - x, to_y - y
    steps, bow = round(max(abs(across), abs(down), 1)), 10 * two_way / max(hypot(across, down), 1)
    cells: Dots = defaultdict(int)
    for step in range(steps + 1):
        share = step / steps
        bend = bow * share * (1 - share)
        dot_x, dot_y = (
            round(x + across * share + down * bend),
            round(y + down * share - across * bend),
        )
        cells[dot_x // 2, dot_y // 4] |= DOTS[dot_x % 2][dot_y % 4]
    return cells

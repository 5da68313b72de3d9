"""The map view: her boxes joined by their counters, or in a large game one box's neighbours."""

from collections import defaultdict
from functools import lru_cache, partial

from textual.geometry import Offset, Region, Size

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.drawing.chart import BRAILLE
from angela_tui.widgets.matchboxes.counters import XRAY, ink_of, mark_of
from angela_tui.widgets.matchboxes.map_layout import (
    Columns,
    MapLink,
    is_box,
    neighbourhood,
    whole_game,
)
from angela_tui.widgets.matchboxes.map_plan import Dots, Plan
from angela_tui.widgets.matchboxes.view import BoxesView
from solvers.english import squeezed
from solvers.games import Outcome

# Where lines share a cell, the last of these has it to itself.
_LAYERS = "square", "line", "muted", "good", "bad", "accent", "you bold", "text bold", "bad bold"


class Map(BoxesView):
    def __init__(self, scene: BoxesScene, room: Size) -> None:
        super().__init__(scene, room)
        self._boxes: list[int] = self.graph.boxes(scene.seat).tolist()
        self._is_box = partial(is_box, self.graph, scene.seat)
        self._around = lru_cache(maxsize=32)(self._plan_around)
        self._centre = self._boxes[0] if self._boxes else 0
        self._whole = self._plan_whole()
        self._lit: set[int] | None = None
        """The places that stand out while the rest recede, or None if none does."""

    @property
    def key(self) -> list[Span]:
        if self.scene.looking.xray:
            return [("lines are counters:", "muted"), ("✓ good", "good"), ("✗ bad", "bad")]
        if self.graph.is_puzzle:
            return [("lines are counters:", "muted"), ("drawn", "text bold"), ("✗ fatal", "bad")]
        if self.scene.looking.box is not None:
            lines = [("━ its counters", "you")]
        elif self.scene.board.trail:
            lines = [("━ her moves", "text bold"), ("━ replies", "you")]
        else:
            lines = [("━ counter", "muted"), ("━ to an empty box", "accent")]
        return [*lines, ("■ empty box", "bad")]

    def _find_lit(self) -> set[int] | None:
        """Find the chosen box and where it leads, and the game in hand. A puzzle shows all."""
        scene, box = self.scene, self.scene.looking.box
        if self.graph.is_puzzle or (box is None and not scene.board.trail):
            return None
        if box is None:
            return set(scene.visited)
        edges = (edge for edge in self.graph.edges(box) if scene.machine.counters[edge])
        return {box, *(int(self.graph.target[edge]) for edge in edges)}

    def _plan_whole(self) -> Plan | None:
        columns, links = whole_game(self.graph, self.scene.seat) or ([], [])
        if not columns or max(map(len, columns)) > self.room.height:
            return None
        widths = self._widths(columns)
        if sum(max(widths[place] for place in column) + 1 for column in columns) > self.room.width:
            return None
        return Plan(columns, links, self.room, widths, polish=5)

    def _plan_around(self, box: int) -> Plan:
        columns, links = neighbourhood(self.graph, self.scene.seat, box, self.room.height // 2)
        return Plan(columns, links, self.room, self._widths(columns), polish=0)

    @property
    def _plan(self) -> Plan:
        if (box := self.scene.inspected) is not None and self._is_box(box):
            self._centre = box
        return self._whole or self._around(self._centre)

    def _widths(self, columns: Columns) -> dict[int, int]:
        padding = 2 if self.room.width >= 9 * len(columns) else 0
        names = {place: self._name(place) for column in columns for place in column}
        return {place: len(name) + padding if name else 1 for place, name in names.items()}

    def _name(self, place: int) -> str:
        if self._is_box(place):
            return squeezed(self.graph.box_name(place))
        return squeezed(self.graph.game.caption(self.graph.positions[place])) if place >= 0 else ""

    def draw(self, canvas: Canvas, top: int = 0, progress: float = 1) -> None:
        plan, counters, self._lit = self._plan, self.scene.machine.counters, self._find_lit()
        hers = {link: self._counter_ink(link) for link in plan.lines if self._is_box(link.start)}
        reached = {link.end for link in hers if counters[link.edge]}
        inks = {link: self._reply_ink(link, reached) for link in plan.lines if link not in hers}
        self._draw_lines(canvas, inks | hers)
        for link, ink in hers.items():
            if ink not in ("", "square") and (mark := self._mark(link)):
                canvas.write(*plan.along(link, 0.6), mark, ink)
        for place, area in plan.areas.items():
            canvas.spans(area.x, area.y, self._label(place, area.width, place in reached))
        for link in hers:
            self._draw_moving_counter(canvas, link, progress)

    def _draw_lines(self, canvas: Canvas, inks: dict[MapLink, str]) -> None:
        layers: dict[str, Dots] = defaultdict(lambda: defaultdict(int))
        for link, dots in self._plan.lines.items():
            if inks[link]:
                layer = layers[inks[link]]
                for cell, bits in dots.items():
                    layer[cell] |= bits
        for ink in _LAYERS:
            for (x, y), bits in layers[ink].items():
                canvas.put(x, y, chr(BRAILLE + bits), ink)

    def _mark(self, link: MapLink) -> str:
        """Return the mark for a line: the x-ray's, or in a puzzle an arrow for its direction."""
        if self.scene.looking.xray or not self.graph.is_puzzle or link.end < 0:
            return mark_of(self.scene, link.edge)[0]
        return "▸" if self._plan.places[link.end] > self._plan.places[link.start] else "◂"

    def _draw_moving_counter(self, canvas: Canvas, link: MapLink, progress: float) -> None:
        """Draw the counter in her hand travelling along its line, or a cross if it is leaving."""
        if self._is_leaving(link):
            share, glyph, ink = 0.5, "✗", "bad bold"
        elif link.edge == self.scene.counter_out:
            share, glyph, ink = 0.75 * progress, "●", ink_of(self.scene, link.edge)
        else:
            return
        if self._plan.is_free(*(cell := self._plan.along(link, share))):
            canvas.put(*cell, glyph, ink)

    def _is_leaving(self, link: MapLink) -> bool:
        return self.scene.leaving and self.scene.just_went(link.edge)

    def _reply_ink(self, link: MapLink, reached: set[int]) -> str:
        if link.edge in self.scene.board.trail:
            return "you bold"
        ink = "line" if self._lit is None else "square"
        return ink if link.start in reached or not self._whole else ""

    def _counter_ink(self, link: MapLink) -> str:
        scene, machine, (start, end, edge) = self.scene, self.scene.machine, link
        if self._is_leaving(link):
            return "bad bold"
        if edge in scene.board.trail and edge not in scene.drawn:  # The other side made this move.
            return "you bold"
        if not machine.counters[edge]:
            return ""
        if edge in scene.drawn:
            return "text bold"
        if start == scene.looking.box and scene.looking.counter in (None, edge):
            return "you bold"
        if self._lit is not None and not (scene.looking.xray and start in self._lit):
            return "square"
        if scene.looking.xray:
            return XRAY[int(self.graph.worth[edge])][1]
        if machine.rule.shows_counts:
            share = machine.counters[edge] / machine.totals[start]
            return "accent" if share > 0.6 else "muted" if share > 0.1 else "square"
        if self.graph.is_puzzle or not self._name(end):
            return "muted"
        return "accent" if self._is_box(end) and not machine.totals[end] else "line"

    def _label(self, place: int, width: int, reached: bool) -> Span:
        graph, name = self.graph, self._name(place).center(width)
        if self._is_box(place):
            return name, self._box_ink(place)
        if name.strip():
            return name, "good bold reverse" if graph.is_puzzle else "muted reverse"
        if not reached and self._whole:
            return "", "text"
        if place < 0 or (graph.outcome[graph.target[graph.edges(place)]] == Outcome.LOSS).any():
            return "✗", "bad bold"
        return ("★", "good bold") if graph.outcome[place] == Outcome.LOSS else ("○", "you")

    def _box_ink(self, box: int) -> str:
        scene, empty = self.scene, not self.scene.machine.totals[box]
        if self._lit is not None and box not in self._lit:
            return "lost strike" if empty else "muted"
        colour = "bad" if empty else "accent" if box == scene.in_hand else "card"
        style = "bold reverse strike" if empty else "bold reverse"
        if box in (scene.looking.box, scene.in_hand, scene.resigned_at):
            style += " underline"
        return f"{'you' if box == scene.looking.box else colour} {style}"

    def area(self, node: int) -> Region | None:
        return self._plan.areas.get(node)

    def box_at(self, place: Offset) -> int | None:
        for node, area in self._plan.areas.items():
            if self._is_box(node) and area.grow((0, 1, 0, 1)).contains(*place):
                return node
        return None

    def neighbour(self, node: int, across: int, down: int) -> int:
        """Return the next box round this column, or the nearest box in the next column."""
        if down and not self._whole:  # Its column holds it alone.
            return self._boxes[min(max(self._boxes.index(node) + down, 0), len(self._boxes) - 1)]
        boxes = {place: at for place, at in self._plan.places.items() if self._is_box(place)}
        x, y = boxes[node]
        if down:
            column = sorted((box for box in boxes if boxes[box][0] == x), key=boxes.__getitem__)
            return column[(column.index(node) + down) % len(column)]
        beyond = [box for box in boxes if (boxes[box][0] - x) * across > 0]
        return min(
            beyond, key=lambda box: (abs(boxes[box][0] - x), abs(boxes[box][1] - y)), default=node
        )

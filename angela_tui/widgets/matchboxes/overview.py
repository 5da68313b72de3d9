"""The overview: every box at once, however many, each as a bar as tall as it is full."""

from itertools import chain, count, groupby
from math import ceil

import numpy as np
from numpy.typing import NDArray
from textual.geometry import Offset, Region, Size

from angela_tui.controllers.play.scene import BoxesScene
from angela_tui.style.glyphs import Span
from angela_tui.widgets.drawing.canvas import Canvas
from angela_tui.widgets.matchboxes.view import BoxesView
from solvers.english import squeezed
from solvers.exact import Graph
from solvers.games import Seat

_CELLS = ((10, 5), (8, 4), (6, 3), (5, 2), (4, 2), (3, 2), (2, 2), (3, 1), (2, 1), (1, 1))
_INKS = (
    "card",
    "worn",
    "good",
    "bad",
    "lost",
    "text bold",
    "accent bold reverse",
    "you bold reverse",
)
_UNTOUCHED, _WORN, _GOOD, _BAD, _LOST, _NEWS, _IN_HAND, _PICKED = range(len(_INKS))


class Overview(BoxesView):
    def __init__(self, scene: BoxesScene, room: Size) -> None:
        super().__init__(scene, room)
        self._boxes = self.graph.boxes(scene.seat)
        groups = _by_turn(self.graph, scene.seat, self._boxes.tolist())
        if len(groups) > room.height * 3 // 4:
            groups = [("", self._boxes.tolist())]
        self._left = max(len(turn) for turn, _ in groups) + 2 if groups else 0
        width = max(room.width - self._left - 1, 1)

        def rows(wide: int, each: int) -> int:
            across = max(width // wide, 1) * each
            return sum(ceil(len(nodes) / across) for _, nodes in groups)

        sizes = chain(((*cell, 1) for cell in _CELLS), ((1, 1, each) for each in count(2)))
        wide, tall, each = next(
            size for size in sizes if rows(size[0], size[2]) * size[1] <= max(room.height, 1)
        )
        self._cell, across = Size(wide, tall), max(width // wide, 1)
        spare = room.height - rows(wide, each) * tall
        gap = int(spare >= len(groups) - 1)
        self._labelled = tall > 2 and all(len(self._name(box)) < wide for box in self._boxes)
        self._lines: list[tuple[int, str, range]] = []
        """Each row's place, its heading and its cells."""
        starts: list[int] = []
        y, box = (spare - gap * (len(groups) - 1)) // 2, 0
        for turn, nodes in groups:
            for first in range(0, len(nodes), across * each):
                cells = range(box + first, box + min(first + across * each, len(nodes)), each)
                self._lines.append(
                    (y, "" if first else turn, range(len(starts), len(starts) + len(cells)))
                )
                starts += cells
                y += tall
            y, box = y + gap, box + len(nodes)
        self._starts = np.array(starts, np.intp)
        """For each cell, the index of its first box."""
        self._index = {node: index for index, node in enumerate(self._boxes.tolist())}
        self._stock = self._by_cell(scene.machine.stock())
        self._sizes = np.diff(self._starts, append=len(self._boxes))
        self._unit = "each box:" if each == 1 else f"per {each} boxes:"

    @property
    def key(self) -> list[Span]:
        meanings = [("█ full", "card"), ("▄ some", "worn")]
        if self.scene.looking.xray:
            meanings = [("█ at risk", "bad"), ("█ safe", "good")]
        elif self.scene.machine.rule.shows_counts:
            grown = ("█ more", "good"), ("▄ same", "card"), ("▂ fewer", "worn")
            return [(self._unit, "muted"), *grown, ("× empty", "lost")]
        return [(self._unit, "muted"), *meanings, ("× empty", "lost"), ("◆ used", "accent")]

    def _name(self, node: int) -> str:
        return squeezed(self.graph.box_name(node))

    def _by_cell(self, by_edge: NDArray[np.int64] | NDArray[np.bool_]) -> NDArray[np.float64]:
        by_node = np.bincount(self.graph.source, by_edge, len(self.graph.positions))
        return self._add_up(by_node)

    def _add_up(self, by_node: NDArray[np.generic]) -> NDArray[np.float64]:
        by_box = by_node[self._boxes].astype(float)
        return np.add.reduceat(by_box, self._starts) if len(by_box) else by_box

    def _cell_of(self, node: int | None) -> int | None:
        if node not in self._index or node is None:
            return None
        return int(np.searchsorted(self._starts, self._index[node], "right")) - 1

    def draw(self, canvas: Canvas, top: int = 0, progress: float = 1) -> None:
        scene, machine = self.scene, self.scene.machine
        totals = self._add_up(machine.totals)
        heights = totals / (totals + self._stock if machine.rule.shows_counts else self._stock)
        inks = np.select([totals < self._stock, totals > self._stock], [_WORN, _GOOD], _UNTOUCHED)
        if scene.looking.xray:
            losing = self._by_cell((machine.counters > 0) & (self.graph.worth < 0))
            inks = np.where(losing, _BAD, _GOOD)
        inks[totals == 0] = _LOST
        inks[self._by_cell(machine.gone_at > scene.news_after) > 0] = _NEWS
        in_use = *self.graph.source[scene.drawn].tolist(), scene.in_hand
        marked = [*((node, _IN_HAND) for node in in_use), (scene.looking.box, _PICKED)]
        pointers = {}
        for node, ink in marked:
            if (cell := self._cell_of(node)) is not None:
                pointers[cell] = ink
        (wide, tall), thick = self._cell, max(self._cell.width - 1, 1)
        tall -= self._labelled
        eighths = np.ceil(heights * (8 * tall - (1 if tall == 1 else 3))).astype(int).tolist()
        for y, turn, cells in self._lines:
            canvas.write(1, y + tall - 1, turn, "muted")
            for row in range(tall):
                glyphs: list[str] = []
                line_inks = []
                for cell, ink in zip(cells, inks[cells.start : cells.stop].tolist(), strict=True):
                    level = min(max(eighths[cell] - 8 * row, 0), 8)
                    bar = " ▁▂▃▄▅▆▇█"[level] * thick if eighths[cell] or row else "×".center(thick)
                    glyphs += bar.ljust(wide)
                    line_inks += [_INKS[ink]] * wide
                canvas.paste(self._left, y + tall - 1 - row, glyphs, line_inks)
            if self._labelled:
                names = (self._name(self._boxes[cell]).center(thick) for cell in cells)
                canvas.write(self._left, y + tall, " ".join(names), "muted")
            for cell, ink in pointers.items():
                if cell in cells:
                    x = self._left + (cell - cells.start) * wide
                    canvas.write(x, y + tall - 1, "◆".center(thick), _INKS[ink])

    def area(self, node: int) -> Region | None:
        if (cell := self._cell_of(node)) is None:
            return None
        y, _, cells = next(line for line in self._lines if cell in line[2])
        return Region(self._left + (cell - cells.start) * self._cell.width, y, *self._cell)

    def box_at(self, place: Offset) -> int | None:
        """Return the box at a place. If a bar stands for several, each click gives the next."""
        column = (place.x - self._left) // self._cell.width
        for y, _, cells in self._lines:
            if y <= place.y < y + self._cell.height and 0 <= column < len(cells):
                cell, opened, turn = cells[column], self.scene.looking.box, 0
                if opened is not None and self._cell_of(opened) == cell:
                    turn = (self._index[opened] - self._starts[cell] + 1) % self._sizes[cell]
                return int(self._boxes[self._starts[cell] + turn])
        return None

    def neighbour(self, node: int, across: int, down: int) -> int:
        if across:
            return int(self._boxes[min(max(self._index[node] + across, 0), len(self._boxes) - 1)])
        cell = self._cell_of(node) or 0
        index, cells = next((i, line[2]) for i, line in enumerate(self._lines) if cell in line[2])
        below = self._lines[min(max(index + down, 0), len(self._lines) - 1)][2]
        return int(self._boxes[self._starts[below[min(cell - cells.start, len(below) - 1)]]])


def _by_turn(graph: Graph, seat: Seat, boxes: list[int]) -> list[tuple[str, list[int]]]:
    """Group boxes under a heading for each turn, or in one group if boxes have no fixed turn."""
    if graph.is_puzzle or graph.seats[0] == int(Seat.BOTH):
        return [("", boxes)]
    return [
        (f"move {depth + 1}" if seat is Seat.BOTH else f"turn {depth // 2 + 1}", list(nodes))
        for depth, nodes in groupby(boxes, graph.depth.item)
    ]

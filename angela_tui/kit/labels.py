"""The printed labels for her matchboxes: each box's picture, and which counter means which move."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil, floor
from typing import NamedTuple

from angela_tui.kit.paper import BLACK, GREY, POINT, Area, Paper, leading
from angela_tui.kit.tabletop import Tabletop
from solvers.games.grid import GridGame
from solvers.matchbox.life import Life

_PADDING = 1.2
_SIZES = (13, 11, 9, 8, 7, 6.5, 6, 5.5, 5, 4.5)
_COMFORTABLE = 6


class _Layout(NamedTuple):
    picture: Area | None
    room: Area
    entries: Sequence[str]
    size: float


class Labels:
    def __init__(
        self, paper: Paper, life: Life, table: Tabletop, prefix: Callable[[int], str] | None = None
    ) -> None:
        """`prefix` gives words to go before each counter's move."""
        self._paper, self._table, self._prefix = paper, table, prefix
        self._graph, self._machine = life.graph, life.machine
        self.boxes: list[int] = life.graph.boxes(life.training.seat).tolist()

    def print_all(self, width: float, height: float) -> Area:
        """Print every label at this size, and return the room that is left on the last page."""
        paper, waiting, crowded = self._paper, self.boxes, []
        note = f"Print at actual size: each is {width:g} × {height:g} mm."
        if not all(self._machine.counters[self._graph.edges(node)].all() for node in waiting):
            note += " A crossed-out counter stays out of its box."
        room = Area(0, 0, 0, 0)
        while waiting:
            room = paper.start_page("Labels", note)
            across, down = floor(room.width / width), floor(room.height / height)
            page, waiting = waiting[: across * down], waiting[across * down :]
            for index, node in enumerate(page):
                row, column = divmod(index, across)
                area = Area(room.x + column * width, room.y + row * height, width, height)
                if not self.draw(area, node):
                    crowded.append(node)
            room = room.above(ceil(len(page) / across) * height)[1]
        return self._print_key(room, crowded) if crowded else room

    def title(self, node: int) -> str:
        title = f"Box {self._graph.box_name(node)}"
        if isinstance(self._graph.game, GridGame):
            return f"{title} · her turn {self._graph.depth[node] // 2 + 1}"
        return title

    def draw(self, area: Area, node: int) -> bool:
        """Draw one box's label. Return False if its counters are too many to list."""
        paper = self._paper
        paper.block(area)
        sleeve, tray = area.above(min(0.22 * area.height, 6.5))
        paper.block(sleeve, "card")
        paper.centred(sleeve, self.title(node), 0.68 * sleeve.height / POINT, bold=True)
        tray = tray.inset(min(_PADDING, tray.height / 20))
        layouts = list(self._layouts(tray, node))
        readable = (each for each in layouts if each.size >= _COMFORTABLE)
        if layout := next(readable, max(layouts, key=lambda each: each.size, default=None)):
            picture, room, entries, size = layout
            self._draw_entries(room, node, entries, size)
        else:
            picture, rest = self._split_for_picture(tray, self._table.PICTURE_SHARE)
            paper.centred(rest, "See the key", 8)
        if picture:
            self._table.label_picture(paper, picture, self._machine, node)
        return layout is not None

    def _split_for_picture(self, tray: Area, share: float) -> tuple[Area | None, Area]:
        if not self._table.has_picture():
            return None, tray
        return tray.beside(min(share * tray.width, 1.2 * tray.height), _PADDING)

    def _layouts(self, tray: Area, node: int) -> Iterator[_Layout]:
        """Yield the layouts that fit, the most wanted first."""
        share, table = self._table.PICTURE_SHARE, self._table
        wordings = self._wordings(node)
        if not table.has_picture():  # Only the fullest names the next box, which is then needed.
            wordings = wordings[:1]
        if self._prefix and table.SHOWS_MOVES:  # Or some would spell their moves, and some not.
            wordings = wordings[-1:]
        for entries in wordings:
            for part in (share,) if table.SHOWS_MOVES else (share, 0.65 * share):
                picture, room = self._split_for_picture(tray, part)
                widest = max(self._paper.width_of(text, 10) for text in entries) / 10
                for size in _SIZES:
                    down = floor(room.height / leading(size))
                    if not down or (size > 9 and tray.width <= 70):
                        continue
                    if ceil(len(entries) / down) * _column_width(widest, size) <= room.width:
                        yield _Layout(picture, room, entries, size)
                        break

    def _wordings(self, node: int) -> list[Sequence[str]]:
        """Return the texts of a box's counters in each wording, the fullest first."""

        def wordings(edge: int) -> list[str]:
            machine = self._machine
            prefix = self._prefix(edge) if self._prefix else ""
            count = f"×{machine.counters[edge]:,}" if machine.rule.shows_counts else ""
            return [f"{prefix} {move} {count}".strip() for move in self._table.entry(edge)]

        return list(zip(*map(wordings, self._graph.edges(node)), strict=False))

    def _draw_entries(self, room: Area, node: int, entries: Sequence[str], size: float) -> None:
        columns = ceil(len(entries) / floor(room.height / leading(size)))
        down = ceil(len(entries) / columns)
        line = min(room.height / down, 1.5 * leading(size))
        top = room.y + (room.height - down * line) / 2
        for kind, text in enumerate(entries):
            column, row = divmod(kind, down)
            x = room.x + column * room.width / columns
            self._draw_entry(x, top + (row + 0.5) * line, node, kind, text, size)

    def _draw_entry(self, x: float, y: float, node: int, kind: int, text: str, size: float) -> None:
        radius, gone = 0.6 * size * POINT, not self._machine.counters[self._graph.edges(node)[kind]]
        self._paper.counter(x + 1.1 * radius, y, radius, kind, gone)
        self._paper.put(x + 2.6 * radius, y, text, size, shade=GREY + 40 if gone else BLACK)

    def _print_key(self, room: Area, boxes: list[int]) -> Area:
        """List the counters of boxes whose labels are too small. Return the room that is left."""
        paper, line = self._paper, 4.4
        heading = "Key to the labels", "For boxes with more counters than a label holds."
        room = paper.section(room, 4 * line, *heading)
        for node in boxes:
            entries = self._wordings(node)[0]
            pitch = max(paper.width_of(text, 8) for text in entries) + 9
            across = max(floor(room.width / pitch), 1)
            for first in range(0, len(entries), across):
                if room.height < 3 * line:
                    room = paper.start_page(*heading)
                if first == 0:
                    paper.put(
                        room.x, room.y + line, self.title(node), 10, bold=True, room=room.width
                    )
                    room = room.above(1.6 * line)[1]
                for kind, text in enumerate(entries[first : first + across], first):
                    x = room.x + (kind - first) * pitch
                    self._draw_entry(x, room.y + line / 2, node, kind, text, 8)
                room = room.above(line)[1]
        return room


def _column_width(widest: float, size: float) -> float:
    """Return the width of a column whose longest entry is `widest` mm for each point of size."""
    return (widest + 1.85 * POINT) * size

"""A map worked out to the cell: where each label lies, and the dots of each line."""

from collections import defaultdict
from math import hypot

from textual.geometry import Region, Size

from angela_tui.widgets.drawing.chart import DOTS
from angela_tui.widgets.matchboxes.map_layout import Columns, MapLink, arrange

Dots = dict[tuple[int, int], int]
"""The braille bits in each cell."""


class Plan:
    def __init__(
        self,
        columns: Columns,
        links: list[MapLink],
        room: Size,
        widths: dict[int, int],
        polish: int,
    ) -> None:
        inset = int(room.height >= max(20, *(len(column) + 2 for column in columns)))
        places = arrange(columns, links, room - (0, 2 * inset), max(widths.values()) // 2, polish)
        self.places = {place: (x, y + inset) for place, (x, y) in places.items()}
        self.areas = {
            place: Region(x - widths[place] // 2, y, widths[place], 1)
            for place, (x, y) in self.places.items()
        }
        pairs = {(link.start, link.end) for link in links}
        self.lines: dict[MapLink, Dots] = {}
        for link in links:
            two_way = (link.end, link.start) in pairs
            self.lines[link] = _dots(self.places[link.start], self.places[link.end], two_way)

    def along(self, link: MapLink, share: float) -> tuple[int, int]:
        """Return the cell that is this share of the way along a link's line."""
        cells = list(self.lines[link])
        return cells[int(share * len(cells))]

    def is_free(self, x: int, y: int) -> bool:
        return not any(area.contains(x, y) for area in self.areas.values())


def _dots(start: tuple[int, int], end: tuple[int, int], two_way: bool) -> Dots:
    """Return the dots of a line between two cells. A two-way line bends, to miss its opposite."""
    (x, y), (to_x, to_y) = ((2 * x + 0.5, 4 * y + 1.5) for x, y in (start, end))
    across, down = to_x - x, to_y - y
    steps = round(max(abs(across), abs(down), 1))
    bow = 10 / max(hypot(across, down), 1) if two_way else 0
    cells: Dots = defaultdict(int)
    for step in range(steps + 1):
        share = step / steps
        bend = bow * share * (1 - share)
        dot_x = round(x + across * share + down * bend)
        dot_y = round(y + down * share - across * bend)
        cells[dot_x // 2, dot_y // 4] |= DOTS[dot_x % 2][dot_y % 4]
    return cells

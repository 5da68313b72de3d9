"""The view with one set of boxes for the class: how many pairs have thrown each counter away."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from textual.binding import Binding
from textual.geometry import Region, Size

from angela_tui.controllers.classes.register import Register
from angela_tui.style.glyphs import Span
from angela_tui.widgets.art.picture import Picture
from angela_tui.widgets.drawing.canvas import Canvas, shorten
from angela_tui.widgets.drawing.lettering import LETTER_ROWS, draw_large
from angela_tui.widgets.drawing.prose import draw_chip
from angela_tui.widgets.drawing.widget import Drawing
from angela_tui.widgets.matchboxes.counters import name_of
from angela_tui.widgets.theme import counter_ink
from solvers.english import counted

_NOBODY = "nobody"
_MARGINS = len(_NOBODY) + 11
"""The cells of a card's width that are neither its picture nor its counters' words."""
_WIDEST, _TALLEST_LINE, _MOST_MEASURED = 50, 5, 100


class _Card(NamedTuple):
    """A box, or as much of one as a page can hold."""

    box: int
    edges: range
    page: int
    area: Region
    line: int
    """The rows for each counter."""


class SharedBoxes(Drawing, can_focus=True):
    BINDINGS = [
        Binding("up,left,pageup", "page_back"),
        Binding("down,right,pagedown", "page_on"),
    ]

    def __init__(self, register: Register) -> None:
        super().__init__(classes="pane")
        self._register, self._graph, self._page = register, register.graph, 0
        self._cards = lru_cache(maxsize=1)(self._lay_out)

    def narration(self) -> Span:
        pairs = counted(len(self._register.on_screens), "pair")
        return (
            f"Beside each counter is how many of the {pairs} in browsers have thrown it away. "
            "Which counters has nobody thrown away? Why?",
            "text",
        )

    def action_page_on(self) -> None:
        self._page += 1
        self.redraw()

    def action_page_back(self) -> None:
        self._page -= 1
        self.redraw()

    on_mouse_scroll_down, on_mouse_scroll_up = action_page_on, action_page_back

    def draw(self, canvas: Canvas) -> None:
        cards = self._cards(canvas.area.size)
        last = cards[-1].page
        self._page = min(max(self._page, 0), last)
        turns = (
            f"[@click=page_back] ◂ [/] page {self._page + 1} of {last + 1} [@click=page_on] ▸ [/]"
        )
        self.border_subtitle = turns if last else None
        for card in cards:
            if card.page == self._page:
                self._draw_card(canvas, card)

    def _lay_out(self, room: Size) -> list[_Card]:
        """Find the tallest lines at which all the boxes fit on one page, or else use many."""
        boxes = self._register.boxes
        edges = [edge for box in boxes[:_MOST_MEASURED] for edge in self._graph.edges(box)]
        words = max(len(name_of(self._graph, edge) + self._move(edge)) for edge in edges)
        columns = max(room.width // (words + _MARGINS + self._picture(boxes[0]).size.width), 1)
        for line in range(_TALLEST_LINE, 1, -1):
            for across in range(min(ceil(room.width / _WIDEST), columns), columns + 1):
                if not any(card.page for card in self._place(room, across, line)):
                    return list(self._place(room, across, line))
        return list(self._place(room, columns, 1))

    def _place(self, room: Size, across: int, line: int) -> Iterator[_Card]:
        most, pitch = max((room.height - 2) // line, 1), room.width // across
        pieces = [
            (box, edges[start : start + most])
            for box in self._register.boxes
            for edges in [self._graph.edges(box)]
            for start in range(0, len(edges), most)
        ]
        page = y = 0
        for first in range(0, len(pieces), across):
            row = pieces[first : first + across]
            height = 1 + max(
                max(len(edges) * line, self._picture(box).size.height) for box, edges in row
            )
            if y and y + height + 1 > room.height:
                page, y = page + 1, 0
            for column, (box, edges) in enumerate(row):
                area = Region(column * pitch + 1, y + 1, pitch - 2, height)
                yield _Card(box, edges, page, area, line)
            y += height + 1

    def _picture(self, box: int) -> Picture:
        """Return a box's picture, which is empty if its name says it all."""
        game, position = self._graph.game, self._graph.positions[box]
        return Picture(() if game.caption(position) else game.box_picture(position), game.colours)

    def _move(self, edge: int) -> str:
        graph = self._graph
        return graph.game.describe_counter(graph.positions[graph.source[edge]], graph.moves[edge])

    def _draw_card(self, canvas: Canvas, card: _Card) -> None:
        area, picture = card.area, self._picture(card.box)
        canvas.fill(area, "text on tray")
        label = shorten(f"box {self._graph.box_name(card.box)}", area.width).center(area.width)
        canvas.write(*area.offset, label, "card bold reverse")
        picture.draw(canvas, Region(area.x + 1, area.y + 1, *picture.size), on=" on tray")
        left = area.x + 1 + (picture.size.width + 1 if picture.rows else 0)
        throwers = self._register.throwers(card.box)
        for index, edge in enumerate(card.edges):
            line = Region(left, area.y + 1 + index * card.line, area.right - left - 1, card.line)
            self._draw_counter(canvas, line, edge, throwers[edge])

    def _draw_counter(self, canvas: Canvas, area: Region, edge: int, throwers: int) -> None:
        """Draw a counter and its move, and on the right how many have thrown it away."""
        graph, y = self._graph, area.y + (area.height - 1) // 2
        ink = f"{counter_ink(graph.kind(edge))} on tray"
        x = draw_chip(canvas, area.x, y, name_of(graph, edge), ink) + 1
        figure = Region(area.right - len(_NOBODY) - 2, y - 1, len(_NOBODY) + 2, LETTER_ROWS)
        canvas.write(x, y, shorten(self._move(edge), figure.x - x - 1), "text on tray")
        if not throwers:
            canvas.write(figure.x, y, _NOBODY.center(figure.width), "good bold reverse")
            if area.height >= LETTER_ROWS:
                canvas.trim(figure.x, y - 1, "▄" * figure.width, "good on tray")
                canvas.trim(figure.x, y + 1, "▀" * figure.width, "good on tray")
        elif area.height >= LETTER_ROWS:
            draw_large(canvas, figure, [str(throwers)], "text on tray")
        else:
            canvas.write(figure.x, y, str(throwers).center(figure.width), "text bold on tray")

"""What a kit must know of a game. The defaults serve for any game at all, from its own picture."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any, ClassVar, NamedTuple

from angela_tui.kit.paper import BLACK, GREY, PALE, POINT, WHITE, Area, Paper, Shade
from angela_tui.style.colours import coloured
from angela_tui.style.outlines import outline_of
from solvers.english import squeezed
from solvers.exact import Graph
from solvers.games.rules import lines_of
from solvers.matchbox.machine import Machine

AFTER_THE_ARROW = (
    "Each counter has its name and its move. After the arrow is the box that it leads to."
)
DISC = outline_of(0)
# The part of its cell that each fills: left, top, right and bottom.
_FILLED = {
    **dict.fromkeys("█▓▒░◥◤", (0, 0, 1, 1)),
    "▇": (0, 0.15, 1, 1),
    "▄": (0, 0.5, 1, 1),
    "▀": (0, 0, 1, 0.5),
    "▐": (0.5, 0, 1, 1),
    "▌": (0, 0, 0.5, 1),
    **dict.fromkeys("─━┷", (0, 0.42, 1, 0.58)) | dict.fromkeys("│┃", (0.35, 0, 0.65, 1)),
    "╰": (0.35, 0, 0.65, 0.58),
    "╯": (0.35, 0, 0.65, 0.58),
}


class Piece(NamedTuple):
    """A piece to cut out, with its size in millimetres."""

    draw: Callable[[Paper, Area], object]
    copies: int = 1
    width: float = 18
    height: float = 18


def token(text: str, fill: Shade) -> Callable[[Paper, Area], None]:
    """Return a function that draws a round piece with this text on it."""

    def draw(paper: Paper, area: Area) -> None:
        paper.shape(area.holding(1, 1), DISC, fill)
        paper.centred(
            area.holding(1, 1).inset(area.height / 8), text, 0.5 * area.height / POINT, True
        )

    return draw


def card(text: str, fill: Shade) -> Callable[[Paper, Area], None]:
    """Return a function that draws a rectangular piece with this text on it."""

    def draw(paper: Paper, area: Area) -> None:
        paper.block(area, fill, BLACK)
        paper.centred(area, text, 0.5 * area.height / POINT, bold=True)

    return draw


class Tabletop:
    PICTURE_SHARE: ClassVar[float] = 0.36
    """The share of a label's width that its picture takes."""
    SHOWS_MOVES: ClassVar[bool] = False
    """Whether a label's picture says by itself what each counter means."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.game: Any = graph.game

    def rules(self) -> str:
        return str(self.game.instructions)

    def set_up(self) -> str:
        return (
            f"The game starts at {self.game.caption(self.game.start)}. Write that on the board, "
            "and after each move write the new position under it. Keep the marker on the box that "
            "has that position: its label lists every move."
        )

    def reading(self) -> str:
        """Say how to read a label."""
        return "A label has its box's position, and each counter's name and move."

    def places(self) -> Sequence[Sequence[str]]:
        """Return the board, as rows of named places."""
        return [["Write the positions here"]]

    def pieces(self) -> Sequence[Piece]:
        return [Piece(token("here", "accent"))]

    def board(self, paper: Paper, area: Area) -> None:
        rows = self.places()
        for y, row in enumerate(rows):
            for x, name in enumerate(row):
                place = area.cell(x, y, len(row), len(rows)).inset(min(area.height / 80, 1.5))
                paper.block(place, 248)
                paper.centred(
                    place.above(min(place.height, 9))[0], name, area.width / 14 + 3, shade=GREY
                )

    def entry(self, edge: int) -> list[str]:
        """Return what a label may say beside a counter, from the fullest to the briefest."""
        graph, game = self.graph, self.game
        move = game.describe_counter(graph.positions[graph.source[edge]], graph.moves[edge])
        reached = game.caption(graph.positions[graph.target[edge]])
        if reached:
            name = graph.counter_name(edge)
            named = f"{name}: {move}"
            if (
                name.isdigit() and len(name) == 1
            ):  # Alone, it could be taken for a throw of the die.
                named = f"counter {named}"
            elif name in move.split() and not name.isdigit():
                named = move
            return [named if name == squeezed(reached) else f"{named} → {reached}", named]
        return [move, ""] if self.SHOWS_MOVES else [move]

    def has_picture(self) -> bool:
        return type(self).picture is not Tabletop.picture or bool(self._lines(self.game.start))

    def label_picture(self, paper: Paper, area: Area, machine: Machine, node: int) -> None:
        self.picture(paper, area, self.graph.positions[node])

    def picture(self, paper: Paper, area: Area, position: Any) -> None:
        """Draw a position from its lines of text, in cells twice as high as they are wide."""
        if not (lines := self._lines(position)):
            paper.centred(area, self.game.caption(position), 16, bold=True)
            return
        frame = [*lines, *self._lines(self.game.start)]
        across, down = max(*map(len, frame), 1), max(len(lines), len(frame) - len(lines))
        area = area.holding(across, 2 * down, most=4)
        for y, line in enumerate(lines):
            glyphs = [
                (glyph, ink) for part, ink in coloured(line, self.game.colours) for glyph in part
            ]
            x = 0
            for (glyph, ink), run in groupby(
                glyphs, lambda c: ("a" if c[0].isalnum() else c[0], c[1])
            ):
                text = "".join(each for each, _ in run)
                cell = area.cell(x, y, across, down)
                _draw_run(paper, cell._replace(width=cell.width * len(text)), glyph, text, ink)
                x += len(text)

    def _lines(self, position: Any) -> list[str]:
        return lines_of(self.game.picture(position))


def _draw_run(paper: Paper, area: Area, glyph: str, text: str, ink: str) -> None:
    fill: Shade = GREY if ink == "text" else ink
    if glyph in _FILLED:
        (left, top, right, bottom), cell = _FILLED[glyph], area.width / len(text)
        x, width = area.x + left * cell, area.width - (left + 1 - right) * cell
        part = Area(x, area.y + top * area.height, width, (bottom - top) * area.height)
        paper.block(part, fill, outline=None)
    elif glyph in "●○":
        for index in range(len(text)):
            coin = area.cell(index, 0, len(text), 1).holding(1, 1)
            paper.shape(coin.inset(-coin.width / 4), DISC, fill if glyph == "●" else WHITE)
    elif glyph != " ":
        shade = PALE - 60 if glyph == "·" else BLACK
        paper.put(
            *area.middle, text, 0.85 * area.height / POINT, shade=shade, anchor=0.5, room=area.width
        )

"""The board, pieces and labels of any game on squares, for its printed kit."""

from collections.abc import Sequence
from functools import partial

from angela_tui.kit.paper import BLACK, FADED, GREY, PALE, POINT, WHITE, Area, Paper
from angela_tui.kit.tabletop import Piece, Tabletop
from solvers.games.grid import EMPTY, Board, GridGame
from solvers.matchbox.machine import Machine


class GridTabletop(Tabletop):
    PICTURE_SHARE = 0.52
    SHOWS_MOVES = True
    game: GridGame

    @property
    def _is_placing(self) -> bool:
        return self.graph.moves[0].source is None

    def set_up(self) -> str:
        first = self.game.start.mover.upper()
        return f"Put a piece on each square that shows one, if any do. {first} moves first."

    def reading(self) -> str:
        if self._is_placing:
            return "Each label shows a board, with a counter on each square that she may choose."
        return (
            "Each label shows a board, with an arrow for each move, and its counter on the arrow."
        )

    def pieces(self) -> Sequence[Piece]:
        squares = self.game.start.squares
        spare = (squares.count(EMPTY) + 1) // 2 if self._is_placing else 0
        return [
            Piece(partial(self.piece, piece=piece), squares.count(piece) + spare, 22, 22)
            for piece in self.game.pieces
        ]

    def piece(self, paper: Paper, area: Area, piece: str) -> None:
        paper.centred(area, piece.upper(), area.height / POINT, bold=True)

    def board(self, paper: Paper, area: Area) -> None:
        for square, cell in enumerate(self._draw_squares(paper, area)):
            name = (
                self.game.describe(self.game.start, self.graph.moves[0]._replace(target=square))
                if self._is_placing
                else self.game.square_name(square)
            )
            paper.put(
                cell.x + cell.width / 20,
                cell.y + cell.height / 9,
                name,
                cell.width / 5 + 1.5,
                shade=GREY,
                room=0.9 * cell.width,
            )
            if (piece := self.game.start.squares[square]) != EMPTY:
                self.piece(paper, cell.inset(0.38 * cell.width), piece)

    def picture(self, paper: Paper, area: Area, position: Board) -> None:
        self._draw_position(paper, area, position)

    def _draw_position(self, paper: Paper, area: Area, position: Board) -> list[Area]:
        cells = self._draw_squares(paper, area)
        for cell, piece in zip(cells, position.squares, strict=True):
            if piece != EMPTY:
                self.piece(
                    paper, cell.inset(cell.width * (0.1 if self._is_placing else 0.28)), piece
                )
        return cells

    def _draw_squares(self, paper: Paper, area: Area) -> list[Area]:
        across, down, cells = self.game.width, self.game.height, []
        for square in range(across * down):
            row, column = divmod(square, across)
            cells.append(area.holding(across, down).cell(column, row, across, down))
            paper.block(
                cells[-1], PALE if (row + column) % 2 == 0 and not self._is_placing else WHITE
            )
        return cells

    def label_picture(self, paper: Paper, area: Area, machine: Machine, node: int) -> None:
        cells = self._draw_position(paper, area, self.graph.positions[node])
        side, counters = cells[0].width, []
        for kind, edge in enumerate(self.graph.edges(node)):
            (source, target), gone = self.graph.moves[edge], not machine.counters[edge]
            at = complex(*cells[target].middle)
            if source is not None:
                at = _draw_arrow(paper, complex(*cells[source].middle), at, side, gone)
            counters.append(
                (at.real, at.imag, side * (0.32 if source is None else 0.17), kind, gone)
            )
        for counter in counters:  # Over any arrow that crosses theirs.
            paper.counter(*counter)


def _draw_arrow(paper: Paper, source: complex, target: complex, side: float, gone: bool) -> complex:
    """Draw a move's arrow, and return the place for its counter."""
    way = (target - source) / abs(target - source)
    tail, tip = source + 0.22 * side * way, target - (0.26 if way.real else -0.25) * side * way
    paper.pen(side / 24, FADED if gone else BLACK)
    for end in (tail, *(tip - 0.18 * side * way * turn for turn in (1 + 0.5j, 1 - 0.5j))):
        paper.line(tip.real, tip.imag, end.real, end.imag)
    return tail + (0.22 if way.real else 0.48) * side * way

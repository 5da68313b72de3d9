"""What games on a board of squares share: their text, their squares' names and their symmetries."""

import re
from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from solvers.games.rules import Game, Seat

EMPTY = "."


class Board(NamedTuple):
    squares: str
    """Row by row from the top."""
    mover: str


class Step(NamedTuple):
    """A move, from square to square."""

    source: int | None
    """None when a piece is put down instead of moved."""
    target: int


class GridGame(Game[Board, Step]):
    pieces: ClassVar[str]
    """The first player's letter, then the second's."""

    def __init__(self, width: int, height: int, symmetries: Mapping[str, list[int]]) -> None:
        """A symmetry lists, for each square, the square that it is filled from."""
        self.width, self.height = width, height
        self._symmetries = {name: bytes(order) for name, order in symmetries.items()}

    def after(self, position: Board, move: Step) -> Board:
        (squares, mover), (source, target) = position, move
        if source is not None:
            squares = f"{squares[:source]}{EMPTY}{squares[source + 1 :]}"
        rival = self.pieces[1] if mover == self.pieces[0] else self.pieces[0]
        return Board(f"{squares[:target]}{mover}{squares[target + 1 :]}", rival)

    def seats(self, position: Board) -> Seat:
        return Seat.FIRST if position.mover == self.pieces[0] else Seat.SECOND

    def canonical(self, position: Board) -> Board:
        for image in self._images(position.squares):
            if image > position.squares:
                position = Board(image, position.mover)
        return position

    def likeness(self, position: Board) -> str:
        names = dict(zip(self._images(position.squares), self._symmetries, strict=True))
        return (names | {position.squares: ""})[self.canonical(position).squares]

    def _images(self, squares: str) -> list[str]:
        """Return the squares under each symmetry. `translate` is ten times faster than a loop."""
        table = squares.encode().ljust(256)
        return [order.translate(table).decode() for order in self._symmetries.values()]

    def rows(self, position: Board) -> list[str]:
        starts = range(0, self.width * self.height, self.width)
        return [position.squares[start : start + self.width] for start in starts]

    def text(self, position: Board) -> str:
        return f"{'/'.join(self.rows(position))} {position.mover}"

    def parse(self, text: str) -> Board:
        row = f"[{self.pieces}.]{{{self.width}}}"
        if not re.fullmatch("/".join([row] * self.height) + f" [{self.pieces}]", text):
            raise self._not_a_position(text)
        return Board(text[:-2].replace("/", ""), text[-1])

    def caption(self, position: Board) -> str:
        """Return no caption, since the box carries a picture instead."""
        return ""

    def box_picture(self, position: Board) -> list[str]:
        return [" ".join(row.upper().replace(EMPTY, "·")) for row in self.rows(position)]

    def counter_name(self, position: Board, move: Step) -> str:
        """Return an arrow if a piece moves, and no name if one is put down."""
        if move.source is None:
            return ""
        down, across = self.heading(move.source, move.target)
        return ("↖↑↗", "←·→", "↙↓↘")[down + 1][across + 1]

    def heading(self, source: int, target: int) -> tuple[int, int]:
        """Return the direction from one square to another: down and across, each -1, 0 or 1."""
        (y, x), (to_y, to_x) = divmod(source, self.width), divmod(target, self.width)
        return (to_y > y) - (to_y < y), (to_x > x) - (to_x < x)

    def square_name(self, square: int) -> str:
        row, column = divmod(square, self.width)
        return f"{'abcdefgh'[column]}{self.height - row}"


def mirrored(width: int, height: int) -> list[int]:
    return [row * width + column for row in range(height) for column in reversed(range(width))]

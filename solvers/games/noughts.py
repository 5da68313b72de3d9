"""Noughts and crosses, the game of Donald Michie's MENACE."""

from collections.abc import Iterator
from typing import Self

from solvers.games.grid import EMPTY, Board, GridGame, Step, mirrored
from solvers.games.rules import Dial, Ending, Outcome, Preset, Seat
from solvers.options import Options

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
_PLACES = (
    *("top left", "top", "top right"),
    *("left", "centre", "right"),
    *("bottom left", "bottom", "bottom right"),
)
_SYMMETRIES = {
    "turned right": [6, 3, 0, 7, 4, 1, 8, 5, 2],
    "turned round": [8, 7, 6, 5, 4, 3, 2, 1, 0],
    "turned left": [2, 5, 8, 1, 4, 7, 0, 3, 6],
    "mirrored": mirrored(3, 3),
    "upside down": [6, 7, 8, 3, 4, 5, 0, 1, 2],
    "mirrored on ╲": [0, 3, 6, 1, 4, 7, 2, 5, 8],
    "mirrored on ╱": [8, 5, 2, 7, 4, 1, 6, 3, 0],
}


class Noughts(GridGame):
    name = "noughts"
    label = "Noughts and crosses"
    pitch = "Three in a row, against 304 matchboxes."
    defaults = {"symmetry": "on"}
    usage = "with symmetry, turned and mirrored boards share a box"
    presets = (
        Preset("MENACE", "noughts", Seat.FIRST, "reward"),
        Preset("Angela's own rule", "noughts"),
        Preset("Angela second", "noughts", Seat.SECOND),
        Preset("No symmetry", "noughts:symmetry=off"),
    )
    dials = (Dial("symmetry", [("on", "off")]),)
    reward_stock = (8, 4, 2, 1)  # Scroggs's. Accounts of Michie's own give 4, 3, 2, 1.
    pieces = "xo"
    aim = "three in a row wins"
    instructions = (
        "X moves first. Take turns to mark an empty square. Three in a row, across, down or "
        "diagonally, wins. A full board with no such row is a tie."
    )

    def __init__(self, symmetric: bool) -> None:
        super().__init__(3, 3, _SYMMETRIES if symmetric else {})
        self.start = Board(EMPTY * 9, "x")
        self.id = f"noughts:symmetry={'on' if symmetric else 'off'}"

    @classmethod
    def from_options(cls, options: Options, seed: int) -> Self:
        return cls(options.choice("symmetry", "on", "off") == "on")

    def moves(self, position: Board) -> Iterator[Step]:
        return (Step(None, at) for at, piece in enumerate(position.squares) if piece == EMPTY)

    def ending(self, position: Board) -> Ending | None:
        if self.line(position):
            return Ending(Outcome.LOSS, "made three in a row")
        return None if EMPTY in position.squares else Ending(Outcome.DRAW, "filled the board")

    def line(self, position: Board) -> tuple[int, ...]:
        """Return the squares of a finished row of three, or () if there is none."""
        at = position.squares
        return next(((a, b, c) for a, b, c in LINES if EMPTY != at[a] == at[b] == at[c]), ())

    def seats(self, position: Board) -> Seat:
        """Give no box to a board with one square left, as Michie did."""
        return Seat.NOBODY if position.squares.count(EMPTY) == 1 else super().seats(position)

    def describe(self, position: Board, move: Step) -> str:
        return _PLACES[move.target]

    def doing(self, position: Board, move: Step) -> str:
        return f"marking the {_PLACES[move.target]} square"

    def clue(self, position: Board, move: Step) -> str:
        return f"Look along the {('top', 'middle', 'bottom')[move.target // 3]} row."

    def reason(self, position: Board, move: Step) -> str:
        after = self.after(position, move)
        if self.line(after):
            return "it makes three in a row"
        threats = _threats(after.squares, position.mover)
        blocks = move.target in _threats(position.squares, after.mover)
        if len(threats) > 1:
            fork = "makes two threats, and only one can be stopped"
            return f"it blocks a row and {fork}" if blocks else f"it {fork}"
        if blocks:
            return "it blocks a row that was one short"
        if threats:
            return f"it threatens the {_PLACES[min(threats)]} square, which forces the reply"
        return ""


def _threats(squares: str, piece: str) -> set[int]:
    """Return the squares on which this piece would make three in a row."""
    return {
        square
        for line in LINES
        for square in line
        if squares[square] == EMPTY and [squares[each] for each in line].count(piece) == 2
    }

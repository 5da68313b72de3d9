"""Hexapawn, the game for which Martin Gardner designed his matchbox machine."""

import re
from collections.abc import Iterator
from random import Random
from typing import Self

from solvers.games.grid import EMPTY, Board, GridGame, Step, mirrored
from solvers.games.rules import Dial, Ending, Outcome, Preset, Seat
from solvers.games.rungs import HasRungs
from solvers.options import Options

_FAR_ROW, _ALL_TAKEN = "reached the far row", "took every pawn"
_BLOCKED = "left the other side no move"
_WINNING_REASONS = {
    _FAR_ROW: "it reaches the far row",
    _ALL_TAKEN: "it takes the last pawn",
    _BLOCKED: "it blocks every pawn, and a side with no move loses",
}


class Hexapawn(GridGame, HasRungs):
    name = "hexapawn"
    label = "Hexapawn"
    pitch = "Race three pawns to the far side."
    defaults = {"size": "3x3", "symmetry": "on"}
    in_title = ("size",)
    usage = "width x height · with symmetry, mirror images share a box"
    presets = (
        Preset("Gardner's 3×3", "hexapawn"),
        Preset("3×3, mirrors apart", "hexapawn:symmetry=off"),
        Preset("4 wide, 3 high", "hexapawn:size=4x3"),
        Preset("3 wide, 4 high", "hexapawn:size=3x4"),
        Preset("4×4", "hexapawn:size=4x4"),
        Preset("4×4, Angela second", "hexapawn:size=4x4", Seat.SECOND),
    )
    dials = (Dial("size", [range(2, 9), range(3, 9)], "x"), Dial("symmetry", [("on", "off")]))
    pieces = "wb"
    aim = "reach the far row, or block every pawn"
    instructions = (
        "White moves first. A pawn steps straight ahead on to an empty square, or captures one "
        "square diagonally ahead. Win by reaching the far row, taking every pawn, or leaving the "
        "other side no move."
    )

    def __init__(self, width: int, height: int, symmetric: bool) -> None:
        super().__init__(width, height, {"mirrored": mirrored(width, height)} if symmetric else {})
        self._steps = {
            mover: [self._steps_from(square, forward, prey) for square in range(width * height)]
            for mover, forward, prey in (("w", -1, "b"), ("b", 1, "w"))
        }
        self.start = Board("b" * width + EMPTY * width * (height - 2) + "w" * width, "w")
        self.id = f"hexapawn:size={width}x{height}:symmetry={'on' if symmetric else 'off'}"
        self.title = f"Hexapawn {width}×{height}"

    @classmethod
    def from_options(cls, options: Options, seed: int) -> Self:
        size = re.fullmatch(r"([2-8])\s*[x×]\s*([3-8])", options.text("size"))
        if not size:
            raise options.wrong("size", "width x height, within the limits of 2x3 and 8x8")
        return cls(int(size[1]), int(size[2]), options.choice("symmetry", "on", "off") == "on")

    def moves(self, position: Board) -> Iterator[Step]:
        squares, mover = position
        source, steps = -1, self._steps[mover]
        while (source := squares.find(mover, source + 1)) >= 0:
            for step, needed in steps[source]:
                if squares[step.target] == needed:
                    yield step

    def _steps_from(self, source: int, forward: int, prey: str) -> list[tuple[Step, str]]:
        """List the steps that a pawn might take from here, and what each needs on its target."""
        row, column = divmod(source, self.width)
        return [
            (Step(source, source + forward * self.width + aside), prey if aside else EMPTY)
            for aside in (-1, 0, 1)
            if 0 <= row + forward < self.height and 0 <= column + aside < self.width
        ]

    def ending(self, position: Board) -> Ending | None:
        squares, mover = position
        if "w" in squares[: self.width] or "b" in squares[-self.width :]:
            return Ending(Outcome.LOSS, _FAR_ROW)
        if mover not in squares:
            return Ending(Outcome.LOSS, _ALL_TAKEN)
        if not any(self.moves(position)):
            return Ending(Outcome.LOSS, _BLOCKED)
        return None

    def describe(self, position: Board, move: Step) -> str:
        assert move.source is not None
        verb = "to" if position.squares[move.target] == EMPTY else "takes"
        return f"{self.square_name(move.source)} {verb} {self.square_name(move.target)}"

    def doing(self, position: Board, move: Step) -> str:
        assert move.source is not None
        source, target = self.square_name(move.source), self.square_name(move.target)
        if position.squares[move.target] == EMPTY:
            return f"moving {source} to {target}"
        return f"taking {target} with {source}"

    def clue(self, position: Board, move: Step) -> str:
        assert move.source is not None
        return f"Look at the pawn on {self.square_name(move.source)}."

    def reason(self, position: Board, move: Step) -> str:
        after = self.after(position, move)
        if ending := self.ending(after):
            return _WINNING_REASONS[ending.reason]
        home = self.height - 1 if position.mover == "w" else 0
        if position.squares[move.target] != EMPTY and abs(move.target // self.width - home) == 1:
            return "it takes a pawn that was one step from the far row"
        return ""

    def rung(self, level: int, dice: Random) -> tuple[str, None]:
        size = ("3x3", "4x3", "3x4", "4x4")[min(level // 2, 3)]
        return f"hexapawn:size={size}", None

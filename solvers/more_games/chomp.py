"""Chomp, as David Gale set it. A position is the length of each row, from the bottom up."""

import re
from typing import Self

from solvers.api import Dial, Ending, Game, Options, Outcome, Preset

Bar = tuple[int, ...]
Square = tuple[int, int]  # Its column and its row, from the poisoned corner.


class Chomp(Game[Bar, Square]):
    name = "chomp"
    label = "Chomp"
    pitch = "Eat the chocolate, but not the poison."
    aim = "whoever eats the poison loses"
    instructions = (
        "Take turns to eat a square, with all that is above it and to its right. The one in the "
        "bottom left corner is poison, and whoever is left with it loses."
    )
    defaults = {"size": "4x3"}
    usage = "width x height, up to 9x8 or 8x9"
    in_title = ("size",)
    dials = (Dial("size", [range(1, 10), range(1, 9)], "x"),)
    presets = (
        Preset("4 wide, 3 high", name),
        Preset("A small bar, 3×2", f"{name}:size=3x2"),
        Preset("A square, 4×4", f"{name}:size=4x4"),
        Preset("A whole bar, 7×4", f"{name}:size=7x4"),
    )
    colours = {**dict.fromkeys("▇█▄", "brown"), "▓": "green", "·": "grey"}

    def __init__(self, width: int = 4, height: int = 3) -> None:
        self.start = (width,) * height
        self.id = f"{self.name}:size={width}x{height}"
        self.title = f"{self.label} {width}×{height}"

    @classmethod
    def from_options(cls, options: Options, seed: int) -> Self:
        size = re.fullmatch(r"([1-9]) *[x×] *([1-9])", options.text("size"))
        if not size or size[1] == size[2] == "1":
            raise options.wrong("size", "width x height, larger than 1x1 and at most 9x8 or 8x9")
        if size[1] == size[2] == "9":  # It has 1.9 million moves, which take seconds to count.
            raise options.wrong("size", "at most 9x8 or 8x9, to be within the limit on counters")
        return cls(int(size[1]), int(size[2]))

    def moves(self, position: Bar) -> list[Square]:
        """Return every square but the poison, which nobody eats by choice."""
        squares = [(x, y) for y, length in enumerate(position) for x in range(length)]
        return squares[1:]

    def after(self, position: Bar, move: Square) -> Bar:
        x, y = move
        return position[:y] + tuple(min(length, x) for length in position[y:])

    def ending(self, position: Bar) -> Ending | None:
        return Ending(Outcome.LOSS, "left only the poison") if sum(position) == 1 else None

    def text(self, position: Bar) -> str:
        return ",".join(map(str, position))

    def describe(self, position: Bar, move: Square) -> str:
        return f"eat {self.counter_name(position, move)}"

    def doing(self, position: Bar, move: Square) -> str:
        return f"eating {self.counter_name(position, move)}"

    def counter_name(self, position: Bar, move: Square) -> str:
        return f"{'abcdefghi'[move[0]]}{move[1] + 1}"

    def picture(self, position: Bar) -> list[str]:
        width = self.start[0]
        rows = [["▇▇▇"] * length + [" · "] * (width - length) for length in position]
        rows[0][0] = "▓▓▓"
        lines = [f"{y} {' '.join(row)}" for y, row in enumerate(rows, 1)]
        return [*reversed(lines), "   " + "   ".join("abcdefghi"[:width])]

    def box_picture(self, position: Bar) -> list[str]:
        """Draw the bar with two rows to a line."""
        pairs = zip(position[::2], (*position[1::2], 0), strict=False)
        return [("█" * high + "▄" * (low - high)).ljust(self.start[0]) for low, high in pairs][::-1]

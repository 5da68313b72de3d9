"""The Towers of Hanoi. A position is the peg of each disc, from the smallest to the largest."""

from itertools import permutations
from typing import Self

from solvers.api import Dial, Ending, Options, Outcome, Preset, Puzzle

PEGS = "ABC"
_COLOURS = "red", "yellow", "blue", "green", "purple", "teal", "orange"


class Hanoi(Puzzle[str, str]):
    name = "hanoi"
    label = "Towers of Hanoi"
    pitch = "Move the tower, one disc at a time."
    aim = "move the tower to C"
    instructions = (
        "Move the whole tower from peg A to peg C, one disc at a time. A disc may never lie on a "
        "smaller one."
    )
    defaults = {"discs": "3"}
    usage = "discs: 1 to 7"
    in_title = ("discs",)
    dials = (Dial("discs", [range(1, 8)]),)
    presets = (
        Preset("3 discs", name),
        Preset("2 discs", f"{name}:discs=2"),
        Preset("4 discs", f"{name}:discs=4"),
        Preset("5 discs", f"{name}:discs=5"),
    )

    def __init__(self, discs: int = 3) -> None:
        self.start = "A" * discs
        self.id = f"{self.name}:discs={discs}"
        self.title = f"{self.label} {discs}"
        widths = range(3, 2 * discs + 2, 2) if discs <= 3 else range(1, discs + 1)
        self.discs = ["█" * wide if wide % 2 else f"▐{'█' * (wide - 1)}▌" for wide in widths]
        self.colours = dict(zip(self.discs, _COLOURS, strict=False)) | dict.fromkeys("│━┷", "brown")

    @classmethod
    def from_options(cls, options: Options, seed: int) -> Self:
        return cls(options.number("discs", 1, 7))

    def moves(self, position: str) -> list[str]:
        """Return the moves as pairs of pegs, such as "AC". A peg's smallest disc is on top."""
        top = {peg: position.index(peg) if peg in position else len(position) for peg in PEGS}
        return [a + b for a, b in permutations(PEGS, 2) if top[a] < top[b]]

    def after(self, position: str, move: str) -> str:
        return position.replace(move[0], move[1], 1)

    def ending(self, position: str) -> Ending | None:
        return Ending(Outcome.WIN, "the tower stands on C") if set(position) == {"C"} else None

    def describe(self, position: str, move: str) -> str:
        return f"{move[0]} to {move[1]}"

    def doing(self, position: str, move: str) -> str:
        return f"moving a disc from {self.describe(position, move)}"

    def counter_name(self, position: str, move: str) -> str:
        return f"{move[0]}→{move[1]}"

    def picture(self, position: str) -> list[str]:
        towers, wide = [], len(self.discs[-1])
        for peg in PEGS:
            discs = [disc for disc, place in zip(self.discs, position, strict=True) if place == peg]
            rows = ["│"] * (len(position) + 1 - len(discs)) + discs
            towers.append([row.center(wide) for row in (*rows, "┷".center(wide, "━"), peg)])
        return [" ".join(parts) for parts in zip(*towers, strict=True)]

    def box_picture(self, position: str) -> list[str]:
        """List each peg's discs by number, from the bottom up."""
        sizes = range(len(position), 0, -1)
        stacks = ("".join(str(size) for size in sizes if position[size - 1] == peg) for peg in PEGS)
        return [peg + stack.ljust(len(sizes), "·") for peg, stack in zip(PEGS, stacks, strict=True)]

"""Measuring with jugs that have no marks. A position is the litres in each."""

from itertools import permutations
from typing import Self

from solvers.api import Dial, Ending, Options, Outcome, Preset, Puzzle

Litres = tuple[int, ...]
Pouring = tuple[int, int]  # From one jug to another.
RIVER = -1  # It fills any jug, and takes all that is poured away.


class Jugs(Puzzle[Litres, Pouring]):
    name = "jugs"
    label = "Jugs"
    pitch = "Measure 4 litres with jugs of 3 and 5."
    defaults = {"sizes": "3,5", "want": "4"}
    usage = "sizes: up to 4 jugs, of up to 20 litres"
    in_title = ("sizes",)
    dials = (Dial("sizes", [range(21)] * 4), Dial("want", [range(1, 21)]))
    presets = (
        Preset("4 from 3 and 5", name),
        Preset("6 from 4 and 9", f"{name}:sizes=4,9:want=6"),
        Preset("3 from 4 and 6", f"{name}:sizes=4,6:want=3"),
        Preset("1 from 6, 10 and 15", f"{name}:sizes=6,10,15:want=1"),
    )
    step = "step"
    colours = {"█": "blue", "▄": "blue", **dict.fromkeys("│╰─╯", "grey")}

    def __init__(self, sizes: Litres = (3, 5), want: int = 4) -> None:
        self.sizes, self.want, self.start = tuple(sorted(sizes)), want, (0,) * len(sizes)
        self.id = f"{self.name}:sizes={self.text(self.sizes)}:want={want}"
        self.title = f"{self.label} {self.text(self.sizes)}"
        self.aim = f"get exactly {want} litres in a jug"
        self.instructions = (
            f"Get exactly {want} litres in one jug. You can only fill a jug, empty one, or pour "
            "from one into another until it is empty or the other is full."
        )

    @classmethod
    def from_options(cls, options: Options, seed: int) -> Self:
        sizes = options.numbers("sizes", 1, 20, longest=4)
        return cls(sizes, options.number("want", 1, max(sizes)))

    def moves(self, position: Litres) -> list[Pouring]:
        pourings = permutations(range(RIVER, len(position)), 2)
        return [(a, b) for a, b in pourings if self.after(position, (a, b)) != position]

    def after(self, position: Litres, move: Pouring) -> Litres:
        source, target = move
        held, sizes = [*position, 100], [*self.sizes, 200]  # The last of each is the river's.
        poured = min(held[source], sizes[target] - held[target])
        held[source] -= poured
        held[target] += poured
        return tuple(held[:RIVER])

    def ending(self, position: Litres) -> Ending | None:
        return Ending(Outcome.WIN, f"a jug holds {self.want}") if self.want in position else None

    def text(self, position: Litres) -> str:
        return ",".join(map(str, position))

    def describe(self, position: Litres, move: Pouring) -> str:
        source, target = ("ABCD"[jug] for jug in move)
        if move[0] == RIVER:
            return f"fill {target}"
        return f"empty {source}" if move[1] == RIVER else f"pour {source} into {target}"

    def picture(self, position: Litres) -> list[str]:
        """Draw the jugs with one litre to a row, or two if any jug is large."""
        per_row = 1 if max(self.sizes) <= 5 else 2
        wide = 6 if len(position) == 2 else 4 if len(position) == 3 else 3
        jugs = []
        for letter, held, size in zip("ABCD", position, self.sizes, strict=False):
            rows = []
            for low in reversed(range(0, max(self.sizes), per_row)):
                water = "█" if held >= low + per_row else "▄" if held > low else " "
                rows.append(f"│{water * wide}│" if low < size else " " * (wide + 2))
            jugs.append([*rows, f"╰{'─' * wide}╯", f"{letter} {held}/{size}".center(wide + 2)])
        return [" ".join(parts) for parts in zip(*jugs, strict=True)]

    def box_picture(self, position: Litres) -> list[str]:
        """Draw nothing, since the box's numbers say it all."""
        return []

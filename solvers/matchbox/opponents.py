"""The opponents who can train her: random, perfect (perhaps with slips), or herself."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING, ClassVar

from solvers.options import Options, split_name

if TYPE_CHECKING:  # The command line reads this before it knows whether it will need numpy.
    from numpy import bool_, float64
    from numpy.typing import NDArray

    from solvers.exact import Graph

_WORDS = {
    "random": ("the random player", "a player who picks any move"),
    "perfect": ("the perfect player", "a player who never errs"),
    "self": ("her other self", "her own boxes"),
}
NAMES = tuple(_WORDS)


@dataclass(frozen=True)
class Opponent:
    name: str
    slips: float = 0
    """The chance, at each move, that it picks any move at all."""

    RANDOM: ClassVar["Opponent"]
    PERFECT: ClassVar["Opponent"]
    CARELESS: ClassVar["Opponent"]
    SELF: ClassVar["Opponent"]

    @classmethod
    def named(cls, text: str) -> "Opponent":
        """Read `random`, `perfect`, `perfect:slips=0.2` or `self`."""
        name, pairs = split_name(str(text), NAMES, "opponent")
        options = Options(name, pairs, {"slips": "0"} if name == "perfect" else {})
        if not (slips := options.given.get("slips")):
            return cls(name)
        number = re.fullmatch(r"((?:[0-9]*\.)?[0-9]+(?:e-[0-9]{1,3})?)(%?)", slips)
        if not number or (chance := float(Decimal(number[1]) / (100 if number[2] else 1))) > 1:
            raise options.wrong("slips", "a chance from 0 to 1, such as 0.2 or 20%")
        return cls(name, chance)

    def __str__(self) -> str:
        return f"{self.name}:slips={self.slips}".removesuffix(".0") if self.slips else self.name

    @property
    def label(self) -> str:
        return f"{self.slips * 100:g}% slips" if self.slips else self.name

    @property
    def as_player(self) -> str:
        """Its name in a sentence, such as "the random player"."""
        return "the careless player" if self.slips else _WORDS[self.name][0]

    @property
    def description(self) -> str:
        if self.slips:
            return f"a good player who picks blindly {self.slips * 100:g}% of the time"
        return _WORDS[self.name][1]

    def choices(self, graph: "Graph") -> "NDArray[bool_]":
        """Return a mask of the edges that it picks from. Saved histories rely on their order."""
        if self.name == "perfect" and not graph.is_puzzle:
            return graph.values.best
        return graph.target >= 0

    def chances(self, graph: "Graph") -> "NDArray[float64]":
        """Return, for each edge, the chance that it makes that move when it is there."""
        from numpy import bincount

        meant, blind = (
            chosen / bincount(graph.source, chosen)[graph.source]
            for chosen in (self.choices(graph), Opponent.RANDOM.choices(graph))
        )
        return (1 - self.slips) * meant + self.slips * blind


Opponent.RANDOM, Opponent.PERFECT, Opponent.SELF = map(Opponent, NAMES)
Opponent.CARELESS = Opponent("perfect", 0.2)
USUAL = Opponent.RANDOM, Opponent.PERFECT, Opponent.CARELESS, Opponent.SELF

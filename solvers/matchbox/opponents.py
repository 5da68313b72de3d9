"""Who trains her. The kernels, the audit, the commands and the dialogs all read this."""

from enum import StrEnum
from typing import TYPE_CHECKING

from solvers.english import listed
from solvers.errors import InputError, quoted

if TYPE_CHECKING:  # The command line reads this before it knows whether it will need numpy.
    from numpy import bool_
    from numpy.typing import NDArray

    from solvers.exact import Graph

_WORDS = {
    "random": ("the random player", "a player who picks any move"),
    "perfect": ("the perfect player", "a player who never errs"),
    "self": ("her other self", "her own boxes"),
}


class Opponent(StrEnum):
    RANDOM = "random"
    PERFECT = "perfect"
    SELF = "self"

    def __init__(self, name: str) -> None:
        self.player, self.description = _WORDS[name]

    @classmethod
    def named(cls, name: str) -> "Opponent":
        if name not in list(cls):
            raise InputError(f"There is no opponent {quoted(name)}. Choose {listed(cls, 'or')}.")
        return cls(name)

    def choices(self, graph: "Graph") -> "NDArray[bool_]":
        """The edges that it chooses among, evenly. Saved histories replay through their order."""
        if self is Opponent.PERFECT and not graph.is_puzzle:
            return graph.values.best
        return graph.target >= 0

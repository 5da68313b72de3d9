"""What a built-in game may add for Find the win: harder and harder positions. It is not public."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any

from solvers.games.rules import AnyGame


class HasRungs(ABC):
    @abstractmethod
    def rung(self, level: int, dice: Random) -> tuple[str, Any]:
        """Return a game's ID and a won position in it. With None, the exact solver picks one."""


def rung_of(game: AnyGame, level: int, dice: Random) -> tuple[str, Any]:
    """Ask a game for a rung. One that has none keeps to its own size."""
    return game.rung(level, dice) if isinstance(game, HasRungs) else (game.id, None)

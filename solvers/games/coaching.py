"""What a built-in game may add for a person who is learning it: a lesson, and harder wins to find.

It is no part of the public `Game`.
"""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from solvers.games.rules import AnyGame


class Exercise(NamedTuple):
    """One part of a lesson: a game that the learner starts, and can win."""

    title: str
    game: str
    teaching: str
    task: str
    """What to do at each turn."""
    moral: str
    shows_working: bool = False


class Coach:
    """A second base for a game that has either."""

    id: str
    lesson: Sequence[Exercise] = ()

    def rung(self, level: int, dice: Random) -> tuple[str, Any]:
        """Return a game's ID and a won position in it, for one level of a run of harder wins.

        With None for the position, the exact solver picks one.
        """
        return self.id, None


def coach_of(game: AnyGame) -> Coach:
    """Return the game's own coach, or one that has no lesson and keeps to this size of game."""
    if isinstance(game, Coach):
        return game
    coach = Coach()
    coach.id = game.id
    return coach

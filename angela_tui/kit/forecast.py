"""How many games a machine on paper will need, found by training many copies of her."""

from dataclasses import dataclass, replace

from solvers.english import counted
from solvers.matchbox.goals import Goal, train_until
from solvers.matchbox.life import Life
from solvers.matchbox.opponents import Opponent

MOST_LINES = 600
"""No score sheet is longer."""
_COPIES = 400
_FEWEST_LINES = 30


@dataclass(frozen=True)
class Forecast:
    """The further games in which her copies finished: `None` where that is past the limit."""

    half: int | None
    nine_in_ten: int | None

    @property
    def lines(self) -> int:
        """The games that a score sheet must hold, with a tenth more for the luck of the copies."""
        if self.nine_in_ten is None:
            return MOST_LINES
        return min(max(self.nine_in_ten * 11 // 10, _FEWEST_LINES), MOST_LINES)

    def in_words(self, life: Life) -> str:
        noun = life.graph.game_noun
        if self.nine_in_ten == 0:
            return "She has already finished learning."
        if self.half is None:
            return f"Most machines need over {MOST_LINES} {noun}s to finish learning."
        player = "" if life.graph.is_puzzle else " against a good player"
        slowest = (
            f"some need over {MOST_LINES}"
            if self.nine_in_ten is None
            else f"nine in ten within {self.nine_in_ten}"
        )
        return (
            f"Half of all machines finish learning within {counted(self.half, noun)}{player}, "
            f"and {slowest}."
        )


def forecast(life: Life) -> Forecast:
    needed = sorted(_games_to_finish(life, seed) for seed in range(_COPIES))
    shares = needed[_COPIES // 2], needed[_COPIES * 9 // 10]
    return Forecast(*(games if games <= MOST_LINES else None for games in shares))


def _games_to_finish(life: Life, seed: int) -> int:
    """Train a copy of her until she has finished, or is past the limit, and count its games."""
    training = replace(life.training, seed=seed, opponent=Opponent.CARELESS, anywhere=False)
    copy = Life(life.machine.copy(), training, rewindable=False)
    until = None if life.graph.is_puzzle else "unbeatable"
    reason = train_until(copy, Goal(until=until, most_games=MOST_LINES))
    return MOST_LINES + 1 if reason == "limit" else copy.games - life.games

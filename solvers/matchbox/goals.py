"""Training towards a goal, in a way that always ends and says why."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from solvers.errors import InputError, quoted
from solvers.games import AnyGame, Puzzle
from solvers.matchbox.kernels import engine
from solvers.matchbox.life import MOST_GAMES, Life

DEFAULT_MOST_GAMES = 1_000_000
DEFAULT_REWARD_GAMES = 1000
PLAIN_SECONDS = 0.5  # About what loading the compiled kernels costs.


@dataclass(frozen=True)
class Goal:
    """When training is to stop."""

    games: int | None = None
    until: str | None = None
    most_games: int | None = None

    def __post_init__(self) -> None:
        if self.games is not None and self.until is not None:
            raise InputError("Give a number of games or a goal to train until, not both.")
        if self.until not in (None, "unbeatable", "clean"):
            raise InputError(f"Train until unbeatable or clean, not {quoted(self.until)}.")
        for games in (self.games, self.most_games):
            if games is not None and not 0 <= games <= MOST_GAMES:
                raise InputError(f"A number of games is from 0 to the limit of {MOST_GAMES:,}.")

    def check(self, game: AnyGame) -> None:
        if self.until and isinstance(game, Puzzle):
            raise InputError(
                f"A puzzle trains until it is solved, not {self.until}. Leave that out."
            )


def train_until(
    life: Life,
    goal: Goal,
    progress: Callable[[float], None] = lambda share: None,
    play: Callable[[], None] | None = None,
) -> str:
    """Train until there is a reason to stop, and return it.

    `progress` is called ten times a second, between games, with the share of the most games
    allowed. `play` plays one game in place of her trainer; then a stall cannot be detected.
    """
    games, until = goal.games, goal.until
    goal.check(life.graph.game)
    if games is None and until is None and not life.graph.is_puzzle:
        if life.machine.rule.can_stall:
            until = "unbeatable"
        else:
            games = DEFAULT_REWARD_GAMES
    most = goal.most_games if goal.most_games is not None else games
    most = DEFAULT_MOST_GAMES if most is None else most
    start, started = life.games, time.perf_counter()
    last = min(start + (most if games is None else min(games, most)), MOST_GAMES)
    while True:
        reasons = _reasons(life, life.games - start == games, until, life.games >= last)
        if reasons := [each for each in reasons if not (play and each == "stalled")]:
            return reasons[0]
        if play:
            play()
            continue
        if time.perf_counter() - started > PLAIN_SECONDS:
            life.trainer.start_compiling()
        if engine.compiling():  # Playing on would starve the compiler of the GIL.
            time.sleep(0.1)
        else:
            life.train(last, seconds=0.1)
        progress((life.games - start) / (last - start))


def _reasons(life: Life, all_played: bool, until: str | None, at_limit: bool) -> list[str]:
    """List the reasons to stop that hold now, the most important first."""
    verdict = life.verdict
    reasons = {
        "solved": verdict.solved,
        "impossible": verdict.impossible,
        "games": all_played,
        "unbeatable": until == "unbeatable" and verdict.unbeatable,
        "clean": until == "clean" and verdict.clean,
        "gave-up": verdict.gave_up and not life.training.anywhere,
        "stalled": until is not None and verdict.stalled,
        "limit": at_limit,
    }
    return [reason for reason, holds in reasons.items() if holds]

"""The two learning rules, which differ only in their numbers."""

from dataclasses import dataclass

from solvers.errors import InputError
from solvers.games import AnyGame, Puzzle
from solvers.options import Options, split_name

MOST = 1000
RULES = {
    "discard": "A loss costs her the last counter that she drew.",
    "reward": "A win adds counters, and a loss takes some away.",
}
"""Each rule's name, and what it does."""
DISCARD_NAME, REWARD_NAME = RULES


@dataclass(frozen=True)
class LearningRule:
    stock: tuple[int, ...]
    """Counters a move at first, by her turn. The last number serves for all later turns."""
    on_win: int
    on_draw: int
    on_loss: int
    last_only: bool = False
    """Whether the change falls on her last draw alone."""

    @property
    def name(self) -> str:
        return DISCARD_NAME if self.last_only else REWARD_NAME

    @property
    def shows_counts(self) -> bool:
        """Whether a box can hold more than one counter of a kind."""
        return not self.last_only

    @property
    def can_stall(self) -> bool:
        """Whether her boxes must stop changing, so that training can be left to run to its end."""
        return self.last_only

    @property
    def description(self) -> str:
        if self.last_only:
            return (
                "When she loses, the last counter that she drew goes in the jar. She is unbeatable "
                "once nobody can win against her, however they play."
            )
        return (
            f"After a game, each kind of counter that she drew changes by {self.on_win:+} for a "
            f"win, {self.on_draw:+} for a tie and {self.on_loss:+} for a loss."
        )

    @property
    def id(self) -> str:
        if self.last_only:
            return self.name
        stock = ",".join(map(str, self.stock))
        return (
            f"{self.name}:start={stock}:win={self.on_win}:draw={self.on_draw}:loss={self.on_loss}"
        )


DISCARD = LearningRule(stock=(1,), on_win=0, on_draw=0, on_loss=-1, last_only=True)


def read_rule(text: str, game: AnyGame) -> LearningRule:
    """Read `discard`, `reward`, or any part of `reward:start=8,4,2,1:win=3:draw=1:loss=-1`."""
    name, pairs = split_name(text, tuple(RULES), "rule")
    if name == DISCARD_NAME:
        Options(name, pairs, {})
        return DISCARD
    if isinstance(game, Puzzle):
        raise InputError(f"{game.label} is a puzzle, and reward is for two players. Use discard.")
    start = ",".join(map(str, game.reward_stock))
    options = Options(name, pairs, {"start": start, "win": "3", "draw": "1", "loss": "-1"})
    win, draw, loss = (options.number(result, -MOST, MOST) for result in ("win", "draw", "loss"))
    return LearningRule(options.numbers("start", 1, MOST, longest=20), win, draw, loss)

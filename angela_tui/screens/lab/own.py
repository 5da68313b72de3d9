"""Where the player's own Angela stands among the lab's machines."""

from typing import NamedTuple

from solvers.matchbox.history import TrainingRun
from solvers.matchbox.lab.experiment import Setup
from solvers.matchbox.life import Life

_GOALS = "unbeatable", "solved", "impossible"


class Own(NamedTuple):
    games: int
    unbeatable: bool
    """If not, `games` is how many she has played so far."""


def own_result(life: Life, setup: Setup) -> Own | None:
    """Place her among a set-up's machines, if most of her games were like theirs."""
    if (life.graph.game.id, life.machine.rule) != (setup.graph.game.id, setup.rule):
        return None
    if life.is_changed_by_hand:
        return None
    reached = (m.game for m in life.history.moments if m.what in _GOALS and m.seat is setup.seat)
    own = next((Own(game, True) for game in reached), Own(life.games, False))
    alike = sum(
        min(run.end, own.games) - min(run.start, own.games)
        for run in life.history.chapters
        if isinstance(run, TrainingRun)
        and run.training.seat is setup.seat
        and not run.training.anywhere
        and (run.training.opponent == setup.opponent or setup.graph.is_puzzle)
    )
    return own if 2 * alike > own.games else None

"""The lab from Python: train many machines at once, and compare rules and opponents."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from solvers.api.games import graph_of
from solvers.api.machines import OpponentName
from solvers.arguments import names, seed_or_new, whole_number
from solvers.games import AnyGame
from solvers.matchbox.lab.experiment import Lab, setups_for
from solvers.matchbox.lab.results import Exam, Spread
from solvers.matchbox.learning_rules import DISCARD_NAME
from solvers.matchbox.training import SeatName


@dataclass(frozen=True)
class LabRun:
    """The results of one rule against one opponent. The lists are for game 1, game 2 and so on."""

    rule: str
    opponent: str | None
    """None in a puzzle."""
    machines: int
    games_played: int
    unbeatable: int
    gave_up: int
    games_to_unbeatable: Spread | None
    loss_rate: list[float] = field(repr=False)
    rule_id: str
    """The rule with its numbers."""
    win_rate: list[float] = field(repr=False)
    draw_rate: list[float] = field(repr=False)
    playing: list[int] = field(repr=False)
    first_box: list[float] = field(repr=False)
    """The mean number of counters in the boxes of her first turn: Michie's graph."""
    refilled: int
    exam: Exam | None = None
    """None in a puzzle, which has the next three instead."""
    solved: int = 0
    impossible: int = 0
    attempts: Spread | None = None
    each_machine: list[dict[str, int | None]] = field(default_factory=list, repr=False)
    """A row for each machine, if `lab` was asked for them."""

    def rows(self) -> list[dict[str, object]]:
        """Return a row for each game, with the value there of each of the lists."""
        curves = "loss_rate", "win_rate", "draw_rate", "playing", "first_box"
        return [
            {"rule": self.rule_id, "opponent": self.opponent, "game": game}
            | dict(zip(curves, values, strict=True))
            for game, values in enumerate(zip(*attrgetter(*curves)(self), strict=True), 1)
        ]


def lab(
    game: str | AnyGame = "nim",
    *,
    machines: int = 10_000,
    games: int = 500,
    rules: str | Sequence[str] = (DISCARD_NAME,),
    opponents: OpponentName | Sequence[OpponentName] = ("random",),
    seat: SeatName | None = None,
    seed: int | None = None,
    refill: bool = False,
    each_machine: bool = False,
) -> list[LabRun]:
    """Train many machines with every rule against every opponent, as `angela lab` does."""
    size = whole_number(machines, "machines"), whole_number(games, "games")
    setups = setups_for(graph_of(game), names(rules), names(opponents), seat)
    experiment = Lab(setups, *size, seed_or_new(seed), bool(refill), bool(each_machine))
    experiment.finish()
    return [LabRun(**run) for run in experiment.runs()]

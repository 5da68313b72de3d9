"""Angela for notebooks and scripts. Bad input raises `InputError`, which is a `ValueError`.

>>> angela = Angela("nim:piles=2,3", seed=1)
>>> angela.train(opponent="perfect").stopped
'unbeatable'
>>> angela.audit().chance_of_losing
0.0
>>> solve("cihedbafg").optimal
True
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from solvers import backwords
from solvers.arguments import in_order, names, seconds, whole_number
from solvers.backwords import Solution
from solvers.backwords.burnt import stack_from
from solvers.backwords.words import word_of
from solvers.errors import InputError
from solvers.exact import unfold
from solvers.games import AnyGame, Game, read_game
from solvers.matchbox.audit import chances_of_losing, losing_counters
from solvers.matchbox.goals import Goal, train_until
from solvers.matchbox.lab.experiment import Lab, setups_for
from solvers.matchbox.lab.results import Spread
from solvers.matchbox.learning_rules import read_rule
from solvers.matchbox.life import Life
from solvers.matchbox.machine import Machine
from solvers.matchbox.opponents import Opponent
from solvers.matchbox.training import Training, read_seat, starts_anywhere
from solvers.seeds import new_seed

__all__ = [
    "Angela",
    "Audit",
    "Game",
    "InputError",
    "LabRun",
    "Report",
    "Solution",
    "Spread",
    "lab",
    "make_game",
    "solve",
]

OpponentName = Literal["random", "perfect", "self"]
SeatName = Literal["first", "second", "both"]


@dataclass(frozen=True)
class Report:
    """One call of `Angela.train`."""

    stopped: str
    games: int
    wins: int
    draws: int
    losses: int
    discards: int


@dataclass(frozen=True)
class Audit:
    unbeatable: bool
    clean: bool
    gave_up: bool
    losing_counters: int
    chance_of_losing: float


@dataclass(frozen=True)
class LabRun:
    """One rule against one opponent."""

    rule: str
    opponent: str
    machines: int
    games_played: int
    unbeatable: int
    gave_up: int
    games_to_unbeatable: Spread | None
    loss_rate: list[float]
    rule_id: str = ""
    """The rule with its numbers."""


def make_game(game_id: str, seed: int = 0) -> AnyGame:
    """The rules of the game with this ID."""
    return read_game(str(game_id), whole_number(seed, "seed"))


class Angela:
    """A fresh machine, in the seat that theory favours unless another is given. It is not saved."""

    def __init__(
        self,
        game: str | AnyGame = "nim",
        *,
        rule: str = "discard",
        seat: SeatName | None = None,
        seed: int | None = None,
    ) -> None:
        self.seed = _seed(seed)
        self.game = _game(game, self.seed)
        graph = unfold(self.game)
        self._life = Life(
            Machine(graph, read_rule(str(rule), self.game)),
            Training(read_seat(seat, graph), self.seed),
            rewindable=False,
        )

    def train(
        self,
        games: int | None = None,
        *,
        until: Literal["unbeatable", "clean"] | None = None,
        opponent: OpponentName = "random",
        start: Literal["usual", "anywhere"] | None = None,
        max_games: int | None = None,
    ) -> Report:
        """Go on from where she is, with the defaults of `angela train`."""
        life, before = self._life, self._life.machine.tally
        goal = Goal(_count(games, "games"), until, _count(max_games, "max_games"))
        goal.check(self.game)
        life.training = replace(
            life.training, opponent=Opponent.named(opponent), anywhere=starts_anywhere(start, until)
        )
        return Report(train_until(life, goal), *life.machine.tally.since(before))

    def audit(self, opponent: OpponentName = "perfect") -> Audit:
        """Exact, not sampled. The chance is of losing her next game to this opponent."""
        life, seat = self._life, self._life.training.seat
        if life.graph.is_puzzle:
            raise InputError("Only a two-player game has an audit. A puzzle has a route.")
        return Audit(
            life.verdict.unbeatable,
            life.verdict.clean,
            life.verdict.gave_up,
            len(losing_counters(life.machine, seat)),
            chances_of_losing(life.machine, Opponent.named(opponent)).of(seat),
        )

    def boxes(self) -> dict[str, dict[str, int]]:
        """For each box of her seat, how many counters lead to each position."""
        return self._life.machine.contents(self._life.training.seat)

    def route(self) -> list[str] | None:
        """The positions of her route through a puzzle, once she has one."""
        route = self._life.route()
        return route.texts(self._life.graph) if route else None


def lab(
    game: str | AnyGame = "nim",
    *,
    machines: int = 10_000,
    games: int = 500,
    rules: str | Sequence[str] = ("discard",),
    opponents: OpponentName | Sequence[OpponentName] = ("random",),
    seat: SeatName | None = None,
    seed: int | None = None,
) -> list[LabRun]:
    """Train many machines with every rule against every opponent."""
    size = whole_number(machines, "machines"), whole_number(games, "games")
    setups = setups_for(unfold(_game(game)), names(rules), names(opponents), seat)
    experiment = Lab(setups, *size, _seed(seed))
    experiment.finish()
    return [LabRun(**run) for run in experiment.runs()]


def solve(word: str | Sequence[int], *, time_limit: float = 60.0, burnt: bool = False) -> Solution:
    """The fewest flips that sort a word of up to 100 symbols, or the best found in time.

    If it is `burnt`, a minus marks a burnt side that is up, and a flip turns over what it reverses.
    """
    limit = seconds(time_limit, "time_limit")
    if burnt:
        sizes = _word(word)
        return backwords.solve_burnt(
            stack_from([sizes.symbols[rank] for rank in sizes.ranks]), limit
        )
    return backwords.solve(_word(word).ranks, limit)


def _game(game: str | AnyGame, seed: int = 0) -> AnyGame:
    return game if isinstance(game, Game) else make_game(game, seed)


def _seed(seed: int | None) -> int:
    return new_seed() if seed is None else whole_number(seed, "seed")


def _count(games: int | None, what: str) -> int | None:
    return None if games is None else whole_number(games, what)


def _word(word: str | Sequence[int]) -> backwords.Word:
    """Only text is ever cut into digits."""
    parts = [word] if isinstance(word, str) else in_order(word, "word")
    if all(isinstance(part, str) for part in parts):
        return backwords.parse_word(" ".join(parts))
    return word_of([str(whole_number(size, "Each size")) for size in parts])

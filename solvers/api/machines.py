"""One Angela: to train, to play, to judge and to keep."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from os import PathLike
from random import Random
from typing import Any, Literal, Self
from warnings import warn

from solvers.api.games import graph_of, position_in
from solvers.api.pictures import boxes_as_html
from solvers.api.players import Audit, LosingMove, Player, legal, refuse_puzzle
from solvers.arguments import file_path, in_order, seed_or_new, whole_number
from solvers.disk.files import write_file
from solvers.english import counted
from solvers.errors import AngelaError, InputError
from solvers.games import AnyGame, Seat
from solvers.games.faults import shown
from solvers.matchbox.audit import chances_of_losing, losing_counters
from solvers.matchbox.goals import Goal, train_until
from solvers.matchbox.kernels.dice import dice_for
from solvers.matchbox.learning_rules import DISCARD_NAME, read_rule
from solvers.matchbox.life import Life
from solvers.matchbox.machine import Machine
from solvers.matchbox.names import made_up_name, read_name
from solvers.matchbox.opponents import Opponent
from solvers.matchbox.record import GameRecord
from solvers.matchbox.training import SeatName, Training, read_seat, starts_anywhere
from solvers.study.numbers import size_of

OpponentName = str
"""`random`, `perfect`, `perfect:slips=0.2` or `self`."""

_MOST_AGAINST_A_FUNCTION = 100_000  # Each is kept move by move.


@dataclass(frozen=True)
class Report:
    """The results of one call of `Angela.train` or `Angela.learn`."""

    stopped: str
    games: int
    wins: int
    draws: int
    losses: int
    discards: int


class Angela:
    """A fresh machine, in the seat that theory favours unless another is given."""

    def __init__(
        self,
        game: str | AnyGame = "nim",
        *,
        rule: str = DISCARD_NAME,
        seat: SeatName | None = None,
        seed: int | None = None,
    ) -> None:
        seed = seed_or_new(seed)
        graph = graph_of(game, seed)
        machine = Machine(graph, read_rule(str(rule), graph.game))
        life = Life(machine, Training(read_seat(seat, graph), seed), rewindable=False)
        self._set_life(made_up_name(graph.game.title or "Angela"), life)

    def _set_life(self, name: str, life: Life) -> None:
        self.name, self.game, self.seed = name, life.graph.game, life.training.seed
        self._life, self._graph = life, life.graph
        self._dice = Random(dice_for(self.seed, life.games))

    def __repr__(self) -> str:
        life = self._life
        games = counted(life.games, life.graph.game_noun)
        by_hand = ", changed by hand" if life.is_changed_by_hand else ""
        return f"<Angela at {self.game.title}, {self.seat}, after {games}{by_hand}>"

    @classmethod
    def load(cls, path: str | PathLike[str], game: AnyGame | None = None) -> Self:
        """Read a file from `save` or the app's export. Give the `game` if it has no ID."""
        from solvers.matchbox.machine_json import import_json

        angela = cls.__new__(cls)
        graph = None if game is None else graph_of(game)
        angela._set_life(*import_json(file_path(path), graph=graph))
        return angela

    @classmethod
    def open(cls, name: str) -> Self:
        """Read one of the app's saved machines. This is a copy: the app's stays as she is."""
        from angela_tui.storage.library import Library

        angela = cls.__new__(cls)
        try:
            entry = Library(warn).find(str(name))
            angela._set_life(entry.summary.name, entry.load())
        except AngelaError as error:
            raise InputError(str(error)) from error
        return angela

    def save(self, path: str | PathLike[str]) -> None:
        """Write her to a JSON file under her `name`, as the app's export does."""
        from solvers.matchbox.machine_json import export_json

        text = export_json(read_name(str(self.name)), self._life)
        try:
            write_file(file_path(path), text.encode("utf-8"))
        except AngelaError as error:
            raise InputError(str(error)) from error

    @property
    def seat(self) -> str:
        return str(self._life.training.seat)

    def move(self, position: Any) -> Any | None:
        """Draw a counter and return its move, or None if she resigns. It teaches her nothing."""
        graph, position = self._graph, position_in(self._graph, position)
        node = graph.node_of(position)
        if not (edges := graph.edges(node)):
            raise InputError(f"The {graph.game_noun} is over at {shown(position)}.")
        if not graph.seats[node]:
            return graph.move_of(position, edges[0])
        if not self._life.machine.totals[node]:
            return None
        return graph.move_of(position, self._life.trainer.draw(node, self._dice.getrandbits(62)))

    def discard(self, position: Any, move: Any) -> None:
        """Take one counter for this move out of its box."""
        self._life.change_by_hand(self._counter_for(position, move), -1)

    def restore(self, position: Any, move: Any) -> None:
        """Put one counter for this move back in its box."""
        self._life.change_by_hand(self._counter_for(position, move), 1)

    def _counter_for(self, position: Any, move: Any) -> int:
        """Find the counter for a move, or for the text of the position that `boxes` gives it."""
        graph, position = self._graph, position_in(self._graph, position)
        if not graph.seats[node := graph.node_of(position)]:
            raise InputError(f"She has no box for {shown(position)}.")
        if isinstance(move, str) and move not in list(self.game.moves(position)):
            for edge in graph.edges(node):
                if graph.text(graph.target[edge]) == move:
                    return edge
        return graph.edge_of(position, legal(self.game, position, move, "you"))

    def learn(self, positions: Iterable[Any]) -> Report:
        """Learn from a whole game: every position, from the start to its end or her resignation.

        She is in her seat, and with `both` she is first and second by turns.
        """
        life, graph, game = self._life, self._graph, self.game
        positions = [position_in(graph, each) for each in in_order(positions, "positions")]
        if positions[:1] != [game.start]:
            raise InputError(f"A game must begin at {shown(game.start)}.")
        edges, moves = list[int](), []
        for position, reached in pairwise(positions):
            onward = game.moves(position) if graph.edges(graph.node_of(position)) else ()
            if not (leading := [each for each in onward if game.after(position, each) == reached]):
                raise InputError(f"No legal move leads from {shown(position)} to {shown(reached)}.")
            moves.append(leading[0])
            edges.append(graph.edge_of(position, leading[0]))
        before = life.machine.tally
        life.learn_from(GameRecord.of(graph, self._opens_next, edges, moves).checked(life.machine))
        return Report("games", *life.machine.tally.since(before))

    @property
    def _opens_next(self) -> bool:
        seat = self._life.training.seat
        return self._life.games % 2 == 0 if seat is Seat.BOTH else seat is Seat.FIRST

    def train(
        self,
        games: int | None = None,
        *,
        until: Literal["unbeatable", "clean"] | None = None,
        opponent: OpponentName | Player = "random",
        start: Literal["usual", "anywhere"] | None = None,
        max_games: int | None = None,
    ) -> Report:
        """Train her further, with the defaults of `angela train`.

        The opponent may be a function from position to move. Games against one begin at the usual
        start, and `max_games` is then 100,000 unless `games` is given.
        """
        life, before, play = self._life, self._life.machine.tally, None
        goal = Goal(_optional_count(games, "games"), until, _optional_count(max_games, "max_games"))
        goal.check(self.game)
        anywhere = starts_anywhere(start, until)
        if not callable(opponent):
            rival = Opponent.named(opponent)
            life.training = replace(life.training, opponent=rival, anywhere=anywhere)
        elif self._graph.is_puzzle:
            raise InputError("A puzzle has no opponent. Leave that out.")
        elif anywhere:
            raise InputError("A function is played from the usual start, which seldom cleans her.")
        else:
            life.training = replace(life.training, anywhere=False)
            play = partial(self._play_against, opponent)
            if games is None and max_games is None:
                goal = replace(goal, most_games=_MOST_AGAINST_A_FUNCTION)
        return Report(train_until(life, goal, play=play), *life.machine.tally.since(before))

    def _play_against(self, opponent: Player) -> None:
        """Play one game against a function, and learn from it."""
        life, graph, position = self._life, self._graph, self.game.start
        edges, moves, she_opens = list[int](), list[Any](), self._opens_next
        while graph.edges(graph.node_of(position)):
            if she_opens != (len(moves) % 2 == 0):
                move = legal(self.game, position, opponent(position), "the opponent")
            elif (move := self.move(position)) is None:
                break
            edges.append(graph.edge_of(position, move))
            moves.append(move)
            position = self.game.after(position, move)
        life.learn_from(GameRecord.of(graph, she_opens, edges, moves))

    def audit(self, opponent: OpponentName = "perfect") -> Audit:
        """Judge her exactly. The chance is of losing her next game to `opponent`."""
        life, seat = self._life, self._life.training.seat
        refuse_puzzle(graph := life.graph)
        losing = losing_counters(life.machine, seat).tolist()
        losing.sort(key=lambda edge: size_of(graph, int(graph.source[edge])))
        return Audit(
            life.verdict.unbeatable,
            life.verdict.clean,
            life.verdict.gave_up,
            len(losing),
            chances_of_losing(life.machine, Opponent.named(opponent)).of(seat),
            [LosingMove(graph.positions[graph.source[edge]], graph.moves[edge]) for edge in losing],
        )

    def boxes(self) -> dict[str, dict[str, int]]:
        """Return, for each box of her seat, how many counters lead to each position."""
        return self._life.machine.contents(self._life.training.seat)

    def rows(self) -> list[dict[str, object]]:
        """Return a row for each kind of counter in the boxes of her seat."""
        graph, counters = self._graph, self._life.machine.counters
        return [
            {
                "position": graph.text(box),
                "move": self.game.describe_counter(graph.positions[box], graph.moves[edge]),
                "leads_to": graph.text(graph.target[edge]),
                "counters": int(counters[edge]),
                "losing": bool(graph.worth[edge] < 0),
            }
            for box in graph.boxes(self._life.training.seat).tolist()
            for edge in graph.edges(box)
        ]

    def _repr_html_(self) -> str:
        return boxes_as_html(self._life, repr(self)[1:-1])

    def route(self) -> list[str] | None:
        """Return the positions of her route through a puzzle, or None until she has one."""
        route = self._life.route()
        return route.texts(self._life.graph) if route else None


def _optional_count(games: int | None, what: str) -> int | None:
    return None if games is None else whole_number(games, what)

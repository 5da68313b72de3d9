"""Exact audits of players that are written as functions from a position to a move."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from math import isfinite
from numbers import Real
from typing import Any, NamedTuple

from solvers.api.games import graph_of
from solvers.errors import InputError
from solvers.exact import Graph
from solvers.games import AnyGame, Outcome, Seat
from solvers.games.faults import shown
from solvers.matchbox.audit import judged_seats
from solvers.matchbox.opponents import Opponent
from solvers.matchbox.training import SeatName, read_seat
from solvers.study.numbers import size_of

Player = Callable[[Any], Any]
_Turn = tuple[Any, bool]  # A position on the real board, and whether the player is to move.
_MOST_POSITIONS = 1_000_000


class LosingMove(NamedTuple):
    position: Any
    move: Any


@dataclass(frozen=True)
class Audit:
    unbeatable: bool
    clean: bool
    gave_up: bool
    losing_counters: int
    chance_of_losing: float
    losing_moves: list[LosingMove] = field(default_factory=list, repr=False, compare=False)
    """One for each losing counter, with the smallest position first."""


def audit_player(
    game: str | AnyGame, function: Player, seat: SeatName | None = None, opponent: str = "perfect"
) -> Audit:
    """Judge any player exactly, as Angela is judged.

    The function is asked once at each position. It returns a move, None to resign, or a dict from
    moves to weights if it plays by chance. Its `losing_counters` are the moves by which it can
    lose a position that was not lost already, since it has no box to leave empty.
    """
    graph, rival = graph_of(game), Opponent.named(opponent)
    refuse_puzzle(graph)
    if not callable(function):
        raise InputError(f"A player is a function from position to move, not {shown(function)}.")
    if rival == Opponent.SELF:
        raise InputError("Only Angela can play herself. Choose random or perfect.")
    return _Examination(graph, function).audit(read_seat(seat, graph), rival)


def refuse_puzzle(graph: Graph) -> None:
    if graph.is_puzzle:
        raise InputError("Only a two-player game has an audit. A puzzle has a route.")


def legal(game: AnyGame, position: Any, answer: object, who: str) -> Any:
    """Return the game's own move that equals `answer`, or raise InputError if there is none."""
    moves = list(game.moves(position))
    try:
        return moves[moves.index(answer)]
    except ValueError:
        raise InputError(
            f"At {shown(position)}, {who} chose {shown(answer)}, which is not a legal move. "
            f"The moves are {shown(moves)}."
        ) from None


class _Examination:
    """One audit of a player, which remembers the player's answer at each position."""

    def __init__(self, graph: Graph, player: Player) -> None:
        self._graph, self._game, self._player = graph, graph.game, player
        self._answers: dict[Any, dict[Any, float]] = {}

    def audit(self, seat: Seat, rival: Opponent) -> Audit:
        graph, start = self._graph, self._game.start
        risk, beatable = self._prospects(seat, rival)
        for node in graph.boxes(seat).tolist():
            self._choices(graph.positions[node])
        values = graph.values.value
        blunders = {
            (graph.node_of(position), graph.node_of(reached)): (position, reached)
            for position, choices in self._answers.items()
            for reached in choices
            if values[graph.node_of(reached)] > 0 <= values[graph.node_of(position)]
        }
        judged = judged_seats(graph, seat)
        openings = [start] if Seat.FIRST in judged else []
        if Seat.SECOND in judged:
            openings += self._next_positions(start)
        return Audit(
            not any(beatable[start, each is Seat.FIRST] for each in judged),
            not blunders,
            any(self._answers.get(position) == {} for position in openings),
            len(blunders),
            min(sum(risk[start, each is Seat.FIRST] for each in seat) / len(seat), 1),
            [
                self._move_between(*blunders[nodes])
                for nodes in sorted(blunders, key=lambda nodes: size_of(graph, nodes[0]))
            ],
        )

    def _move_between(self, position: Any, reached: Any) -> LosingMove:
        game = self._game
        leading = (move for move in game.moves(position) if game.after(position, move) == reached)
        return LosingMove(position, next(leading))

    def _prospects(
        self, seat: Seat, rival: Opponent
    ) -> tuple[dict[_Turn, float], dict[_Turn, bool]]:
        """Work out the chance of losing from each turn, and whether any replies lead to a loss."""
        graph, chances = self._graph, rival.chances(self._graph).tolist()
        turns = [(self._game.start, each is Seat.FIRST) for each in seat]
        onward: dict[_Turn, dict[Any, float]] = {turn: {} for turn in turns}
        for turn in turns:
            position, own = turn
            if graph.edges(graph.node_of(position)):
                onward[turn] = self._choices(position) if own else self._replies(position, chances)
            for reached in onward[turn]:
                if (reached, not own) not in onward:
                    onward[reached, not own] = {}
                    turns.append((reached, not own))
            if len(turns) > _MOST_POSITIONS:
                raise InputError(f"That takes over the limit of {_MOST_POSITIONS:,} positions.")
        risk: dict[_Turn, float] = {}
        beatable: dict[_Turn, bool] = {}
        for turn in sorted(turns, key=lambda turn: graph.values.height[graph.node_of(turn[0])]):
            (position, own), steps = turn, onward[turn].items()
            node = graph.node_of(position)
            beaten = graph.outcome[node] == (Outcome.LOSS if own else Outcome.WIN)
            lost = not steps and bool(graph.edges(node) or beaten)
            risk[turn] = float(lost) + sum(share * risk[each, not own] for each, share in steps)
            beatable[turn] = lost or any(beatable[each, not own] for each, _ in steps)
        return risk, beatable

    def _next_positions(self, position: Any) -> list[Any]:
        return [self._game.after(position, move) for move in self._game.moves(position)]

    def _replies(self, position: Any, chances: list[float]) -> dict[Any, float]:
        """Return the opponent's chance of each next position. Moves with one counter split it."""
        graph = self._graph
        nodes = {reached: graph.node_of(reached) for reached in self._next_positions(position)}
        by_node = {graph.target[e]: chances[e] for e in graph.edges(graph.node_of(position))}
        alike = list(nodes.values())
        return {reached: by_node[node] / alike.count(node) for reached, node in nodes.items()}

    def _choices(self, position: Any) -> dict[Any, float]:
        """Return the player's chance of going to each position. It is empty for a resignation."""
        if position not in self._answers:
            answer = self._player(position)
            weights = list(answer.items()) if isinstance(answer, Mapping) else [(answer, 1)]
            if not all(isinstance(w, Real) and isfinite(w) and not w < 0 for _, w in weights):
                raise InputError(f"At {shown(position)}, a weight is not a number from 0 up.")
            chosen = [(move, float(w)) for move, w in weights if move is not None and w]
            shares, total = dict[Any, float](), sum(weight for _, weight in chosen)
            for move, weight in chosen:
                move = legal(self._game, position, move, "the player")
                reached = self._game.after(position, move)
                shares[reached] = shares.get(reached, 0) + weight / total
            self._answers[position] = shares
        return self._answers[position]

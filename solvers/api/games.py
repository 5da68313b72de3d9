"""Games, and what the exact solver knows of them."""

from functools import lru_cache
from typing import Any, NamedTuple

from solvers.arguments import whole_number
from solvers.errors import InputError
from solvers.exact import Graph, unfold
from solvers.games import AnyGame, Game, Outcome, read_game
from solvers.games.faults import shown


def make_game(game_id: str, seed: int = 0) -> AnyGame:
    """The rules of the game with this ID."""
    return read_game(str(game_id), whole_number(seed, "seed"))


def value(game: str | AnyGame, position: Any) -> Outcome:
    """For the side to move, with best play. A puzzle is a win if its goal can be reached."""
    graph = _remembered(_Key(game))
    node = node_at(graph, position)
    if graph.is_puzzle:
        return Outcome.LOSS if graph.routes.distance(node) is None else Outcome.WIN
    return Outcome(graph.values.value[node])


def best_moves(game: str | AnyGame, position: Any) -> list[Any]:
    """Those that keep the `value`, which in a lost position is all of them. In a puzzle, those
    that start a shortest route."""
    graph = _remembered(_Key(game))
    edges = graph.edges(node_at(graph, position))
    best = graph.worth[edges] > 0 if graph.is_puzzle else graph.values.best[edges]
    good, rules = set(graph.target[edges][best].tolist()), graph.game
    return [
        move
        for move in (rules.moves(position) if edges else ())
        if graph.node_of(rules.after(position, move)) in good and not rules.peril(position, move)
    ]


def graph_of(game: str | AnyGame, seed: int = 0) -> Graph:
    if isinstance(game, type) and issubclass(game, Game):
        raise InputError(f"Give the game, as {game.__name__}(), and not its class.")
    return unfold(game if isinstance(game, Game) else make_game(game, seed))


def node_at(graph: Graph, position: Any) -> int:
    try:
        hash(position)
        node = graph.node_of(position)
        graph.moves_on_board(position)
    except Exception as error:  # Rules may do anything with what is not a position of theirs.
        raise InputError(
            f"{shown(position)} is not a position that {graph.game.title} can reach. "
            f"It starts at {shown(graph.game.start)}."
        ) from error
    return node


class _Key(NamedTuple):
    """An ID, or one very game, whatever its class thinks of equality."""

    game: str | AnyGame

    def __hash__(self) -> int:
        return hash(self.game) if isinstance(self.game, str) else id(self.game)


@lru_cache(maxsize=8)
def _remembered(key: _Key) -> Graph:
    """A player asks at every move."""
    return graph_of(key.game)

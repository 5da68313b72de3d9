"""Games, and what the exact solver knows of them."""

from functools import lru_cache
from typing import Any, NamedTuple

from solvers.arguments import whole_number
from solvers.errors import InputError
from solvers.exact import Graph, unfold
from solvers.games import AnyGame, Game, Outcome, read_game
from solvers.games.faults import shown


def make_game(game_id: str, seed: int = 0) -> AnyGame:
    """Return the rules of the game with this ID."""
    return read_game(str(game_id), whole_number(seed, "seed"))


def value(game: str | AnyGame, position: Any) -> Outcome:
    """Return the outcome for the side to move, with best play. A solvable puzzle is a win."""
    graph = _cached_graph(_Key(game))
    node = graph.node_of(position_in(graph, position))
    if graph.is_puzzle:
        return Outcome.LOSS if graph.routes.distance(node) is None else Outcome.WIN
    return Outcome(graph.values.value[node])


def best_moves(game: str | AnyGame, position: Any) -> list[Any]:
    """List the moves that keep the `value`, or in a puzzle those that start a shortest route.

    In a lost position of a two-player game, that is every move.
    """
    graph = _cached_graph(_Key(game))
    position = position_in(graph, position)
    edges = graph.edges(graph.node_of(position))
    good, rules = set(graph.target[edges][graph.best[edges]].tolist()), graph.game
    return [
        move
        for move in (rules.moves(position) if edges else ())
        if graph.node_of(rules.after(position, move)) in good and not rules.peril(position, move)
    ]


def graph_of(game: str | AnyGame, seed: int = 0) -> Graph:
    if isinstance(game, type) and issubclass(game, Game):
        raise InputError(f"Give the game, as {game.__name__}(), and not its class.")
    return unfold(game if isinstance(game, Game) else make_game(game, seed))


def position_in(graph: Graph, given: Any) -> Any:
    """Return a position that is given as itself or as its text, if the game can reach it."""
    if _is_reached(graph, given):
        return given
    if isinstance(given, str) and _is_reached(graph, position := graph.game.parse(given)):
        return position
    raise InputError(
        f"{shown(given)} is not a position that {graph.game.title} can reach. "
        f"It starts at {shown(graph.game.start)}."
    )


def _is_reached(graph: Graph, position: Any) -> bool:
    try:
        hash(position)
        graph.moves_on_board(position)
    except Exception:  # Rules may do anything with what is not a position of theirs.
        return False
    return True


class _Key(NamedTuple):
    """A cache key: a game's ID, or a game object, which is hashed by its identity."""

    game: str | AnyGame

    def __hash__(self) -> int:
        return hash(self.game) if isinstance(self.game, str) else id(self.game)


@lru_cache(maxsize=8)
def _cached_graph(key: _Key) -> Graph:
    """Return the game's graph. It is cached, since a player may ask at every move."""
    return graph_of(key.game)

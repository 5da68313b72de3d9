"""Loading and describing a game, for a list of games."""

from typing import NamedTuple

from solvers.english import counted
from solvers.errors import AngelaError
from solvers.exact import Graph
from solvers.games import AnyGame, Puzzle, Seat
from solvers.games.catalogue import Listing, make


class Found(NamedTuple):
    """A listing, with its game at the usual options or else what is wrong with it."""

    listing: Listing
    game: AnyGame | None = None
    problem: str = ""

    @property
    def kind(self) -> str | None:
        return None if self.game is None else "puzzle" if isinstance(self.game, Puzzle) else "game"


def look_at(listing: Listing) -> Found:
    """Load a listing's game, catching any mistake in it."""
    try:
        return Found(listing, make(listing.load(), listing.name))
    except AngelaError as error:
        return Found(listing, problem=str(error))


def size_of(graph: Graph) -> str:
    seat = graph.favoured_seat
    boxes, counters = len(graph.boxes(seat)), int(graph.kinds(seat).sum())
    return f"{counted(boxes, 'box')} and {counted(counters, 'counter')}"


def best_play(graph: Graph) -> str:
    if not graph.is_puzzle:
        winners = [seat for seat in Seat.BOTH if graph.is_lost(seat.other)]
        return f"With best play, {f'the {winners[0]} player wins' if winners else 'it is a draw'}."
    if (fewest := graph.routes.distance()) is None:
        return "It is impossible: no route reaches an ending that is Outcome.WIN."
    routes = counted(graph.routes.count, "route")
    return f"It takes {counted(fewest, graph.game.step)}, by {routes}."

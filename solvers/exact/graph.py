"""A game as flat arrays of nodes and edges.

A node is a position up to symmetry, and node 0 is the start. An edge is one of the different moves,
and so also a kind of counter.
"""

import zlib
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.exact.edges import Edges, Indices
from solvers.exact.routes import Routes
from solvers.exact.values import Values
from solvers.games import AnyGame, Puzzle, Seat


@dataclass(frozen=True, eq=False, repr=False)
class Graph:
    game: AnyGame
    positions: list[Any]
    nodes: dict[Hashable, int]
    first: Indices
    """A node's edges run from `first[node]` up to `first[node + 1]`."""
    depth: Indices
    """The fewest moves from the start."""
    seats: NDArray[np.int8]
    """The seats that have a box at each node."""
    outcome: NDArray[np.int8]
    """At a node with no edges, the result for the side to move."""
    moves: list[Any]
    target: Indices
    fatal: NDArray[np.bool_]

    @property
    def is_puzzle(self) -> bool:
        return isinstance(self.game, Puzzle)

    @property
    def game_noun(self) -> str:
        """What one play from start to end is called."""
        return "attempt" if self.is_puzzle else "game"

    @cached_property
    def source(self) -> Indices:
        return np.repeat(np.arange(len(self.positions), dtype=np.int32), np.diff(self.first))

    @property
    def _edges(self) -> Edges:
        return Edges(self.first, self.source, self.target, self.fatal, self.outcome)

    @cached_property
    def values(self) -> Values:
        return Values(self._edges)

    @cached_property
    def routes(self) -> Routes:
        return Routes(self._edges)

    @property
    def worth(self) -> NDArray[np.int8]:
        """For each edge: 1 if it wins, 0 if it draws, -1 if it loses.

        In a puzzle: 1 on a shortest way to the goal, 0 on a longer one, -1 on none.
        """
        return self.routes.worth if self.is_puzzle else self.values.worth

    @cached_property
    def best(self) -> NDArray[np.bool_]:
        """For each edge, whether no move is better. In a puzzle, it must be on a shortest way."""
        return self.worth > 0 if self.is_puzzle else self.values.best

    @cached_property
    def favoured_seat(self) -> Seat:
        """The first seat, unless best play beats it."""
        return Seat.SECOND if self.is_lost(Seat.FIRST) else Seat.FIRST

    @cached_property
    def fingerprint(self) -> int:
        """A checksum of how the edges are numbered, on which saved machines depend."""
        return zlib.crc32(np.concatenate([self.first, self.target]).astype("<i4").tobytes())

    @cached_property
    def signature(self) -> int:
        """A checksum of all that she learns from: the edges, endings, fatal moves and seats."""
        rest = b"".join(part.tobytes() for part in (self.outcome, self.fatal, self.seats))
        return zlib.crc32(rest + bytes([self.is_puzzle]), self.fingerprint)

    def is_lost(self, seat: Seat) -> bool:
        """Say whether best play by the other side beats whoever sits here."""
        if self.is_puzzle or seat is Seat.BOTH:
            return False
        return bool(self.values.value[0] == (-1 if seat is Seat.FIRST else 1))

    def edges(self, node: int) -> range:
        return range(self.first[node], self.first[node + 1])

    def kind(self, edge: int) -> int:
        """Return the counter's place in its box, counted from 0."""
        return edge - int(self.first[self.source[edge]])

    def boxes(self, seat: Seat) -> Indices:
        """Return the seat's boxes, in the order in which a game can meet them."""
        if seat not in self._boxes:
            boxes = np.flatnonzero(self.seats & int(seat)).astype(np.int32)
            if (self.seats[boxes] == int(Seat.BOTH)).any():  # Such a box belongs to no one turn.
                boxes = boxes[np.argsort(-self.values.height[boxes], kind="stable")]
            self._boxes[seat] = boxes
        return self._boxes[seat].copy()

    def kinds(self, seat: Seat) -> NDArray[np.bool_]:
        """Return a mask of the edges that are counters in the seat's boxes."""
        return (self._counter_seats & int(seat)).astype(np.bool_)

    @cached_property
    def most_discards(self) -> dict[Seat, int]:
        """For each seat, how many counters training can cost her. In a puzzle, any may go."""
        may_go = True if self.is_puzzle else self.worth < 0
        seats = Seat.FIRST, Seat.SECOND, Seat.BOTH
        return {seat: int((self.kinds(seat) & may_go).sum()) for seat in seats}

    @cached_property
    def _boxes(self) -> dict[Seat, Indices]:
        return {}

    @cached_property
    def _counter_seats(self) -> NDArray[np.int8]:
        return self.seats[self.source]

    def node_of(self, position: Any) -> int:
        return self.nodes[self.game.canonical(position)]

    def edge_of(self, position: Any, move: Any) -> int:
        """Return the edge that stands for a move on the real board."""
        reached = self.node_of(self.game.after(position, move))
        return next(e for e in self.edges(self.node_of(position)) if self.target[e] == reached)

    def move_of(self, position: Any, edge: int) -> Any:
        """Return the move on the real board that an edge stands for."""
        game, wanted = self.game, self.positions[self.target[edge]]
        moves = game.moves(position)
        return next(move for move in moves if game.canonical(game.after(position, move)) == wanted)

    def moves_on_board(self, position: Any) -> dict[int, Any]:
        """Return `move_of` for every edge of the position's box, in one pass."""
        game, edges = self.game, self.edges(self.node_of(position))
        if not edges:
            return {}
        moves = reversed(list(game.moves(position)))  # So that the first of equal moves is kept.
        by_node = {self.node_of(game.after(position, move)): move for move in moves}
        return {edge: by_node[self.target[edge]] for edge in edges}

    def box_name(self, node: int) -> str:
        """Return the box's caption or, if it has none, its number among its seat's boxes."""
        return self.game.caption(self.positions[node]) or str(self._box_numbers[node])

    def counter_name(self, edge: int) -> str:
        return self.game.counter_name(self.positions[self.source[edge]], self.moves[edge])

    @cached_property
    def _box_numbers(self) -> NDArray[np.int64]:
        by_seat = [np.cumsum(self.seats == int(seat)) for seat in Seat.BOTH]
        return np.where(self.seats == int(Seat.FIRST), *by_seat)

    def text(self, node: int) -> str:
        return self.game.text(self.positions[node])

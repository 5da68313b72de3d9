"""What happened in one game. Narration, rewinding and saving all read these."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from solvers.errors import InputError
from solvers.exact import Graph
from solvers.games import Outcome, Seat
from solvers.matchbox.machine import Machine


@dataclass(frozen=True)
class GameRecord:
    start: int
    she_opens: bool
    edges: tuple[int, ...]
    result: Outcome
    """The result for her."""
    moves: tuple[Any, ...] = ()
    """The real moves, if they are known. An edge stands for every move like it."""

    @classmethod
    def of(
        cls,
        graph: Graph,
        she_opens: bool,
        edges: Sequence[int],
        moves: Sequence[Any] = (),
        start: int = 0,
    ) -> "GameRecord":
        """Record a game against a person. If it stops short she resigned, since people never do."""
        record = cls(start, she_opens, tuple(edges), Outcome.LOSS, tuple(moves))
        if record.resigned(graph) or graph.fatal[list(edges[-1:])].any():
            return record
        outcome = int(graph.outcome[record.end(graph)])
        hers = graph.is_puzzle or record.ends_on_her_turn
        return replace(record, result=Outcome(outcome if hers else -outcome))

    @property
    def seat(self) -> Seat:
        """Her seat, in a game from the usual start."""
        return Seat.FIRST if self.she_opens else Seat.SECOND

    @property
    def ends_on_her_turn(self) -> bool:
        return self.she_opens == (len(self.edges) % 2 == 0)

    def end(self, graph: Graph) -> int:
        return int(graph.target[self.edges[-1]]) if self.edges else self.start

    def resigned(self, graph: Graph) -> bool:
        """Say whether the game stopped at an empty box, with moves still to be made."""
        return bool(graph.edges(self.end(graph)))

    def is_over(self, machine: Machine) -> bool:
        graph = machine.graph
        end, edges = self.end(graph), list(self.edges)
        if graph.is_puzzle:
            repeated = end in graph.source[edges]
            return bool(repeated or graph.fatal[edges].any() or not machine.totals[end])
        return not graph.edges(end) or (self.ends_on_her_turn and not machine.totals[end])

    def checked(self, machine: Machine) -> "GameRecord":
        """Return this record, or refuse it unless it is a whole game that she could play now."""
        graph = machine.graph
        for edge in self.her_draws(graph):
            if not machine.counters[edge]:
                raise InputError(f"Box {graph.text(graph.source[edge])} had no such counter left.")
        if not self.is_over(machine):
            raise InputError(f"The game is not over at {graph.text(self.end(graph))}.")
        if graph.is_puzzle and (
            machine.tally.wins or GameRecord.of(graph, True, self.edges[:-1]).is_over(machine)
        ):
            raise InputError("The attempt goes on after its end.")
        return self

    def her_draws(self, graph: Graph) -> list[int]:
        """Return the edges for which she drew a counter from a box."""
        her_first = 0 if self.she_opens else 1
        hers = self.edges if graph.is_puzzle else self.edges[her_first::2]
        return [edge for edge in hers if graph.seats[graph.source[edge]]]

    def texts(self, graph: Graph) -> list[str]:
        """Write the game's positions as their boxes have them."""
        return [graph.text(node) for node in (self.start, *graph.target[list(self.edges)])]

    def on_board(self, graph: Graph, start: Any = None) -> tuple[list[Any], list[Any]]:
        """Return the game's positions and moves on one board that is never sorted or turned."""
        if start is None:
            start = graph.positions[self.start] if self.start else graph.game.start
        positions, moves = [start], []
        for index, edge in enumerate(self.edges):
            moves.append(self.moves[index] if self.moves else graph.move_of(positions[-1], edge))
            positions.append(graph.game.after(positions[-1], moves[-1]))
        return positions, moves

"""Exact facts about a machine, worked out from the game's graph."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.exact import Graph
from solvers.exact.edges import Indices
from solvers.games import Outcome, Seat
from solvers.matchbox.machine import Machine
from solvers.matchbox.opponents import Opponent

_chances = lru_cache(maxsize=1)(Opponent.chances)


@dataclass(frozen=True)
class Verdict:
    """What is provably true of her now. The fields' names are written in saved files."""

    unbeatable: bool = False
    clean: bool = False
    gave_up: bool = False
    stalled: bool = False
    solved: bool = False
    impossible: bool = False


class Chances(NamedTuple):
    """Her chance of losing in each seat."""

    first: float
    second: float

    def of(self, seat: Seat) -> float:
        if seat is Seat.BOTH:
            return (self.first + self.second) / 2
        return self.first if seat is Seat.FIRST else self.second


def losing_counters(machine: Machine, seat: Seat) -> NDArray[np.intp]:
    """Return the kinds of losing counter that are still in the seat's boxes."""
    graph = machine.graph
    return np.flatnonzero((machine.counters > 0) & (graph.worth < 0) & graph.kinds(seat))


def chances_of_losing(machine: Machine, opponent: Opponent = Opponent.PERFECT) -> Chances:
    """Work out her exact chances of losing her next game from the usual start."""
    graph = machine.graph
    draws = machine.counters / np.maximum(machine.totals, 1)[graph.source]
    replies = draws if opponent == Opponent.SELF else _chances(opponent, graph)
    resigns = machine.totals == 0
    # For each position, the chance that she loses if it is her turn, and if it is not.
    hers = (graph.outcome == Outcome.LOSS).astype(float)
    theirs = (graph.outcome == Outcome.WIN).astype(float)
    for nodes, edges, targets, starts in graph.values.layers:
        hers[nodes] = np.add.reduceat(draws[edges] * theirs[targets], starts) + resigns[nodes]
        theirs[nodes] = np.add.reduceat(replies[edges] * hers[targets], starts)
    return Chances(min(float(hers[0]), 1), min(float(theirs[0]), 1))


def judged_seats(graph: Graph, seat: Seat) -> Seat:
    """Return the seats in which she is judged. If she takes both, a lost one is left out."""
    if seat is Seat.BOTH and graph.is_lost(graph.favoured_seat.other):
        return graph.favoured_seat
    return seat


def openings(graph: Graph, seats: Seat) -> Indices:
    """Return the boxes that she can meet on her first turn."""
    nodes = [0] if Seat.FIRST in seats else []
    if Seat.SECOND in seats:
        nodes += graph.target[graph.edges(0)].tolist()
    return np.array([node for node in nodes if graph.seats[node]], np.int32)

"""Where a machine's counters lead: to which boxes, and to which defeats."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from solvers.games import Outcome, Seat
from solvers.matchbox.audit import judged_seats, losing_counters
from solvers.matchbox.goals import Goal, train_until
from solvers.matchbox.life import MOST_GAMES, Life
from solvers.matchbox.machine import Machine
from solvers.matchbox.opponents import Opponent
from solvers.matchbox.training import Training


def trained_clean(
    machine: Machine, seat: Seat, seed: int, progress: Callable[[float], None]
) -> Machine:
    """Return a copy of her, trained from every box until the seat has no losing counter left."""
    training = Training(seat, seed, Opponent.PERFECT, anywhere=True)
    copy = Life(machine.copy(), training, rewindable=False)
    train_until(copy, Goal(until="clean", most_games=MOST_GAMES), progress)
    return copy.machine


def counters_by_destination(machine: Machine) -> dict[int, list[int]]:
    """Group her counters by the position that each leads to, from the endings backwards."""
    graph = machine.graph
    ways: dict[int, list[int]] = {}
    for edge in machine.counters.nonzero()[0].tolist():
        ways.setdefault(int(graph.target[edge]), []).append(edge)
    return dict(sorted(ways.items(), key=lambda way: graph.values.height[way[0]]))


def boxes_in_use(life: Life) -> list[int]:
    """Return the boxes that her counters can still lead her to, whatever the other side does."""
    graph, counters = life.graph, life.machine.counters
    if route := life.route():
        return [int(graph.source[edge]) for edge in route.edges]
    seats = judged_seats(graph, life.training.seat)
    waiting = [(0, seat is Seat.FIRST) for seat in seats]
    met = set(waiting)
    for node, her_turn in waiting:
        for edge in graph.edges(node):
            turn = int(graph.target[edge]), not her_turn
            if turn not in met and (counters[edge] or not her_turn):
                met.add(turn)
                waiting.append(turn)
    return [box for box in graph.boxes(seats).tolist() if (box, True) in met]


def boxes_that_settle_for_a_tie(life: Life) -> list[int]:
    """Return the boxes in use from which she could win, but in which she keeps a tying counter."""
    graph = life.graph
    settles = (life.machine.counters > 0) & (graph.worth == 0) & ~graph.values.best
    boxes = set(graph.source[settles].tolist())
    return [box for box in boxes_in_use(life) if box in boxes]


def first_replies(life: Life) -> list[int]:
    """Return the boxes in which she answers the other side's first move."""
    graph = life.graph
    return [box for box in boxes_in_use(life) if graph.depth[box] in (1, 2)]


def reachable_losing_counters(life: Life) -> int:
    """Count the losing counters in the boxes that she still uses. With none, she is unbeatable."""
    boxes = life.graph.source[losing_counters(life.machine, life.training.seat)]
    return int(np.isin(boxes, boxes_in_use(life)).sum())


class Lure(NamedTuple):
    """A move for her opponent, and the box with a losing counter towards which it steers her."""

    edge: int
    box: int


def best_lure(machine: Machine, node: int) -> Lure | None:
    """Find the opponent's move that is likeliest to end in her defeat, if any can.

    Call it in a position from which the opponent cannot force a win.
    """
    graph = machine.graph
    draws = machine.counters / np.maximum(machine.totals, 1)[graph.source]
    # For each position, her chance of losing if it is her turn, and if it is not.
    hers = (graph.outcome == Outcome.LOSS).astype(float)
    theirs = (graph.outcome == Outcome.WIN).astype(float)
    for nodes, edges, targets, starts in graph.values.layers:
        resigns = machine.totals[nodes] == 0
        hers[nodes] = np.add.reduceat(draws[edges] * theirs[targets], starts) + resigns
        theirs[nodes] = np.maximum.reduceat(hers[targets], starts)
    if not theirs[node]:
        return None

    def luring_edge(at: int) -> int:
        return max(graph.edges(at), key=lambda edge: hers[graph.target[edge]])

    first = luring_edge(node)
    box = int(graph.target[first])
    while (held := [edge for edge in graph.edges(box) if machine.counters[edge]]) and (
        graph.worth[held].min() >= 0
    ):
        reply = max(held, key=lambda edge: theirs[graph.target[edge]])
        box = int(graph.target[luring_edge(graph.target[reply])])
    return Lure(first, box)

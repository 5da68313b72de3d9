"""Checks that a game can be played as its graph says: it ends, turns alternate, and boxes fit."""

from graphlib import CycleError, TopologicalSorter
from typing import Any

from solvers.exact.graph import Graph
from solvers.games import Seat
from solvers.games.checked_rules import CheckedRules
from solvers.games.faults import fault, shown

_ALTERNATE = (
    "Turns must alternate, starting with Seat.FIRST. Write an extra turn as part of the move that "
    "earns it"
)


def check_no_repeats(graph: Graph) -> None:
    """Refuse a game for two in which a position can come twice."""
    if graph.is_puzzle:
        return
    targets = graph.target.tolist()
    onward = {
        node: [targets[edge] for edge in graph.edges(node)] for node in range(len(graph.positions))
    }
    try:
        TopologicalSorter(onward).prepare()
    except CycleError as error:
        circle = [graph.positions[node] for node in reversed(error.args[1])]
        path = " → ".join(map(shown, circle[:8])) + (" → …" if len(circle) > 8 else "")
        words = (
            f"play can come round again ({path}). A game for two must never repeat a position; "
            "a Puzzle may"
        )
        raise fault(graph.game, "after", words, circle[0]) from None


def check_turns(graph: Graph) -> None:
    """Refuse a game whose `seats` leave out the player who really has the move."""
    waiting = [(0, Seat.FIRST)]
    met = set(waiting)
    for node, mover in waiting:
        edges, seats = graph.edges(node), Seat(int(graph.seats[node]))
        needs_no_box = not edges or (len(edges) == 1 and not seats and not graph.is_puzzle)
        if mover not in seats and not needs_no_box:
            words = f"it is the {mover} player's turn, but seats() returns Seat.{seats.name}"
            raise fault(graph.game, "seats", f"{words}. {_ALTERNATE}", graph.positions[node])
        follower = mover if graph.is_puzzle else mover.other
        turns = {(target, follower) for target in graph.target[edges].tolist()} - met
        met |= turns
        waiting += sorted(turns)


def check_matches_canonical(graph: Graph, rules: CheckedRules, position: Any) -> None:
    """Refuse a position that does not end, or move on, just as its box does."""
    node = graph.nodes[rules.canonical(position)]
    box, edges = graph.positions[node], graph.edges(node)
    ending, box_ending = rules.ending(position), rules.ending(box)
    moves = () if ending else rules.moves(position)
    leads_to = {
        (rules.canonical(rules.after(position, move)), bool(rules.peril(position, move)))
        for move in moves
    }
    counters = {(graph.positions[graph.target[edge]], bool(graph.fatal[edge])) for edge in edges}
    if (ending and ending.outcome) != (box_ending and box_ending.outcome):
        difference = "the game does not end the same way there"
    elif leads_to == counters:
        return
    elif position == box:
        words = "two moves reach the same position, but peril() calls only one of them fatal"
        raise fault(graph.game, "peril", words, position)
    else:
        odd_one = min(shown(reached) for reached, _ in leads_to ^ counters)
        difference = f"their moves differ: only one of the two can go safely to {odd_one}"
    wanted = f"But {difference}. Positions may share a box only if they play exactly alike"
    raise rules.wrong("canonical", position, box, wanted)

"""Hints in three steps: whether you can win, where to look, and then the move with its reason."""

from typing import Any, NamedTuple

from angela_tui.controllers.play.narration import box
from solvers.english import capitalised, counted, listed
from solvers.exact import Graph
from solvers.exact.review import best_edge
from solvers.matchbox.education import best_lure
from solvers.matchbox.machine import Machine


class Hint(NamedTuple):
    text: str
    move: Any = None
    box: int | None = None
    """One of her boxes to mark."""


def hints(graph: Graph, position: Any) -> list[Hint]:
    node = graph.node_of(position)
    edge = best_edge(graph, node)
    if graph.is_puzzle and graph.worth[edge] < 0:
        return [
            Hint("No route reaches the goal: it is impossible. Train her, and she will prove it.")
        ]
    game, move = graph.game, graph.move_of(position, edge)
    answer = f"Try {game.doing(position, move)}: {why_best(graph, position, move)}."
    return [
        Hint(f"{_outlook(graph, node, int(graph.worth[edge]))} Press h again for where to look."),
        Hint(
            f"{game.clue(position, move) or _shortlist(graph, position, edge)} Press h again for "
            "the move."
        ),
        Hint(f"{answer} Enter does it.", move),
    ]


def teaching_hints(machine: Machine, position: Any) -> list[Hint]:
    """List the hints for her teacher: win if you can, and otherwise lure her towards a slip."""
    graph = machine.graph
    if graph.values.value[node := graph.node_of(position)] > 0:
        return hints(graph, position)
    if (lure := best_lure(machine, node)) is None:
        move = graph.move_of(position, best_edge(graph, node))
        words = "She can no longer go wrong in this game, so just finish it."
        return [Hint(f"{words} Try {graph.game.doing(position, move)}: Enter does it.", move)]
    move, holds = graph.move_of(position, lure.edge), f"{capitalised(box(graph, lure.box))}, marked"
    aim = f"{holds}, still holds a counter that loses. Steer her there, and she may draw it."
    return [
        Hint(f"{aim} Press h again for the move.", box=lure.box),
        Hint(f"{aim} Try {graph.game.doing(position, move)}: Enter does it.", move, lure.box),
    ]


def why_best(graph: Graph, position: Any, move: Any) -> str:
    """Say why a best move is good: in the game's own terms, or else by what follows it."""
    game, edge = graph.game, graph.edge_of(position, move)
    worth, reached = graph.worth[edge], int(graph.target[edge])
    if graph.is_puzzle:
        left = graph.routes.distance(reached)
        return (
            f"it leaves {counted(left, game.step)}, the fewest possible" if left else "it arrives"
        )
    if worth < 0:
        return "nothing wins, but this holds out longest"
    if own := game.reason(position, move):
        return own
    if not worth or not graph.edges(reached):
        return "it ends the game, and wins" if worth else "no reply to it can force a win"
    after = game.after(position, move)
    reply = graph.move_of(after, best_edge(graph, reached))
    then, replies = game.after(after, reply), len(list(game.moves(after)))
    fail = "the only reply loses" if replies == 1 else f"all {replies} replies lose"
    if game.ending(then):
        return fail
    answer = graph.move_of(then, best_edge(graph, graph.node_of(then)))
    return f"{fail}, for {game.doing(after, reply)} is met by {game.doing(then, answer)}"


def _outlook(graph: Graph, node: int, worth: int) -> str:
    if graph.is_puzzle:
        steps = counted(graph.routes.distance(node) or 0, graph.game.step)
        return f"It can be done from here, in {steps}."
    return {
        1: "You can win from here, whatever she does.",
        0: "You cannot force a win, but you can get a tie.",
        -1: "You cannot win from here unless she goes wrong, so make it hard for her.",
    }[worth]


def _shortlist(graph: Graph, position: Any, edge: int) -> str:
    """Offer the right move and the worst one, in the order of their box."""
    moves = graph.moves_on_board(position)
    pair = sorted({edge, min(moves, key=lambda each: (each == edge, graph.worth[each]))})
    names = listed((graph.game.describe(position, moves[each]) for each in pair), "or")
    return f"It is one of these: {names}." if len(pair) > 1 else "You have only one move."

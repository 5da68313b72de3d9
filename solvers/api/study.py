"""From a game to a rule: find one, or put one of your own to the test."""

from collections.abc import Callable
from typing import Any

from solvers.api.games import graph_of
from solvers.errors import InputError
from solvers.games import AnyGame
from solvers.games.faults import shown
from solvers.study.finder import rule_for
from solvers.study.findings import refuse_puzzle
from solvers.study.numbers import smallest_first
from solvers.study.rule import Rule


def find_rule(game: str | AnyGame) -> Rule | None:
    """Find the shortest rule that picks out her empty boxes, or return None if none is short.

    Once she is clean, those are exactly the lost positions, so no machine need be trained.
    """
    refuse_puzzle(graph := graph_of(game))
    return rule_for(graph, graph.values.value < 0)


def check_rule(game: str | AnyGame, is_lost: Callable[[Any], object] | Rule) -> list[Any]:
    """List the positions about which the function is wrong, smallest first. Endings are left out.

    It is asked once for each box, about the position as that box has it.
    """
    refuse_puzzle(graph := graph_of(game))
    judge = is_lost.is_lost if isinstance(is_lost, Rule) else is_lost
    if not callable(judge):
        raise InputError(
            f"A rule is a function from position to True or False, not {shown(judge)}."
        )
    wrong = (
        node
        for node, position in enumerate(graph.positions)
        if graph.edges(node) and bool(judge(position)) != (graph.values.value[node] < 0)
    )
    return [graph.positions[node] for node in smallest_first(graph, wrong)]

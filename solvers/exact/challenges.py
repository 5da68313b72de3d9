"""Positions that can be won, but only with care, in a run that grows harder."""

from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

import numpy as np

from solvers.errors import InputError
from solvers.exact.graph import Graph
from solvers.exact.review import share_of_slips
from solvers.exact.unfolding import unfold
from solvers.games import AnyGame, read_game
from solvers.games.rungs import rung_of

_LEVELS = 8


class Challenge(NamedTuple):
    graph: Graph
    position: Any


def challenge(game: AnyGame, level: int, dice: Random) -> Challenge:
    """Pick a position to be won at this level. Level 0 is the easiest."""
    game_id, position = rung_of(game, level, dice)
    graph = unfold(game if game_id == game.id else read_game(game_id))
    if position is None:
        nodes, level = _by_hardness(graph), min(level, _LEVELS - 1)
        first, last = (len(nodes) * share // _LEVELS for share in (level, level + 1))
        position = graph.positions[dice.choice(nodes[first : max(last, first + 1)])]
    return Challenge(graph, position)


@lru_cache(maxsize=1)
def has_win_to_find(graph: Graph) -> bool:
    """Say whether the game has a won position in which some move throws the win away."""
    return bool(((graph.values.value[graph.source] > 0) & ~graph.values.best).any())


def _by_hardness(graph: Graph) -> list[int]:
    """List the won nodes at which a move can throw the win away, easiest first."""
    values = graph.values
    slips = np.bincount(graph.source, ~values.best, len(graph.positions))
    nodes = np.flatnonzero((values.value > 0) & (slips > 0)).tolist()
    if not nodes:
        raise InputError(
            f"{graph.game.title} has no win to find: no move in it can throw one away."
        )
    # Most wins are one move away, and would fill the run.
    nodes = [node for node in nodes if values.length[node] > 1] or nodes
    return sorted(nodes, key=lambda node: (values.length[node], share_of_slips(graph, node)))

"""Builds a game's graph from its rules, breadth first."""

from collections.abc import Hashable
from typing import Any

import numpy as np

from solvers.errors import InputError
from solvers.exact import checks
from solvers.exact.graph import Graph
from solvers.games import AnyGame, Game, Seat
from solvers.games.checked_rules import ENDLESS, CheckedRules
from solvers.games.faults import fault, is_built_in, time_limit
from solvers.games.loading import is_loaded
from solvers.games.positions import Rules, in_fixed_order
from solvers.limits import LIMITS

MOST_BOXES, MOST_KINDS = LIMITS.boxes, LIMITS.kinds


def unfold(game: AnyGame) -> Graph:
    """Walk a game's boxes and make its graph. Someone's own game is checked on the way.

    A game is refused as soon as it is seen to be past the limits.
    """
    if is_built_in(game):
        return unfold_unchecked(game)
    return unfold_checked(game, is_shown=is_loaded(type(game)))


def unfold_unchecked(game: AnyGame) -> Graph:
    return _Unfolding(game, game).graph()


def unfold_checked(game: AnyGame, is_shown: bool) -> Graph:
    """Unfold a game and check it. One that is not shown, such as a notebook's, is checked less."""
    with time_limit(checks.RULE_SECONDS):
        rules = CheckedRules(game, strict=is_shown)
        graph = _Unfolding(game, rules).graph()
    checks.check_graph(graph, rules, is_shown)
    return graph


class _Unfolding:
    def __init__(self, game: AnyGame, rules: Rules) -> None:
        self.game, self.rules = game, rules
        # Saved machines depend on the order of the counters, and moves that come out of a set
        # change theirs from run to run. A game that has its own `parse` keeps its own order.
        self.ordered = in_fixed_order if type(game).parse is Game.parse else iter
        self.positions: list[Any] = []
        self.nodes: dict[Hashable, int] = {}
        self.depth: list[int] = []
        self.seats: list[int] = []
        self.outcome: list[int] = []
        self.survived: set[int] = set()
        self.waiting: list[int] = []
        # Counted for each combination of seats, so that the limits apply to one seat's machine.
        self.boxes = [0] * (Seat.BOTH + 1)
        self.kinds = [0] * (Seat.BOTH + 1)

    def graph(self) -> Graph:
        self._arrive(self._node(self.rules.canonical(self.rules.start)), depth=0)
        # A position may be met fatally first and safely later, so not in order of its number.
        edges = {node: self._expand(node) for node in self.waiting}
        in_order = [edges.get(node, ([], [], [])) for node in range(len(self.positions))]
        moves, target, fatal = (
            [item for lists in in_order for item in lists[column]] for column in range(3)
        )
        return Graph(
            self.game,
            self.positions,
            self.nodes,
            first=np.cumsum([0, *(len(lists[0]) for lists in in_order)], dtype=np.int32),
            depth=np.array(self.depth, np.int32),
            seats=np.array(self.seats, np.int8),
            outcome=np.array(self.outcome, np.int8),
            moves=moves,
            target=np.array(target, np.int32),
            fatal=np.array(fatal, np.bool_),
        )

    def _expand(self, node: int) -> tuple[list[Any], list[int], list[bool]]:
        """Return the node's different moves, their targets, and whether each is fatal."""
        rules, position = self.rules, self.positions[node]
        different: dict[Any, Any] = {}
        for move in self.ordered(rules.moves(position)):
            different.setdefault(rules.canonical(rules.after(position, move)), move)
        self._count(self.kinds, node, len(different), MOST_KINDS, "kinds of counter")
        targets, fatal = [], []
        for reached, move in different.items():
            targets.append(target := self.nodes.get(reached) or self._node(reached))
            fatal.append(dies := bool(rules.peril(position, move)))
            if not dies and target not in self.survived:
                self._arrive(target, self.depth[node] + 1)
        return list(different.values()), targets, fatal

    def _node(self, position: Hashable) -> int:
        node = self.nodes.setdefault(position, len(self.positions))
        if node == len(self.positions):
            self.positions.append(position)
            for column in (self.depth, self.seats, self.outcome):
                column.append(0)
        return node

    def _arrive(self, node: int, depth: int) -> None:
        """Note that a node was reached alive, and queue it unless the game ends there."""
        self.survived.add(node)
        self.depth[node] = depth
        if ending := self.rules.ending(self.positions[node]):
            self.outcome[node] = ending.outcome
        else:
            self.seats[node] = int(self.rules.seats(self.positions[node]))
            self._count(self.boxes, node, 1, MOST_BOXES, "boxes")
            self.waiting.append(node)

    def _count(self, counts: list[int], node: int, more: int, most: int, what: str) -> None:
        """Add to the count of boxes or of kinds, and refuse the game if it passes the limit."""
        counts[self.seats[node]] += more
        _, first, second, both = counts
        if max(first, second) + both <= most:
            return
        limit = f"the limit of {most:,} {what}"
        if is_built_in(self.game):
            raise InputError(f"{self.game.title} needs more than {limit}. Try a smaller game.")
        words = f"the game passes {limit}. {ENDLESS}"
        raise fault(self.game, "after", words, self.positions[node])

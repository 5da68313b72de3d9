"""Trying someone's game at every position, so that a mistake shows before play and not during it.

`CheckedRules` checks single answers while the game unfolds. These checks need the whole graph.
"""

from itertools import islice

from solvers.exact.checks.attributes import check_attributes, check_start
from solvers.exact.checks.play import check_matches_canonical, check_no_repeats, check_turns
from solvers.exact.checks.showing import check_can_be_shown, check_reads_back
from solvers.exact.graph import Graph
from solvers.games.checked_rules import CheckedRules
from solvers.games.faults import time_limit
from solvers.games.positions import reachable

RULE_SECONDS = 3
_MOST_REAL_POSITIONS = 100_000
"""Symmetry can hide millions of real positions behind a few boxes. So many of them are tried."""


def check_graph(graph: Graph, rules: CheckedRules, is_shown: bool) -> None:
    """Raise `GameError` at the first mistake. Only a game that `is_shown` needs sound words."""
    with time_limit(RULE_SECONDS):
        check_no_repeats(graph)
        check_turns(graph)
        met = dict.fromkeys(graph.positions)  # In order, so the same mistake is always told first.
        for position, survived in islice(reachable(rules), _MOST_REAL_POSITIONS):
            met[position] = None
            if survived:
                check_matches_canonical(graph, rules, position)
        if not is_shown:
            return
        check_attributes(graph.game)
        check_start(graph.game)
        for position in met:
            check_can_be_shown(graph, rules, position)
    with time_limit(10 * RULE_SECONDS):  # A game's own `parse` may search.
        check_reads_back(rules, met)

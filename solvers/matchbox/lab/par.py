"""Par: the games that a perfect player usually needs to make a fresh Angela unbeatable."""

from solvers.exact import Graph
from solvers.matchbox.lab.experiment import Lab, setups_for
from solvers.matchbox.learning_rules import DISCARD_NAME

MOST_GAMES = 500
_MACHINES = 4000


def par(graph: Graph) -> int | None:
    """Return the lab's median, or None if over one in twenty need more than `MOST_GAMES`."""
    lab = Lab(setups_for(graph, [DISCARD_NAME], ["perfect"]), _MACHINES, MOST_GAMES, seed=1)
    lab.finish(cores=1)
    (results,) = lab.results
    spread = results.spread
    return spread.median if spread and results.succeeded >= 0.95 * _MACHINES else None

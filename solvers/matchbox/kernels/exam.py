"""The lab's exam: a machine's exact chance of losing her next game to a given examiner."""

from typing import NamedTuple

from solvers.matchbox.kernels.arrays import Array, BoxArrays, Conditions
from solvers.matchbox.kernels.two_player import BOTH, FIRST, LOSS, WIN


class ExamPaper(NamedTuple):
    """What an exam needs, beyond the machine who sits it."""

    backwards: Array
    """Every node, each after all those that it leads to."""
    replies: Array
    """For each examiner and edge, the chance that the examiner makes that move."""
    hers: Array
    """Room to work in: at each node, the chance that she loses if it is her turn."""
    theirs: Array
    """The same if it is the examiner's turn."""


def chance_of_losing(
    conditions: Conditions, boxes: BoxArrays, paper: ExamPaper, examiner: int
) -> float:
    """Work back from the endings, as `audit.chances_of_losing` does for one machine at a time."""
    hers, theirs = paper.hers, paper.theirs
    for node in paper.backwards:
        first, last = conditions.first[node], conditions.first[node + 1]
        if first == last:
            outcome = conditions.outcome[node]
            hers[node], theirs[node] = outcome == LOSS, outcome == WIN
            continue
        drawn = replied = 0.0
        for edge in range(first, last):
            drawn += boxes.counters[edge] * theirs[conditions.target[edge]]
            replied += paper.replies[examiner, edge] * hers[conditions.target[edge]]
        # At an empty box she resigns.
        hers[node] = drawn / boxes.totals[node] if boxes.totals[node] else 1.0
        theirs[node] = replied
    chance: float = hers[0] if conditions.seat == FIRST else theirs[0]
    return (hers[0] + theirs[0]) / 2 if conditions.seat == BOTH else chance

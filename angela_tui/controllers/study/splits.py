"""A position made ready to be set out in columns headed 4, 2, 1, for a rule about pairs."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from angela_tui.controllers.study.wording import name_of
from solvers.exact import Graph
from solvers.study.numbers import Numbers, numbers_in
from solvers.study.rule import Rule


class Split(NamedTuple):
    name: str
    labels: Sequence[str]
    worths: Numbers
    """What each labelled row counts as: its number, or that number's remainder."""
    verdict: Literal["pairs", "exception", "no pairs", "?"]


def split_of(rule: Rule, graph: Graph, node: int) -> Split:
    assert rule.paired
    position, (start, step, divisor) = graph.positions[node], rule.paired
    numbers = numbers_in(position) or ()
    if step > 1:
        numbers = (tuple(sorted(numbers, reverse=True)) if rule.is_sorted else numbers)[start::step]
    worths = tuple(n % divisor for n in numbers) if divisor else numbers
    labels = [f"{n}→{n % divisor}" if divisor else str(n) for n in numbers]
    if rule.is_exception(position):
        return Split(name_of(graph, node), labels, worths, "exception")
    return Split(
        name_of(graph, node), labels, worths, "pairs" if rule.is_lost(position) else "no pairs"
    )

"""The search for the shortest rule that picks out exactly the lost positions. It knows no game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, islice
from math import lgamma, log
from typing import Literal

import numpy as np

from solvers.exact import Graph
from solvers.games.positions import reachable
from solvers.study.conditions import Condition, Mask, conditions_passed_by
from solvers.study.measures import LARGEST_DIVISOR, Measure, Shape, measures_for
from solvers.study.numbers import (
    Numbers,
    Rows,
    as_rows,
    has_symmetry,
    ignores_order,
    numbers_in,
    numbers_of,
    numbers_written_in,
)
from solvers.study.rule import Rule, SmallPositions

Progress = Callable[[float], None]

_LARGEST_EXCEPTION = 8
_MOST_JOINED = 300  # Only so many of the shortest conditions are tried in pairs.
_MOST_REAL_POSITIONS = 100_000
_TRUSTED_LENGTH = 9
_LENGTH_FOR_EACH_EXAMPLE = 2.2


def rule_for(graph: Graph, is_lost: Mask, progress: Progress = lambda share: None) -> Rule | None:
    """Find the shortest rule that picks out the lost nodes among those with moves, if any does."""
    if (numbers := numbers_of(graph)) is None:
        return None
    game, is_sorted = graph.game, ignores_order(graph)
    nodes = {numbers[node]: node for node in np.flatnonzero(np.diff(graph.first)).tolist()}
    if has_symmetry(graph) and not is_sorted:  # The rule must hold whichever way round they lie.
        for position, _ in islice(reachable(game), _MOST_REAL_POSITIONS):
            if graph.edges(node := graph.node_of(position)) and (real := numbers_in(position)):
                nodes[real] = node
    labels = {position: bool(is_lost[node]) for position, node in nodes.items()}
    rule = shortest_rule(labels, is_sorted, progress)
    if rule and numbers_written_in(graph.text(0)) != numbers[0]:
        return replace(rule, read=game.parse)
    return rule


def shortest_rule(
    is_lost: Mapping[Numbers, bool],
    is_sorted: bool = False,
    progress: Progress = lambda share: None,
) -> Rule | None:
    """Find the shortest rule for these labels, or None if none is much shorter than their list."""
    lost = np.array(list(is_lost.values()), np.bool_)
    if lost.all() or not lost.any():
        return None
    rows = as_rows(list(is_lost), is_sorted)
    is_ragged = len(set(map(len, is_lost))) > 1
    shape = Shape(rows.shape[1], int(rows.min()), int(rows.max()), is_sorted, is_ragged)
    longest, listed = _longest_believable(len(lost), int(lost.sum())), lost.sum()
    measures = [measure for measure in measures_for(shape) if measure.length < longest]
    columns: list[_Column] = []
    for measure in measures:
        progress(len(columns) / len(measures))
        columns.append(_Column(measure, rows))
    fitting = (
        rule
        for rule in _rules_that_fit(columns, rows, lost, shape, lambda: progress(1))
        if rule.length < longest and rule.facts < listed
    )
    best = min(fitting, key=lambda rule: rule.length, default=None)
    return best and replace(best, is_sorted=is_sorted)


def _longest_believable(positions: int, lost: int) -> float:
    """Return the length from which a rule that fits may well be a coincidence.

    A list of the lost positions has a length too: the yes-or-no questions that pick it out of all
    such lists. A rule must be shorter. Long rules are so many that they must be shorter by far,
    and two or three examples fit almost anything.
    """
    of_list = (lgamma(positions + 1) - lgamma(lost + 1) - lgamma(positions - lost + 1)) / log(2)
    by_examples = _LENGTH_FOR_EACH_EXAMPLE * min(lost, positions - lost)
    return min(of_list, (of_list + _TRUSTED_LENGTH) / 2, by_examples)


class _Column:
    """One measure's value for every position."""

    def __init__(self, measure: Measure, rows: Rows) -> None:
        self.measure = measure
        self._values, index = np.unique(measure.of(rows), return_inverse=True)
        self._index = index.astype(np.min_scalar_type(len(self._values)))

    def conditions_met_by(self, chosen: Mask) -> Iterator[tuple[Condition, Mask]]:
        """Yield conditions that every chosen position meets, each with all those that meet it."""
        values = self._values.tolist()
        theirs = self._values[self._seen_among(chosen)].tolist()
        if 0 < len(theirs) < len(values):
            for condition in conditions_passed_by(self.measure, theirs, values):
                yield condition, np.array(list(map(condition.passes, values)))[self._index]

    def separates(self, lost: Mask, won: Mask) -> bool:
        """Say whether no value belongs to both a lost position and a won one."""
        return not (self._seen_among(lost) & self._seen_among(won)).any()

    def _seen_among(self, chosen: Mask) -> Mask:
        seen = np.zeros(len(self._values), np.bool_)
        seen[self._index[chosen]] = True
        return seen


def _rules_that_fit(
    columns: Sequence[_Column], rows: Rows, lost: Mask, shape: Shape, go_on: Callable[[], None]
) -> Iterator[Rule]:
    """Yield rules of one condition, then of one with an exception, then of two conditions."""
    yield from (Rule((condition,)) for condition in _exact_conditions(columns, lost))
    for exception in _exceptions(shape):
        go_on()
        divisors = (None, exception.divisor)
        suited = [each for each in columns if each.measure.divisor in divisors]
        for condition in _exact_conditions(suited, lost ^ exception.among(rows)):
            if exception.divisor in (None, condition.period, condition.measure.divisor):
                yield Rule((condition,), exception=exception)
    yield from _joined(columns, lost, "and", go_on)
    yield from _joined(columns, lost, "or", go_on)


def _exact_conditions(columns: Sequence[_Column], lost: Mask) -> Iterator[Condition]:
    """Yield the conditions that the lost positions meet, and no others do."""
    won = ~lost
    for column in columns:
        if column.separates(lost, won):
            yield from (each for each, met in column.conditions_met_by(lost) if not met[won].any())
            for condition, met in column.conditions_met_by(won):
                if not met[lost].any():
                    yield condition.denied()


def _exceptions(shape: Shape) -> Iterator[SmallPositions]:
    yield from map(SmallPositions, range(1, min(shape.largest // 2, _LARGEST_EXCEPTION) + 1))
    if shape.width > 1:
        divisors = range(3, min(shape.largest, LARGEST_DIVISOR) + 1)
        yield from (SmallPositions(1, divisor) for divisor in divisors)


def _joined(
    columns: Sequence[_Column], lost: Mask, joiner: Literal["and", "or"], go_on: Callable[[], None]
) -> Iterator[Rule]:
    """Yield the rules of two conditions. "Lost if A or B" is found as "won if not A and not B"."""
    chosen = lost if joiner == "and" else ~lost
    by_mistakes: dict[int, Condition] = {}  # By the positions that it lets in wrongly, a bit each.
    for column in columns:
        go_on()
        for found, met in column.conditions_met_by(chosen):
            condition = found if joiner == "and" else found.denied()
            mistakes = int.from_bytes(np.packbits(met & ~chosen).tobytes())
            if condition.length < by_mistakes.setdefault(mistakes, condition).length:
                by_mistakes[mistakes] = condition
    shortest = sorted(by_mistakes, key=lambda each: by_mistakes[each].length)[:_MOST_JOINED]
    for one, other in combinations(shortest, 2):
        if not one & other:
            yield Rule((by_mistakes[one], by_mistakes[other]), joiner)

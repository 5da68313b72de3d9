"""All that can be learned from one machine, and what it cost her to learn it."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from solvers.errors import InputError
from solvers.exact import Graph
from solvers.games import Seat
from solvers.matchbox.education import trained_clean
from solvers.matchbox.machine import Machine
from solvers.study.finder import Progress, rule_for
from solvers.study.larger import Trial, further_nodes, larger_games, try_rule
from solvers.study.numbers import numbers_of, smallest_first
from solvers.study.rule import Rule

_ENOUGH_KINDS = 30_000  # A game larger than this takes long enough to have made the point.
_GUESSES = 5


class Cost(NamedTuple):
    """The boxes and games that it takes to learn one game completely, from nothing."""

    graph: Graph
    boxes: int
    empty: int
    games: int


@dataclass(frozen=True)
class Findings:
    finished: Machine
    """A copy of her that has no losing counter left."""
    has_numbers: bool
    """Whether the positions are numbers, without which there is no looking for a rule."""
    seat: Seat
    """Hers, or both in a game of numbers, since a rule serves both."""
    boxes: list[int]
    """Those of that seat, smallest first."""
    rule: Rule | None
    larger: list[Graph]
    """The same game from ever larger starts, if it allows them."""
    trial: Trial | None

    @property
    def graph(self) -> Graph:
        return self.finished.graph

    @property
    def empty(self) -> list[int]:
        return [box for box in self.boxes if not self.finished.totals[box]]

    def to_guess(self, dice: Random, beyond: bool = True) -> tuple[Graph, list[int]]:
        """Pick lost and won positions to ask about: just `beyond` her boxes, or among them."""
        if self.larger and beyond:
            graph, count = self.larger[0], _GUESSES
            nodes = further_nodes(graph, self.graph)
            lost = [node for node in nodes if graph.values.value[node] < 0][: count - 2]
            nodes = nodes[: max(map(nodes.index, lost), default=0) + count]
        else:  # Most of her boxes must stay on show, to guess from.
            graph, count, nodes = self.graph, min(_GUESSES, len(self.boxes) // 4), self.boxes
            lost = dice.sample(self.empty, len(self.empty) // 3)
            nodes = [node for node in nodes if graph.depth[node] > 2] or nodes  # Not an opening.
        won = [node for node in nodes if graph.values.value[node] > 0]
        won = [node for node in won if graph.values.length[node] > 1] or won  # Not won at once.
        chosen = dice.sample(lost, min((count + dice.randrange(2)) // 2, len(lost)))
        chosen += dice.sample(won, min(count - len(chosen), len(won)))
        dice.shuffle(chosen)
        return graph, chosen

    def costs(self, seed: int, progress: Progress) -> Iterator[Cost]:
        """Yield the cost to a fresh machine of her game and each larger one, until they drag."""
        for graph in (self.graph, *self.larger):
            machine = trained_clean(Machine(graph), self.seat, seed, progress)
            totals = machine.totals[graph.boxes(self.seat)]
            yield Cost(graph, len(totals), int((totals == 0).sum()), machine.games)
            if len(graph.target) > _ENOUGH_KINDS:
                return


def study(
    machine: Machine, seat: Seat, seed: int, progress: Progress, larger: Graph | None = None
) -> Findings:
    """Finish her training on a copy, look for a rule in its empty boxes, and test that.

    The rule is tried on `larger`, or else on the largest game that can be made from her own.
    """
    graph = machine.graph
    for each in (graph, larger or graph):
        refuse_puzzle(each)
    # Rewards, or a hand in her boxes, can cost her good counters. Then the copy starts afresh.
    is_sound = machine.rule.can_stall and machine.counters[graph.worth >= 0].all()
    has_numbers = numbers_of(graph) is not None
    seat = Seat.BOTH if has_numbers else seat
    finished = trained_clean(machine if is_sound else Machine(graph), seat, seed, progress)
    boxes = smallest_first(graph, graph.boxes(seat).tolist())
    has_box = graph.seats > 0  # A forced move may have none, and then the exact solver speaks.
    is_lost = np.where(has_box, finished.totals == 0, graph.values.value < 0)
    rule, games = rule_for(graph, is_lost, progress), [larger] if larger else []
    for each in () if larger else larger_games(graph):
        games.append(each)
        progress(1)
    trial = try_rule(rule, games[-1], graph) if rule and games else None
    return Findings(finished, has_numbers, seat, boxes, rule, games, trial)


def refuse_puzzle(graph: Graph) -> None:
    if graph.is_puzzle:
        raise InputError(
            f"{graph.game.title} is a puzzle. Only a game for two has lost positions to study."
        )

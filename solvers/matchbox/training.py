"""The choices that make up a course of training, and their translation for the kernels."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from solvers.english import listed
from solvers.errors import InputError, quoted
from solvers.exact import Graph
from solvers.exact.graph import Indices
from solvers.games import Seat
from solvers.matchbox.parts import Scratch, Wiring
from solvers.matchbox.rule import Rule
from solvers.seeds import MOST_SEED


class Opponent(StrEnum):
    RANDOM = "random"
    PERFECT = "perfect"
    SELF = "self"

    @classmethod
    def named(cls, name: str) -> "Opponent":
        if name not in list(cls):
            raise InputError(f"There is no opponent {quoted(name)}. Choose {listed(cls, 'or')}.")
        return cls(name)


@dataclass(frozen=True)
class Training:
    seat: Seat
    seed: int
    opponent: Opponent = Opponent.RANDOM
    anywhere: bool = False
    """Each game starts at one of her boxes, chosen evenly, with her to move."""

    def __post_init__(self) -> None:
        if not 0 <= self.seed <= MOST_SEED:
            raise InputError(f"A seed is a whole number from 0 to {MOST_SEED:,}.")

    @property
    def start(self) -> str:
        return "anywhere" if self.anywhere else "usual"


def read_seat(name: str | None, graph: Graph) -> Seat:
    seat = graph.favoured_seat if name is None else Seat.named(name)
    if graph.is_puzzle and seat is not Seat.FIRST:
        raise InputError(f"{graph.game.label} is a puzzle, with only one seat. Leave the seat out.")
    return seat


def starts_anywhere(start: str | None, until: str | None = None) -> bool:
    if start not in (None, "usual", "anywhere"):
        raise InputError(f"There is no start {quoted(start)}. Choose usual or anywhere.")
    if start == "usual" and until == "clean":
        raise InputError(
            "Games from the usual start almost never clean her. Leave the start out, or train "
            "until unbeatable."
        )
    return start == "anywhere" or until == "clean"


def judged_seats(graph: Graph, seat: Seat) -> Seat:
    """When she takes both seats, one that theory says is lost is not held against her."""
    if seat is Seat.BOTH and graph.is_lost(graph.favoured_seat.other):
        return graph.favoured_seat
    return seat


def openings(graph: Graph, seats: Seat) -> Indices:
    """The boxes that she can meet on her first turn."""
    nodes = [0] if Seat.FIRST in seats else []
    nodes += graph.target[graph.edges(0)].tolist() if Seat.SECOND in seats else []
    return np.array([node for node in nodes if graph.seats[node]], np.int32)


def wire(graph: Graph, rule: Rule, training: Training) -> Wiring:
    """Indices are unsigned, which spares numba from checking each for a count from the end."""
    perfect = training.opponent is Opponent.PERFECT and not graph.is_puzzle
    replies = np.flatnonzero(graph.values.best) if perfect else np.arange(len(graph.target))
    starts = [np.flatnonzero(graph.seats & int(seat)) for seat in (Seat.FIRST, Seat.SECOND)]
    return Wiring(
        graph.first.view(np.uint32),
        graph.source.view(np.uint32),
        graph.target.view(np.uint32),
        graph.seats,
        graph.outcome,
        graph.fatal,
        reply_first=np.searchsorted(replies, graph.first).astype(np.uint32),
        replies=replies.astype(np.uint32),
        start_first=np.cumsum([0, 0, *map(len, starts)], dtype=np.int32),
        starts=np.concatenate(starts).astype(np.uint32),
        seat=int(training.seat),
        against_self=training.opponent is Opponent.SELF,
        anywhere=training.anywhere,
        on_win=rule.on_win,
        on_draw=rule.on_draw,
        on_loss=rule.on_loss,
        last_only=rule.last_only,
    )


def scratch_for(graph: Graph) -> Scratch:
    nodes = len(graph.positions)
    trail, path = np.zeros(nodes + 1, np.uint32), np.zeros(nodes + 1, np.uint32)
    cursor = np.zeros(nodes + 1, np.int32)
    return Scratch(
        trail, np.zeros(len(graph.target), bool), np.zeros(2 * nodes, bool), path, cursor
    )

"""The choices that make up a course of training."""

from dataclasses import dataclass
from typing import Literal

from solvers.errors import InputError, quoted
from solvers.exact import Graph
from solvers.games import Seat
from solvers.matchbox.opponents import Opponent
from solvers.seeds import MOST_SEED

SeatName = Literal["first", "second", "both"]


@dataclass(frozen=True)
class Training:
    """The settings by which she trains."""

    seat: Seat
    seed: int
    opponent: Opponent = Opponent.RANDOM
    anywhere: bool = False
    """Each game starts at one of her boxes, chosen evenly, with her to move."""

    def __post_init__(self) -> None:
        if not 0 <= self.seed <= MOST_SEED:
            raise InputError(f"A seed is a whole number from 0 to {MOST_SEED:,}.")

    @property
    def start(self) -> Literal["usual", "anywhere"]:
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

"""What a chapter can wait for. Every answer is a number, so that it is simple to keep."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

WAY_OUT = -1


@dataclass(frozen=True)
class Pick:
    """One of some buttons, answered by its place. With only one, it just goes on."""

    labels: Sequence[str]
    counters: Sequence[int] = ()
    """If there are any, these counters in her open boxes are the buttons, and share one label."""

    @property
    def answers(self) -> range:
        return range(len(self.counters or self.labels))


@dataclass(frozen=True)
class Move:
    """A move on the board, answered by its place among the `moves`, or by `WAY_OUT`."""

    moves: Sequence[Any]
    hint: Callable[[], object] | None = None
    way_out: str = ""
    """The label of a button for going on without moving, if there is one."""

    @property
    def answers(self) -> range:
        return range(WAY_OUT if self.way_out else 0, len(self.moves))


@dataclass(frozen=True)
class Flip:
    """A flip of the word on show, answered by its size."""

    length: int
    hint: Callable[[], object] | None = None

    @property
    def answers(self) -> range:
        return range(2, self.length + 1)


Ask = Pick | Move | Flip
Result = TypeVar("Result")
Tale = Generator[Ask | float, Any, Result]
"""A chapter or a part of one. It yields what it asks for, or the seconds to show a picture for."""

"""The pictures that a chapter can put on show. They are only data: the screen draws them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from angela_tui.controllers.backwords.columns import Column
from angela_tui.controllers.study.splits import Split
from solvers.matchbox.machine import Machine


@dataclass
class OpenBoxes:
    """A few of her boxes, large and open."""

    nodes: Sequence[int]
    filled: list[int] | None = None
    """The counters that have been put in so far, while a box is being filled."""
    face_down: Sequence[int] = ()
    """The counters of the last box, shuffled, while one is to be drawn blind."""
    has_jar: bool = False


@dataclass
class WhereCountersLead:
    """Each empty box, with the counters that lead to it."""

    machine: Machine


@dataclass
class Cards:
    """Positions in rows, each row under its heading. A card is a name, a word and an ink."""

    rows: Sequence[tuple[str, Sequence[tuple[str, str, str]]]]


@dataclass
class Splits:
    splits: Sequence[Split]


@dataclass
class Levels:
    """The table of a short word so far: a column of words for each number of flips."""

    words: list[list[str]]
    lit: dict[str, str] = field(default_factory=dict)
    """The ink of each word that is being pointed out."""


@dataclass
class Counts:
    columns: Sequence[Column]


@dataclass
class Bars:
    """Some figures to compare, each with a label and an ink."""

    heading: str
    rows: Sequence[tuple[str, int, str]]


Exhibit = OpenBoxes | WhereCountersLead | Cards | Splits | Levels | Counts | Bars
Part = Literal["board", "boxes", "word"] | Exhibit

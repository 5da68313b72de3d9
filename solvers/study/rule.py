"""A rule that says which positions are lost, as a sentence and as a function."""

from collections.abc import Callable
from dataclasses import dataclass
from math import log2
from typing import Literal, NamedTuple

import numpy as np

from solvers.errors import InputError
from solvers.games.faults import shown
from solvers.study.conditions import Condition, Mask
from solvers.study.measures import Selection
from solvers.study.numbers import Rows, as_rows, numbers_in, numbers_written_in

_JOINING_LENGTH = 3


class SmallPositions(NamedTuple):
    """The positions in which a rule is reversed: no number, or no remainder, is over `most`."""

    most: int
    divisor: int | None = None

    def among(self, rows: Rows) -> Mask:
        return np.asarray((Selection(divisor=self.divisor).of(rows) <= self.most).all(1))

    def __str__(self) -> str:
        if self.divisor:
            return f"no number leaves more than {self.most} when divided by {self.divisor}"
        return f"no number is over {self.most}"


@dataclass(frozen=True, repr=False)
class Rule:
    """One condition or two, which pick out the lost positions. `str` gives it as a sentence."""

    conditions: tuple[Condition, ...]
    joiner: Literal["and", "or"] = "and"
    exception: SmallPositions | None = None
    is_sorted: bool = False
    """Whether it takes a position's numbers largest first."""
    read: Callable[[str], object] = numbers_written_in
    """Turns a position's text into the position."""

    def __str__(self) -> str:
        when = f", {self.joiner} ".join(map(str, self.conditions))
        but = f"; but if {self.exception}, lost and won change places" if self.exception else ""
        return f"A position is lost when {when}{but}."

    def __repr__(self) -> str:
        return f"<Rule: {self}>"

    def is_lost(self, position: object) -> bool:
        """Say what the rule makes of a position, or of its text. It may be of any size."""
        return bool(self.picks(self._row(position))[0])

    def is_exception(self, position: object) -> bool:
        return bool(self.exception and self.exception.among(self._row(position))[0])

    def picks(self, rows: Rows) -> Mask:
        """Say for each row whether the rule calls it lost."""
        holding = np.array([condition.holds_for(rows) for condition in self.conditions])
        picked = holding.all(0) if self.joiner == "and" else holding.any(0)
        return np.asarray(picked ^ self.exception.among(rows) if self.exception else picked)

    @property
    def paired(self) -> Selection | None:
        """The numbers that must pair off in binary, if that is the rule."""
        return self.conditions[0].measure.paired if len(self.conditions) == 1 else None

    @property
    def period(self) -> int | None:
        """The number after which its pattern comes round again, if it has one."""
        return next((each.period for each in self.conditions if each.period), None)

    @property
    def length(self) -> float:
        exception = 2 + 2 * log2(self.exception.most) if self.exception else 0
        joining = _JOINING_LENGTH * (len(self.conditions) - 1)
        return sum(each.length for each in self.conditions) + joining + exception

    @property
    def facts(self) -> int:
        """How many things there are to remember, to set against the length of a list."""
        return sum(each.facts for each in self.conditions) + bool(self.exception)

    def _row(self, position: object) -> Rows:
        is_text = isinstance(position, str)
        numbers = numbers_in(self.read(position) if isinstance(position, str) else position)
        if numbers is None or (is_text and not numbers and position not in ("", "()")):
            raise InputError(f"A rule needs a number or a tuple of numbers, not {shown(position)}.")
        return as_rows([numbers], self.is_sorted)

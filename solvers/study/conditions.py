"""The second half of the language of rules: things that can be true of a measure."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import comb, isqrt, log2

import numpy as np
from numpy.typing import NDArray

from solvers.english import listed
from solvers.study.measures import Measure, Wording
from solvers.study.numbers import Rows

Mask = NDArray[np.bool_]

_LONGEST_PERIOD = 100
_FAMILY_LENGTH = 5
_MOST_RULED_OUT = 3


def _is_square(number: int) -> bool:
    return number >= 0 and isqrt(number) ** 2 == number


_FAMILIES: dict[str, Callable[[int], bool]] = {
    "a power of two (1, 2, 4, 8 and so on)": lambda n: n > 0 and n.bit_count() == 1,
    "one less than a power of two (1, 3, 7 and so on)": lambda n: n >= 0 and not n & (n + 1),
    "a square (1, 4, 9 and so on)": _is_square,
    "a triangle number (1, 3, 6, 10 and so on)": lambda n: _is_square(8 * n + 1),
    "a Fibonacci number (1, 2, 3, 5, 8 and so on)": lambda n: (
        n >= 0 and (_is_square(5 * n * n + 4) or _is_square(5 * n * n - 4))
    ),
}


@dataclass(frozen=True)
class Condition:
    """A statement about one measure, such as that the total is even."""

    measure: Measure
    wording: Wording
    length: float
    passes: Callable[[int], bool]
    facts: int = 1
    """How many things there are to remember: one for each remainder that it lists."""
    period: int | None = None
    """What it divides the measure by, if it is about a remainder."""
    is_denial: bool = False

    def __str__(self) -> str:
        return self.wording.yes

    def holds_for(self, rows: Rows) -> Mask:
        return np.array([self.passes(value) for value in self.measure.of(rows).tolist()], np.bool_)

    def denied(self) -> "Condition":
        return replace(
            self,
            wording=Wording(self.wording.no, self.wording.yes),
            length=self.length + (-1 if self.is_denial else 1),
            is_denial=not self.is_denial,
            passes=lambda value: not self.passes(value),
        )


def conditions_passed_by(
    measure: Measure, values: Sequence[int], all_values: Sequence[int]
) -> Iterator[Condition]:
    """Yield the tightest condition of each kind that all these values of a measure pass.

    Both lists are in order, and `all_values` has every value that was seen.
    """
    least, most = values[0], values[-1]
    if least == most:
        yield from _equal_to(measure, least)
    for missing in sorted(set(all_values) - set(values), key=abs)[:_MOST_RULED_OUT]:
        yield from (condition.denied() for condition in _equal_to(measure, missing))
    if not measure.words:
        return
    if all_values[0] < least:
        wording = _is(measure, f"{least} or more", f"less than {least}")
        yield Condition(measure, wording, measure.length + 2 + _length_of(least), least.__le__)
    if most < all_values[-1]:
        wording = _is(measure, f"{most} or less", f"more than {most}")
        yield Condition(measure, wording, measure.length + 2 + _length_of(most), most.__ge__)
    if not measure.divisor:
        yield from _remainders(measure, values, all_values)
        for family, is_member in _FAMILIES.items():
            if all(map(is_member, values)):
                length = measure.length + _FAMILY_LENGTH
                yield Condition(measure, _is(measure, family), length, is_member)


def _equal_to(measure: Measure, value: int) -> Iterator[Condition]:
    """Yield the condition that a measure has this value, if there are words for that."""
    if measure.words or value in measure.sayings:
        wording = measure.sayings.get(value) or _is(measure, str(value))
        yield Condition(measure, wording, measure.length + _length_of(value), value.__eq__)


def _remainders(
    measure: Measure, values: Sequence[int], all_values: Sequence[int]
) -> Iterator[Condition]:
    """Yield a condition for each period that has been seen to come round twice."""
    for period in range(2, min((all_values[-1] - all_values[0] + 1) // 2, _LONGEST_PERIOD) + 1):
        left = frozenset(value % period for value in values)
        times_seen = Counter(value % period for value in all_values)
        if len(left) < len(times_seen) and min(times_seen[each] for each in left) > 1:
            choice = 0 if left == {0} else log2(comb(period, len(left)))
            yield Condition(
                measure,
                _leaves(measure, period, left),
                measure.length + log2(period) + choice,
                lambda value, period=period, left=left: value % period in left,  # type: ignore[misc]
                len(left),
                period,
            )


def _leaves(measure: Measure, period: int, left: frozenset[int]) -> Wording:
    if period == 2:
        return _is(measure, "even", "odd") if left == {0} else _is(measure, "odd", "even")
    if left == {0}:
        return _is(measure, f"a multiple of {period}")
    rest = f"a remainder of {listed(sorted(left), 'or')} when divided by {period}"
    return Wording(f"{measure.words} leaves {rest}", f"{measure.words} does not leave {rest}")


def _is(measure: Measure, this: str, otherwise: str = "") -> Wording:
    return Wording(f"{measure.words} is {this}", f"{measure.words} is {otherwise or f'not {this}'}")


def _length_of(number: int) -> float:
    return 0.5 + 1.5 * log2(1 + abs(number))

"""The first half of the language of rules: ways to get one number from a position's numbers.

Every part of the language has a length, which is roughly the yes-or-no questions that it would take
to pick it out. A rule is as long as its parts together.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations
from math import log2
from typing import NamedTuple

import numpy as np

from solvers.study.numbers import Rows

_PLACES = "first second third fourth fifth sixth seventh eighth".split()
LARGEST_DIVISOR = 30


class Wording(NamedTuple):
    """A clause, and the clause that denies it."""

    yes: str
    no: str


class Shape(NamedTuple):
    """What a game's positions look like, which decides the measures that make sense."""

    width: int
    """The most numbers in a position."""
    smallest: int
    largest: int
    is_sorted: bool
    """Whether their order means nothing. They are then taken largest first."""
    is_ragged: bool
    """Whether some positions have fewer numbers than others."""


class Selection(NamedTuple):
    """All of a position's numbers or every other one, as they are or as remainders."""

    start: int = 0
    step: int = 1
    divisor: int | None = None

    def of(self, rows: Rows) -> Rows:
        chosen = rows[:, self.start :: self.step]
        return chosen % self.divisor if self.divisor else chosen

    def words(self, is_sorted: bool) -> str:
        numbers = "its numbers"
        if self.step > 1:
            counted = " from the largest" if is_sorted else ""
            numbers = f"its numbers in places {self.start + 1}, {self.start + 3} and so on{counted}"
        if self.divisor:
            return f"the remainders when {numbers} are divided by {self.divisor}"
        return numbers

    @property
    def length(self) -> float:
        return (2 if self.step > 1 else 0) + (1 + log2(self.divisor) if self.divisor else 0)


@dataclass(frozen=True)
class Measure:
    """One number that is worked out from a position, such as its total."""

    words: str
    """What it is called. One with no name can only be compared with the values in `sayings`."""
    length: float
    of: Callable[[Rows], Rows]
    sayings: Mapping[int, Wording] = field(default_factory=dict)
    """Plainer ways to say that it has certain values."""
    divisor: int | None = None
    paired: Selection | None = None
    """The numbers whose xor it is, if it is one."""


def measures_for(shape: Shape) -> Iterator[Measure]:
    if shape.width == 1:
        yield Measure("its number", 0, partial(_total, Selection()))
        return
    yield from _of_single_numbers(shape)
    yield from _counts(shape)
    has_alternates = shape.width > 2
    for start, step in ((0, 1), (0, 2), (1, 2)) if has_alternates else ((0, 1),):
        for divisor in (None, *range(2, min(shape.largest, LARGEST_DIVISOR) + 1)):
            yield from _of_several_numbers(shape, Selection(start, step, divisor))


def _of_single_numbers(shape: Shape) -> Iterator[Measure]:
    """Yield each number by itself, and the difference of each two."""
    names = _names(shape)
    for place, name in enumerate(names):
        yield Measure(f"its {name} number", 2 + log2(len(names)), partial(_number_at, place))
    pairs = list(combinations(range(len(names)), 2))
    for one, other in pairs:
        yield Measure(
            f"its {names[one]} number minus its {names[other]}",
            1.5 + 2 * log2(len(pairs)),
            partial(_difference, one, other),
            {by: _comparison(names, one, other, by) for by in range(-9, 10)},
        )


def _names(shape: Shape) -> list[str]:
    places = _PLACES[: shape.width]
    if not shape.is_sorted:
        return places
    if shape.width == 2:
        return ["larger", "smaller"]
    return ["largest", *(f"{place} largest" for place in places[1:])]


def _comparison(names: list[str], one: int, other: int, by: int) -> Wording:
    if not by and len(names) == 2:
        return Wording("its two numbers are equal", "its two numbers are different")
    how = f"{abs(by)} {'more' if by > 0 else 'less'} than" if by else "equal to"
    return Wording(
        *(f"its {names[one]} number {verb} {how} its {names[other]}" for verb in ("is", "is not"))
    )


def _counts(shape: Shape) -> Iterator[Measure]:
    """Yield the measures that count how many of the numbers are of some kind."""
    yield Measure("the count of its numbers that are not 0", 4, lambda rows: (rows != 0).sum(1))
    yield Measure(
        "the count of its odd numbers",
        3,
        lambda rows: (rows % 2).sum(1),
        {0: Wording("all its numbers are even", "it has an odd number")},
    )
    yield Measure(
        "the count of its numbers that tie for largest",
        4,
        lambda rows: (rows == rows.max(1, keepdims=True)).sum(1),
    )
    if not shape.is_ragged:
        all_odd = {0: Wording("all its numbers are odd", "it has an even number")}
        yield Measure("", 3, lambda rows: (rows % 2 == 0).sum(1), all_odd)


def _of_several_numbers(shape: Shape, chosen: Selection) -> Iterator[Measure]:
    """Yield their xor, their total, the largest of them and the smallest."""
    these, length, divisor = chosen.words(shape.is_sorted), chosen.length, chosen.divisor
    if divisor or shape.smallest >= 0:
        split = f"{these}, split into 1s, 2s, 4s and so on,"
        pairs = Wording(
            f"{split} pair off (this is called an xor of 0)", f"{split} do not pair off"
        )
        length_of_xor = length + 2 + (divisor == 2)  # Of 0s and 1s, an even total says the same.
        yield Measure("", length_of_xor, partial(_xor, chosen), {0: pairs}, divisor, chosen)
    yield Measure(f"the total of {these}", length + 2, partial(_total, chosen), divisor=divisor)
    yield Measure(f"the largest of {these}", length + 3, partial(_largest, chosen), divisor=divisor)
    if not shape.is_ragged:
        smallest = partial(_smallest, chosen)
        yield Measure(f"the smallest of {these}", length + 3, smallest, divisor=divisor)


def _number_at(place: int, rows: Rows) -> Rows:
    return _total(Selection(), rows[:, place : place + 1])  # A number that is missing is 0.


def _difference(one: int, other: int, rows: Rows) -> Rows:
    difference: Rows = _number_at(one, rows) - _number_at(other, rows)
    return difference


def _xor(chosen: Selection, rows: Rows) -> Rows:
    return np.asarray(np.bitwise_xor.reduce(chosen.of(rows), axis=1, initial=0))


def _total(chosen: Selection, rows: Rows) -> Rows:
    return np.asarray(chosen.of(rows).sum(1))


def _largest(chosen: Selection, rows: Rows) -> Rows:
    return np.asarray(chosen.of(rows).max(1))


def _smallest(chosen: Selection, rows: Rows) -> Rows:
    return np.asarray(chosen.of(rows).min(1))

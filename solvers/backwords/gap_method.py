"""The gap method, for solving by hand: five rules that look no more than two flips ahead."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from solvers.backwords.words import Flips, Ranks, flip, numbered, seeded_below, unrank

AHEAD = 2
_LONGEST_COUNTED = 9


class GapRule(IntEnum):
    CLOSE = 1
    SET_UP = 2
    LOOK_AHEAD = 3
    FIRST_BACK = 4
    LARGER = 5


CARD = {
    GapRule.CLOSE: "If a flip closes a gap, take it.",
    GapRule.SET_UP: "If none does, take one that adds no gap and lets the next close one.",
    GapRule.LOOK_AHEAD: "Of several, take the one that lets you keep closing, up to two more.",
    GapRule.FIRST_BACK: "If each allows two more, avoid ending with the first letter in front.",
    GapRule.LARGER: "If that settles nothing, take the larger flip.",
}


class GapStep(NamedTuple):
    flip: int
    rule: GapRule
    """The rule that settled the choice."""
    closes: bool


def gap_flips(ranks: Ranks) -> Flips:
    return tuple(choice.flip for choice in gap_steps(ranks))


def gap_counts(length: int) -> tuple[int, ...] | None:
    """Count the words that the method solves in 0, 1, 2, ... flips. None if there are too many."""
    if not 1 < length <= _LONGEST_COUNTED:
        return (1,) if length == 1 else None
    flips = _flips_of_every_word(length)
    return tuple(map(flips.count, range(max(flips) + 1)))


def word_with_gap_flips(length: int, flips: int, seed: int) -> Ranks:
    """Pick evenly among the words on which the method takes this many flips."""
    numbers = [number for number, took in enumerate(_flips_of_every_word(length)) if took == flips]
    return unrank(numbers[seeded_below(len(numbers), seed)], length)


@cache
def _flips_of_every_word(length: int) -> bytes:
    """Return the method's number of flips for each word, in dictionary order."""
    from solvers.backwords.census import Census

    return Census(length).by_gap_method(AHEAD).astype("u1").tobytes()


def gap_steps(ranks: Ranks) -> Iterator[GapStep]:
    """Yield the method's steps until the word is solved. Repeats are numbered from the left.

    It always ends. A gap can be closed within two flips unless every run stands in its place but
    backwards, and any flip that adds no gap puts an end to that.
    """
    goal, word = tuple(sorted(ranks)), numbered(ranks)
    while ranks != goal:
        yield (choice := choose(word))
        ranks, word = flip(ranks, choice.flip), flip(word, choice.flip)


def choose(ranks: Ranks) -> GapStep:
    """Choose the method's next flip, and say which rule settled it."""
    closing = closing_flips(ranks)
    sizes = closing or [size for size in range(2, len(ranks) + 1) if _adds_no_gap(ranks, size)]
    outlooks = {size: outlook(flip(ranks, size)) for size in sizes}
    size = max(sizes, key=lambda size: (outlooks[size], size))
    best, rivals = outlooks.pop(size), outlooks.values()
    if not closing and best.closes:
        rivals = {size: each for size, each in outlooks.items() if each.closes}.values()
    if best in rivals or not (closing or best.closes):
        rule = GapRule.LARGER
    elif any(each.closes == best.closes for each in rivals):
        rule = GapRule.FIRST_BACK
    elif rivals:
        rule = GapRule.LOOK_AHEAD
    else:
        rule = GapRule.CLOSE if closing else GapRule.SET_UP
    return GapStep(size, rule, bool(closing))


class Outlook(NamedTuple):
    """How promising a word is for the next few flips. A greater outlook is a better one."""

    closes: int
    """How many flips in a row can close a gap. Finishing the word counts as all of them."""
    ends_well: bool
    """Whether they avoid leaving the first letter in front, which has only one neighbour."""


def outlook(ranks: Ranks, ahead: int = AHEAD) -> Outlook:
    if (solved := ranks == tuple(range(len(ranks)))) or not ahead:
        return Outlook(ahead, ranks[0] != 0 or solved)
    onward = (outlook(flip(ranks, size), ahead - 1) for size in closing_flips(ranks))
    return max((Outlook(closes + 1, well) for closes, well in onward), default=Outlook(0, False))


def closing_flips(ranks: Ranks) -> list[int]:
    """List the flips that close a gap, in a word with no repeated letter."""
    plated, top = (*ranks, len(ranks)), ranks[0]
    places = (plated.index(neighbour) for neighbour in (top - 1, top + 1) if neighbour >= 0)
    return sorted(size for size in places if abs(plated[size - 1] - plated[size]) != 1)


def _adds_no_gap(ranks: Ranks, size: int) -> bool:
    behind = (*ranks, len(ranks))[size]
    return abs(ranks[size - 1] - behind) != 1 or abs(ranks[0] - behind) == 1

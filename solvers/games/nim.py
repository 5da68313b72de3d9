"""Nim: take matches from one pile."""

from collections.abc import Iterator
from functools import reduce
from operator import xor
from random import Random
from typing import NamedTuple, Self

from solvers.english import listed, number_word
from solvers.errors import InputError
from solvers.games.rules import Dial, Ending, Game, Outcome, Preset
from solvers.games.rungs import HasRungs
from solvers.options import Options

Piles = tuple[int, ...]
Take = tuple[int, int]  # Which pile, and how many.

PILE_NAMES = "ABCDEFGH"
LARGEST_PILE = 99
# How many piles, and the largest of them.
_RUNGS = (2, 4), (2, 7), (3, 4), (3, 5), (3, 7), (4, 6), (4, 7), (4, 9), (5, 7), (5, 9), (5, 11)
# A game of one pile stays so for this many rungs first, unless its piles would be too large.
_LONE_RUNGS, _LARGEST_LONE_LIMIT = 5, 9


class Sum(NamedTuple):
    """The mathematics of a position, which Angela never sees."""

    worths: Piles
    """The piles, modulo one more than the limit on a take."""
    nim_sum: int
    exceptional: bool
    """The last match loses and no pile is worth more than one, so the rule is reversed."""
    endgame: bool
    """The last match loses and one pile at most is worth more than one. The winning move then
    leads to an exceptional position, so it is not the one that leaves a nim-sum of 0."""

    @property
    def lost(self) -> bool:
        return self.nim_sum == (1 if self.exceptional else 0)


class Nim(Game[Piles, Take], HasRungs):
    name = "nim"
    label = "Nim"
    pitch = "Take matches. Beat her while you still can."
    defaults = {"piles": "3,3,3", "last": "loses", "take": "any"}
    in_title = ("piles",)
    usage = "Take: the most matches that one turn may remove"
    presets = (
        Preset("The original 3,3,3", "nim"),
        Preset("3,3,3, last match wins", "nim:last=wins"),
        Preset("Teach her in ten games", "nim:piles=2,3"),
        Preset("One pile of 8", "nim:piles=8:last=wins:take=3"),
        Preset("The lesson's pile of 6", "nim:piles=6:last=wins:take=2"),
        Preset("3,4,5", "nim:piles=3,4,5:last=wins"),
        Preset("1,3,5,7", "nim:piles=1,3,5,7"),
    )
    dials = (
        Dial("piles", [range(LARGEST_PILE + 1)] * len(PILE_NAMES)),
        Dial("last", [("loses", "wins")]),
        Dial("take", [("any", *range(1, LARGEST_PILE + 1))]),
    )

    def __init__(self, piles: Piles, last_wins: bool, limit: int | None) -> None:
        if not any(piles):
            raise InputError("Nim needs at least one match. Try nim:piles=3,3,3.")
        self.start = self.canonical(piles)
        self.last_wins, self.limit = last_wins, limit
        last, sizes = "wins" if last_wins else "loses", self.text(self.start)
        self.id = f"nim:piles={sizes}:last={last}:take={limit or 'any'}"
        self.title = f"Nim {sizes}"
        self.aim = f"whoever takes the last match {last}"
        if limit:
            self.aim = f"take up to {limit}; the last match {last}"
        amount = f"1 to {limit} matches" if limit else "as many matches as you like"
        pile = "any one pile" if len(self.start) > 1 else "the pile"
        self.instructions = (
            f"Take turns to remove {amount} from {pile}. Whoever takes the last match {last}."
        )

    @classmethod
    def from_options(cls, options: Options, seed: int) -> Self:
        return cls(
            options.numbers("piles", 0, LARGEST_PILE, len(PILE_NAMES)),
            options.choice("last", "loses", "wins") == "wins",
            None if options.text("take") == "any" else options.number("take", 1, LARGEST_PILE),
        )

    def moves(self, position: Piles) -> Iterator[Take]:
        for pile, size in enumerate(position):
            for count in range(1, min(size, self.limit or size) + 1):
                yield pile, count

    def after(self, position: Piles, move: Take) -> Piles:
        pile, count = move
        return (*position[:pile], position[pile] - count, *position[pile + 1 :])

    def ending(self, position: Piles) -> Ending | None:
        if any(position):
            return None
        return Ending(Outcome.LOSS if self.last_wins else Outcome.WIN, "took the last match")

    def canonical(self, position: Piles) -> Piles:
        return tuple(sorted(position))

    def likeness(self, position: Piles) -> str:
        return "" if position == self.canonical(position) else "sorted"

    def text(self, position: Piles) -> str:
        return ",".join(map(str, position))

    def parse(self, text: str) -> Piles:
        sizes = text.split(",")
        if len(sizes) != len(self.start) or not all(s.isdecimal() and len(s) < 3 for s in sizes):
            raise self._not_a_position(text)
        return tuple(map(int, sizes))

    def describe(self, position: Piles, move: Take) -> str:
        pile, count = move
        return f"take {count} from {PILE_NAMES[pile]}" if len(position) > 1 else f"take {count}"

    def describe_counter(self, position: Piles, move: Take) -> str:
        pile, count = move
        return f"take {count} of {position[pile]}" if len(position) > 1 else f"take {count}"

    def doing(self, position: Piles, move: Take) -> str:
        return self.describe(position, move).replace("take", "taking")

    def clue(self, position: Piles, move: Take) -> str:
        if sum(map(bool, position)) > 1:
            return f"Look at pile {PILE_NAMES[move[0]]}."
        if self.limit and max(position) > self.limit:
            return f"Count the matches in lots of {number_word(self.limit + 1)}."
        return "Think who will get the last match."

    def reason(self, position: Piles, move: Take) -> str:
        after = self.after(position, move)
        total, piles = self.sum_of(after), [size for size in after if size]
        if not piles:
            return "it takes the last match"
        if piles == [1]:
            return "it leaves only the last match"
        if max(piles) == 1:
            return f"it leaves an {'odd' if len(piles) % 2 else 'even'} number of single matches"
        if self.limit and len(piles) == 1:
            return f"it leaves {piles[0]}, which is {self._multiple(self.limit + 1)}"
        if len(piles) == 2 and piles[0] == piles[1] and not total.exceptional:
            end = "to the end" if self.last_wins else "but at the end leave a single match"
            return f"it leaves two equal piles. Copy each move in the other pile, {end}"
        return self._parts_left(piles, total)

    def _parts_left(self, piles: list[int], total: Sum) -> str:
        """Explain a winning move by the powers of two that it leaves."""
        parts = [_in_parts(worth) for worth in total.worths if worth]
        left = f"it leaves {listed(parts) if parts else 'nothing'}"
        if self.limit and max(piles) > self.limit:
            left = f"apart from lots of {self.limit + 1}, {left}"
        elif not total.exceptional:
            sizes = listed(f"{place}s" for place in self.places if place <= max(piles))
            left = f"split into {sizes}, {left}"
        if total.exceptional:
            return f"{left}, an odd number of single matches"
        return f"{left}, all in pairs" if parts else left

    def rung(self, level: int, dice: Random) -> tuple[str, Piles]:
        limit = self.limit and max(self.limit, 2)  # With a limit of 1, no move is a mistake.
        if len(self.start) == 1 and limit and limit <= _LARGEST_LONE_LIMIT:
            if level < _LONE_RUNGS:
                lost_size = (level + 1) * (limit + 1) + (not self.last_wins)
                nim = Nim((lost_size + dice.randint(1, limit),), self.last_wins, limit)
                return nim.id, nim.start
            level -= _LONE_RUNGS
        count, largest = _RUNGS[min(level, len(_RUNGS) - 1)]
        smallest = 2 if count == 2 else 1
        while True:
            others = (dice.randint(smallest, largest) for _ in range(count - 1))
            nim = Nim((*others, largest), self.last_wins, limit)
            if not nim.sum_of(nim.start).lost:
                return nim.id, nim.start

    def sum_of(self, position: Piles) -> Sum:
        worths = tuple(size % (self.limit + 1) if self.limit else size for size in position)
        large, misere = sum(worth > 1 for worth in worths), not self.last_wins
        return Sum(worths, reduce(xor, worths), misere and large == 0, misere and large <= 1)

    @property
    def places(self) -> list[int]:
        """The headings of the columns: 4, 2, 1."""
        most = min(max(self.start), self.limit or LARGEST_PILE)
        return [1 << bit for bit in reversed(range(most.bit_length()))]

    def _multiple(self, lot: int) -> str:
        return f"{'' if self.last_wins else 'one more than '}a multiple of {number_word(lot)}"


def _in_parts(size: int) -> str:
    """Write a number as a sum of powers of two: 5 as "4+1"."""
    return "+".join(str(1 << bit) for bit in reversed(range(size.bit_length())) if size >> bit & 1)

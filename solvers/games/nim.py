"""Nim: take matches from one pile."""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import xor
from typing import NamedTuple, Self

from solvers.english import number_word
from solvers.errors import InputError
from solvers.games.rules import Dial, Ending, Game, Outcome, Preset, Theory, Working
from solvers.options import Options

Piles = tuple[int, ...]
Take = tuple[int, int]  # Which pile, and how many.

PILE_NAMES = "ABCDEFGH"
LARGEST_PILE = 99
_GROWTH = 1, 2, 3, 5, 7, 10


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


class Nim(Game[Piles, Take]):
    name = "nim"
    label = "Nim"
    pitch = "Take matches. Beat her while you still can."
    defaults = {"piles": "3,3,3", "last": "loses", "take": "any"}
    usage = "Take: the most matches that one turn may remove"
    presets = (
        Preset("The original 3,3,3", "nim"),
        Preset("3,3,3, last match wins", "nim:last=wins"),
        Preset("Teach her in ten games", "nim:piles=2,3"),
        Preset("The classroom pile of 8", "nim:piles=8:last=wins:take=3"),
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
        self.aim = f"the last match {last}"
        if limit:
            self.aim = f"take up to {limit}; {self.aim}"
        amount = f"1 to {limit} matches" if limit else "as many matches as you like"
        self.instructions = (
            f"Take turns to remove {amount} from any one pile. Whoever takes the last match {last}."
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

    def caption(self, position: Piles) -> str:
        return " ".join(map(str, position))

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

    def sum_of(self, position: Piles) -> Sum:
        worths = tuple(size % (self.limit + 1) if self.limit else size for size in position)
        large, misere = sum(worth > 1 for worth in worths), not self.last_wins
        return Sum(worths, reduce(xor, worths), misere and large == 0, misere and large <= 1)

    def theory(self) -> Theory:
        sizes = (tuple(min(size * scale, LARGEST_PILE) for size in self.start) for scale in _GROWTH)
        larger = [Nim(piles, self.last_wins, self.limit).id for piles in dict.fromkeys(sizes)]
        if len(self.start) > 1:
            return Theory(*self._rule_of_pairs(), self._in_binary, larger)
        if self.limit is None:
            rule = "Take them all." if self.last_wins else "Leave one match."
            return Theory(rule, "From any other pile she wins at once.", self._in_rows, larger)
        lot = number_word(self.limit + 1)
        multiple = f"{'' if self.last_wins else 'one more than '}a multiple of {lot}"
        pattern = f"Each is {multiple}. Whatever you take, she takes enough to make {lot}."
        return Theory(f"Leave {multiple}.", pattern, self._in_rows, larger)

    def _rule_of_pairs(self) -> tuple[str, str]:
        pile = "each pile"
        if self.limit:
            pile = f"what is left of each pile after dividing by {self.limit + 1}"
        pattern = f"Write {pile} in binary, and every column pairs off."
        if self.last_wins:
            return "Leave every column in pairs.", pattern
        return (
            "Leave every column in pairs; but if only 1s remain, leave an odd number.",
            f"{pattern} The exception is when only 1s are left: then one is left over.",
        )

    def _in_binary(self, position: Piles) -> Working:
        total, most = self.sum_of(position), min(max(self.start), self.limit or LARGEST_PILE)
        places = [1 << bit for bit in reversed(range(most.bit_length()))]

        def line(cells: Iterable[object]) -> str:
            return " ".join(f"{cell:>{len(str(places[0]))}}" for cell in cells)

        rows = [
            (str(size), line("·●"[bool(worth & place)] for place in places))
            for size, worth in zip(position, total.worths, strict=True)
        ]
        return Working(
            line(places), rows, "one over" if total.exceptional else "pairs", total.exceptional
        )

    def _in_rows(self, position: Piles) -> Working:
        lot = self.limit + 1 if self.limit else LARGEST_PILE + 1
        lots, over = divmod(position[0], lot)
        rows = [("", " ".join("●" * size)) for size in (*[lot] * lots, over) if size]
        total = " + ".join(filter(None, (f"{lots} × {lot}" * bool(lots), str(over or ""))))
        return Working("", rows, total)

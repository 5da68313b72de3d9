"""Subtraction games: one pile, and a list of the numbers that may be taken from it."""

from typing import Self

from solvers.api import Dial, Ending, Game, Options, Outcome, Preset


class Subtraction(Game[int, int]):
    name = "subtraction"
    label = "Subtraction"
    pitch = "Take 1, 3 or 4 coins. Can you see the pattern?"
    defaults = {"pile": "15", "take": "1,3,4"}
    usage = "pile: up to 200 · take: up to 8 numbers"
    in_title = ("pile",)
    dials = (Dial("pile", [range(1, 201)]), Dial("take", [range(201)] * 8))
    presets = (
        Preset("15, take 1, 3 or 4", name),
        Preset("10, take 1 or 2", f"{name}:pile=10:take=1,2"),
        Preset("21, take a square", f"{name}:pile=21:take=1,4,9,16"),
        Preset("30, take 2, 5 or 6", f"{name}:pile=30:take=2,5,6"),
    )
    colours = {"●": "yellow", "█": "yellow", "▄": "yellow", "▀": "yellow", "·": "grey"}

    def __init__(self, pile: int = 15, takes: tuple[int, ...] = (1, 3, 4)) -> None:
        self.start, self.takes = pile, sorted(set(takes))
        *others, largest = map(str, self.takes)
        amounts = f"{', '.join(others)} or {largest}" if others else largest
        self.id = f"{self.name}:pile={pile}:take={','.join([*others, largest])}"
        self.title = f"{self.label} {pile}"
        self.aim = f"take {amounts}; the last move wins"
        self.instructions = f"Take turns to remove {amounts} coins. Whoever cannot move loses."

    @classmethod
    def from_options(cls, options: Options, seed: int) -> Self:
        takes = options.numbers("take", 1, 200, longest=8)
        return cls(options.number("pile", min(takes), 200), takes)

    def moves(self, position: int) -> list[int]:
        return [coins for coins in self.takes if coins <= position]

    def after(self, position: int, move: int) -> int:
        return position - move

    def ending(self, position: int) -> Ending | None:
        if self.moves(position):
            return None
        return Ending(Outcome.LOSS, "left too few to take" if position else "took the last coin")

    def describe(self, position: int, move: int) -> str:
        return f"take {move}"

    def picture(self, position: int) -> list[str]:
        """Draw the coins in rows that are easy to count."""
        across = 5 if self.start <= 15 else 10 if self.start <= 70 else 25
        coins = "●" * position + "·" * (self.start - position)
        rows = [coins[first : first + across] for first in range(0, len(coins), across)]
        if across > 5:
            return [" ".join(row) for row in rows] if across == 10 else rows
        halves = {"●": "▄██▄", "·": " ·  "}, {"●": " ▀▀ ", "·": "    "}
        return [" ".join(half[coin] for coin in row) for row in rows for half in halves]

    def box_picture(self, position: int) -> list[str]:
        """Draw nothing, since the box's number says it all."""
        return []
